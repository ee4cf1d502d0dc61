//! Colour profiles. A phone's Display P3 looks washed out without its own, and a printer's CMYK garish.

use image::ImageDecoder;
use melonforge_skin::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

/// As in a browser, a profile that cannot be read or applied leaves the picture as sRGB.
pub(super) struct Profile(ColorProfile);

impl Profile {
    pub fn of(decoder: &mut impl ImageDecoder) -> Option<Self> {
        ColorProfile::new_from_slice(&decoder.icc_profile().ok()??).ok().map(Self)
    }

    /// A whole CMYK JPEG as sRGB. `None` for any other picture.
    pub fn decode_inks(&self, jpeg: &[u8]) -> Option<RgbaImage> {
        (self.0.color_space == DataColorSpace::Cmyk).then_some(())?;
        let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::CMYK);
        let options = options.set_max_width(usize::MAX).set_max_height(usize::MAX);
        let mut decoder = JpegDecoder::new_with_options(ZCursor::new(jpeg), options);
        let (samples, (width, height)) = (decoder.decode().ok()?, decoder.dimensions()?);
        let mut picture = RgbaImage::from_raw(width as u32, height as u32, samples)?;
        // A JPEG stores 255 for no ink.
        picture.iter_mut().for_each(|ink| *ink = !*ink);
        self.transform(&mut picture, Layout::Rgba, |row| row.to_vec())?;
        picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        Some(picture)
    }

    /// Converts a colour or grey picture to sRGB.
    pub fn convert(&self, picture: &mut RgbaImage) {
        let greys = |row: &[u8]| row.chunks(4).flat_map(|pixel| [pixel[0], pixel[3]]).collect();
        match self.0.color_space {
            DataColorSpace::Rgb => self.transform(picture, Layout::Rgba, |row| row.to_vec()),
            DataColorSpace::Gray => self.transform(picture, Layout::GrayAlpha, greys),
            _ => None,
        };
    }

    /// Row by row, so that no second picture is held. `samples` gives a row in that layout.
    fn transform(
        &self,
        picture: &mut RgbaImage,
        layout: Layout,
        samples: fn(&[u8]) -> Vec<u8>,
    ) -> Option<()> {
        let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
        let transform = self.0.create_transform_8bit(layout, &srgb, Layout::Rgba, options).ok()?;
        let row_length = 4 * picture.width() as usize;
        let mut rows = picture.chunks_mut(row_length);
        rows.try_for_each(|row| transform.transform(&samples(row), row).ok())
    }
}

//! Turns a picture file into the upright sRGB pixels that its recipe needs.

use std::fs;
use std::io::Cursor;
use std::sync::Mutex;

use anyhow::{Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, imageops};
use melonforge_skin::{Area, Kind, MAX_PIXELS, Recipe, RgbaImage, Upright, Window};

use super::folder::Source;
use super::profile::Profile;
use super::svg;

/// Pictures with more pixels are decoded one at a time, so that memory does not grow with the cores.
const LARGE_PIXELS: u64 = 4_000_000;
static LARGE_PICTURE: Mutex<()> = Mutex::new(());

#[derive(Debug, thiserror::Error)]
#[error("{0} is over the limit of 120 megapixels; save a smaller copy")]
pub(super) struct TooManyPixels(pub String);

pub struct Decoded {
    /// The whole upright picture's width and height.
    pub size: [u32; 2],
    /// The part of it that the pixels show.
    pub area: Area,
    pub pixels: RgbaImage,
}

pub fn decode(source: &Source, recipe: &Recipe) -> Result<Decoded> {
    let bytes = fs::read(&source.path)?;
    if source.kind == Kind::Svg {
        let drawing = svg::render(&bytes)?;
        let size = drawing.dimensions().into();
        let window = Window::of(size, recipe)?;
        return Ok(Decoded { size, area: window.area, pixels: window.pixels(drawing) });
    }
    decode_raster(&bytes, source.kind, |size| Ok(Window::of(size, recipe)?))
}

/// `window_for` is given the upright picture's size before any pixel is decoded, and may refuse it.
pub(super) fn decode_raster(
    bytes: &[u8],
    kind: Kind,
    window_for: impl FnOnce([u32; 2]) -> Result<Window>,
) -> Result<Decoded> {
    let mut decoder = open(bytes, kind)?;
    let upright = Upright::of_exif(&decoder.exif_metadata().ok().flatten().unwrap_or_default());
    let profile = Profile::of(&mut decoder);
    let (width, height) = decoder.dimensions();
    let size = upright.size([width, height]);
    let window = window_for(size)?;

    let pixels = u64::from(width) * u64::from(height);
    let _one_at_a_time = (pixels > LARGE_PIXELS).then(|| LARGE_PICTURE.lock());
    check_memory(decoder.total_bytes() + 4 * pixels)?;
    let full = match profile.as_ref().and_then(|profile| profile.decode_inks(bytes)) {
        Some(inks) => inks,
        None => DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8(),
    };
    // Turning and converting cost least once it has been shrunk.
    let mut pixels = upright_window(full, window, upright);
    profile.inspect(|profile| profile.convert(&mut pixels));
    Ok(Decoded { size, area: window.area, pixels })
}

fn open(bytes: &[u8], kind: Kind) -> Result<impl ImageDecoder> {
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    // Its default refuses less than the limit below allows.
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MAX_PIXELS * 9);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    ensure!(
        u64::from(width) * u64::from(height) <= MAX_PIXELS,
        TooManyPixels(format!("{width} × {height}"))
    );
    ensure!(
        kind != Kind::Jpeg || jpeg_is_whole(bytes),
        "the file is cut short; copy the picture again"
    );
    Ok(decoder)
}

/// A window of the upright picture, from the picture as its file has it.
fn upright_window(stored: RgbaImage, Window { area, size }: Window, upright: Upright) -> RgbaImage {
    let corners = [area.start, area.end].map(|corner| upright.reversed().point(corner));
    let window = Window { area: Area::around(corners).unwrap_or(area), size: upright.size(size) };
    let mut pixels =
        (0..upright.turns).fold(window.pixels(stored), |it, _| imageops::rotate90(&it));
    if upright.is_mirrored {
        imageops::flip_horizontal_in_place(&mut pixels);
    }
    pixels
}

/// A decoder that runs out would abort, or call the picture damaged.
fn check_memory(bytes: u64) -> Result<()> {
    let mut room = Vec::<u8>::new();
    let is_there = usize::try_from(bytes).is_ok_and(|bytes| room.try_reserve_exact(bytes).is_ok());
    // An allocation that nothing looks at may be optimised away.
    std::hint::black_box(&room);
    ensure!(
        is_there,
        "there is too little memory to open it, which takes {} MB; free some, or save a smaller copy",
        bytes.div_ceil(1_000_000)
    );
    Ok(())
}

fn damaged(error: ImageError) -> anyhow::Error {
    match error {
        ImageError::Limits(_) => TooManyPixels("it".into()).into(),
        _ => anyhow!("it is damaged ({}); save it again as PNG or JPEG", error.to_string().trim()),
    }
}

/// The decoder would fill a missing end with grey. Segments are skipped up to the first scan, since
/// an embedded thumbnail has an end marker of its own.
fn jpeg_is_whole(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    let mut rest = &bytes[2..];
    while let [0xff, marker @ ..=0xfe, high, low, ..] = *rest
        && marker != START_OF_SCAN
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == [0xff, 0xd9])
}

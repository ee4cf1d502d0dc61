//! One subject, saved in every way that a skin's pictures may be: a wide oval on white, darker in
//! its top left quarter, so that a turn or a flip shows.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use image::codecs::gif::GifEncoder;
use image::{DynamicImage, Frame, ImageFormat, Rgba, RgbaImage, imageops};
use jpeg_encoder::ColorType;
use serde_json::{Value, json};

use crate::desk::Desk;

const COLOURS: [[u8; 4]; 3] = [[255; 4], [40, 40, 120, 255], [230, 140, 60, 255]];
const SIZE: (u32, u32) = (160, 120);

fn colour_index(x: u32, y: u32) -> u8 {
    let inside = x.abs_diff(80).pow(2) + 4 * y.abs_diff(60).pow(2) < 70 * 70;
    if !inside {
        0
    } else if x < 80 && y < 60 {
        1
    } else {
        2
    }
}

pub fn oval() -> RgbaImage {
    RgbaImage::from_fn(SIZE.0, SIZE.1, |x, y| COLOURS[usize::from(colour_index(x, y))].into())
}

pub fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png() -> Vec<u8> {
    saved(oval(), ImageFormat::Png)
}

/// A PNG with the given header and raw rows, whatever they hold.
pub fn raw_png(info: png::Info, rows: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::with_info(&mut bytes, info).unwrap().write_header().unwrap();
    writer
        .write_chunk(png::chunk::IDAT, &miniz_oxide::deflate::compress_to_vec_zlib(rows, 1))
        .unwrap();
    drop(writer);
    bytes
}

/// Two bits a pixel, from a palette whose first colour is clear, in the seven passes of Adam7.
pub fn interlaced_palette_png() -> Vec<u8> {
    let mut rows = Vec::new();
    for (left, top, across, down) in [
        (0, 0, 8, 8),
        (4, 0, 8, 8),
        (0, 4, 4, 8),
        (2, 0, 4, 4),
        (0, 2, 2, 4),
        (1, 0, 2, 2),
        (0, 1, 1, 2),
    ] {
        for y in (top..SIZE.1).step_by(down) {
            let indices: Vec<_> =
                (left..SIZE.0).step_by(across).map(|x| colour_index(x, y)).collect();
            rows.push(0);
            rows.extend(
                indices.chunks(4).map(|four| four.iter().fold(0, |byte, index| byte << 2 | index)),
            );
        }
    }
    let mut info = png::Info::with_size(SIZE.0, SIZE.1);
    (info.color_type, info.bit_depth, info.interlaced) =
        (png::ColorType::Indexed, png::BitDepth::Two, true);
    info.palette = Some(COLOURS.iter().flat_map(|colour| colour[..3].to_vec()).collect());
    info.trns = Some(vec![0].into());
    raw_png(info, &rows)
}

/// EXIF data with only an orientation.
pub fn exif(orientation: u8) -> Vec<u8> {
    [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[orientation][..], &[0; 6]].concat()
}

/// An upright picture as a file with that orientation has it.
pub fn as_stored(upright: RgbaImage, orientation: u8) -> RgbaImage {
    // Only the two quarter turns do not undo themselves.
    let undoing = [0, 1, 2, 3, 4, 5, 8, 7, 6][usize::from(orientation)];
    let mut picture = DynamicImage::from(upright);
    picture.apply_orientation(image::metadata::Orientation::from_exif(undoing).unwrap());
    picture.into_rgba8()
}

/// At quality 80, with an EXIF orientation and the pixels stored as that orientation has them.
pub fn jpeg(colours: ColorType, orientation: u8, progressive: bool) -> Vec<u8> {
    let stored = as_stored(oval(), orientation);
    let samples = stored.pixels().flat_map(|&Rgba([red, green, blue, _])| match colours {
        ColorType::Luma => vec![green],
        ColorType::Rgb => vec![red, green, blue],
        _ => vec![!red, !green, !blue, 0],
    });
    let mut bytes = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut bytes, 80);
    // The end marker after the tag stands for that of an embedded thumbnail.
    let exif = [b"Exif\0\0", &exif(orientation)[..], b"\xff\xd9"];
    encoder.add_app_segment(1, exif.concat()).unwrap();
    encoder.set_progressive(progressive);
    // Left to itself it would halve the resolution of all three inks, and so of the outline.
    if colours == ColorType::Cmyk {
        encoder.set_sampling_factor(jpeg_encoder::SamplingFactor::F_1_1);
    }
    encoder
        .encode(
            &samples.collect::<Vec<_>>(),
            stored.width() as u16,
            stored.height() as u16,
            colours,
        )
        .unwrap();
    bytes
}

fn frames() -> [RgbaImage; 2] {
    [oval(), imageops::rotate180(&oval())]
}

pub fn animated_gif() -> Vec<u8> {
    let mut bytes = Vec::new();
    GifEncoder::new(&mut bytes).encode_frames(frames().map(Frame::new)).unwrap();
    bytes
}

pub fn animated_webp() -> Vec<u8> {
    let (config, frames) = (webp::WebPConfig::new().unwrap(), frames());
    let mut encoder = webp::AnimEncoder::new(SIZE.0, SIZE.1, &config);
    for (time, frame) in [0, 100].into_iter().zip(&frames) {
        encoder.add_frame(webp::AnimFrame::from_rgba(frame, SIZE.0, SIZE.1, time));
    }
    encoder.encode().to_vec()
}

/// A one-file pack of pictures that all claim to be PNGs.
pub fn pack_of(pictures: &[Vec<u8>]) -> Value {
    let tier =
        |bytes| json!({ "image": format!("data:image/png;base64,{}", BASE64.encode(bytes)) });
    json!({ "format": 1, "name": "Us", "tiers": pictures.iter().map(tier).collect::<Vec<_>>() })
}

/// Seeded, and more than any codec can compress.
pub fn noise(side: u32, is_opaque: bool) -> RgbaImage {
    let mut state = u64::from(side);
    RgbaImage::from_fn(side, side, |_, _| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        Rgba(((state >> 32) as u32 | if is_opaque { 0xff } else { 0 }).to_be_bytes())
    })
}

pub const SVG: &str = r##"<?xml version="1.0"?>
<!-- An oval. -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -6 16 12">
  <ellipse rx="7" ry="3.5" fill="#e68c3c"/><path d="M-7 0A7 3.5 0 0 1 0-3.5V0z" fill="#282878"/>
</svg>"##;

/// A desk with these files in the folder `pets`.
pub fn desk_with<'a>(files: impl IntoIterator<Item = (&'a str, Vec<u8>)>) -> Desk {
    let desk = Desk::new();
    files.into_iter().for_each(|(name, contents)| desk.write(&format!("pets/{name}"), contents));
    desk
}

impl Desk {
    /// Builds `pets` into the folder `pack`, and gives the report.
    #[track_caller]
    pub fn build(&self, options: &str) -> Value {
        self.json(&format!("skin build pets --out pack --json {options}")).remove(0)
    }

    /// The contents of each file of the pack.
    pub fn pack_files(&self) -> Vec<Vec<u8>> {
        self.list("pack")
            .iter()
            .map(|name| std::fs::read(self.path("pack").join(name)).unwrap())
            .collect()
    }

    pub fn sprite(&self, tier: usize) -> RgbaImage {
        image::open(self.path(&format!("pack/{:02}.webp", tier + 1))).unwrap().into_rgba8()
    }
}

/// One field of every tier of a report or a pack.
pub fn column(of: &Value, key: &str) -> Value {
    of["tiers"].as_array().unwrap().iter().map(|tier| tier[key].clone()).collect()
}

/// The sprite is the oval, upright and cut out.
#[track_caller]
pub fn assert_is_the_oval(sprite: &RgbaImage, name: &str) {
    let side = sprite.width() as f32;
    let at = |x: f32, y: f32| sprite[((x * side) as u32, (y * side) as u32)];
    let lit = [(0.35, 0.4), (0.65, 0.4), (0.35, 0.6), (0.65, 0.6)].map(|(x, y)| at(x, y)[1] > 90);
    assert_eq!(lit, [false, true, true, true], "{name}");
    let unit = |at: u32| ((at as f32 + 0.5) / side - 0.5) * 2.0 / 0.92;
    let pairs = || {
        sprite
            .enumerate_pixels()
            .map(|(x, y, pixel)| (unit(x).hypot(2.0 * unit(y)) < 1.0, pixel[3] > 127))
    };
    let iou = pairs().filter(|&(a, b)| a && b).count() as f32
        / pairs().filter(|&(a, b)| a || b).count() as f32;
    assert!(iou >= 0.97, "{name}: {iou}");
}

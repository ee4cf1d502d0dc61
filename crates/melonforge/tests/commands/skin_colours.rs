//! Colour profiles.

use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageEncoder};
use jpeg_encoder::ColorType;
use moxcms::{
    ColorProfile, DataColorSpace, LutDataType, LutStore, LutType, LutWarehouse, Matrix3d,
    ProfileClass,
};

use crate::fixtures::*;

/// The colour that the oval's lighter part, stored as 230, 140, 60, comes out in.
fn colour_from(name: &str, file: Vec<u8>) -> [u8; 3] {
    let desk = desk_with([(name, file)]);
    desk.build("--lossless --max-parts 1");
    let [colour @ .., _] = desk.sprite(0)[(48, 42)].0;
    colour
}

#[track_caller]
fn assert_near(colour: [u8; 3], expected: [u8; 3], levels: u8) {
    assert!((0..3).all(|at| colour[at].abs_diff(expected[at]) <= levels), "{colour:?}");
}

fn png_with(picture: DynamicImage, profile: Vec<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_icc_profile(profile).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    bytes
}

#[test]
fn display_p3_and_a_grey_profile_are_applied_and_a_broken_one_is_passed_over() {
    let p3 = png_with(oval().into(), ColorProfile::new_display_p3().encode().unwrap());
    // By the matrix of CSS Color 4.
    assert_near(colour_from("p3.png", p3), [245, 134, 31], 1);
    let grey = DynamicImage::from(oval()).into_luma8().into();
    let linear = png_with(grey, ColorProfile::new_gray_with_gamma(1.0).encode().unwrap());
    assert_near(colour_from("grey.png", linear), [203; 3], 2);
    assert_eq!(colour_from("broken.png", png_with(oval().into(), vec![7; 300])), [230, 140, 60]);
}

/// A press whose inks are all grey, and whose magenta alone darkens the paper.
fn press() -> Vec<u8> {
    let corner = |inks: u16| [if inks & 0b0100 == 0 { 0xff00 } else { 0 }, 0x8000, 0x8000];
    let unchanged = |channels| LutStore::Store16([0, u16::MAX].repeat(channels));
    let mut profile = ColorProfile::default();
    (profile.color_space, profile.pcs) = (DataColorSpace::Cmyk, DataColorSpace::Lab);
    profile.profile_class = ProfileClass::OutputDevice;
    profile.lut_a_to_b_perceptual = Some(LutWarehouse::Lut(LutDataType {
        num_input_channels: 4,
        num_output_channels: 3,
        num_clut_grid_points: 2,
        matrix: Matrix3d::IDENTITY,
        num_input_table_entries: 2,
        num_output_table_entries: 2,
        input_table: unchanged(4),
        clut_table: LutStore::Store16((0..16).flat_map(corner).collect()),
        output_table: unchanged(3),
        lut_type: LutType::Lut16,
    }));
    profile.encode().unwrap()
}

#[test]
fn a_cmyk_jpeg_gets_the_colours_of_its_press() {
    let profile = [b"ICC_PROFILE\0\x01\x01", &press()[..]].concat();
    let segment = [&[0xff, 0xe2][..], &(profile.len() as u16 + 2).to_be_bytes(), &profile].concat();
    for inks in [ColorType::Cmyk, ColorType::CmykAsYcck] {
        let plain = jpeg(inks, 1, false);
        // 45% of magenta leaves a lightness of 55.
        assert_near(
            colour_from("print.jpg", [&plain[..2], &segment, &plain[2..]].concat()),
            [131; 3],
            6,
        );
    }
}

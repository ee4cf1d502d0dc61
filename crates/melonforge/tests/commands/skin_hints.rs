//! The hints of `skin.toml`, and `--masks`.

use std::fs;

use image::codecs::png::PngEncoder;
use image::codecs::webp::WebPEncoder;
use image::{GrayImage, ImageEncoder, ImageFormat, RgbaImage};
use serde_json::json;

use crate::desk::Desk;
use crate::fixtures::*;

const AROUND: &str =
    "around = [[0.02, 0.05], [0.3, 0.02], [0.58, 0.1], [0.6, 0.6], [0.3, 0.72], [0, 0.6]]";

fn is_pet(x: u32, y: u32) -> bool {
    x.abs_diff(48).pow(2) + x.abs_diff(48) * 4 + y.abs_diff(42).pow(2) < 30 * 30
}

/// A ginger pet near the top left corner of a busy lawn.
fn photo() -> RgbaImage {
    RgbaImage::from_fn(160, 120, |x, y| {
        let grain = ((x / 3 * 7919 + y / 3 * 104_729).wrapping_mul(2_654_435_761) >> 25) as u8;
        if is_pet(x, y) { [220, 100 + grain / 2, 40, 255] } else { [grain, 70 + grain, 60, 255] }
            .into()
    })
}

fn lawn() -> Desk {
    desk_with([("cat.png", saved(photo(), ImageFormat::Png))])
}

fn mask(desk: &Desk, name: &str) -> GrayImage {
    image::open(desk.path("masks").join(name)).unwrap().as_luma8().unwrap().clone()
}

fn with_exif(orientation: u8, mut encoder: impl ImageEncoder) {
    encoder.set_exif_metadata(exif(orientation)).unwrap();
    as_stored(photo(), orientation).write_with_encoder(encoder).unwrap();
}

#[test]
fn a_loop_and_its_mask_are_of_the_upright_picture_however_it_is_stored() {
    let (desk, mut hints) = (Desk::new(), String::new());
    for orientation in 1..=8 {
        let mut bytes = Vec::new();
        match orientation % 2 {
            0 => with_exif(orientation, PngEncoder::new(&mut bytes)),
            _ => with_exif(orientation, WebPEncoder::new_lossless(&mut bytes)),
        }
        desk.write(&format!("pets/{orientation}.photo"), bytes);
        hints += &format!("[{orientation}]\n{AROUND}\n");
    }
    desk.write("pets/skin.toml", hints);
    assert_eq!(column(&desk.build("--masks masks --max-parts 1"), "cut"), json!(vec!["loop"; 8]));
    for name in (1..=8).map(|number| format!("{number}.png")) {
        let mask = mask(&desk, &name);
        let wrong =
            mask.enumerate_pixels().filter(|(x, y, level)| is_pet(*x, *y) != (level[0] > 127));
        assert!(mask.dimensions() == (160, 120) && wrong.count() < 100, "{name}");
    }
}

#[test]
fn strokes_a_crop_and_a_rim() {
    let desk = lawn();
    let build = |hints: &str| {
        desk.write("pets/skin.toml", format!("[cat]\n{hints}"));
        desk.build("--masks masks --lossless --max-parts 1");
        mask(&desk, "cat.png")
    };
    let mended =
        build(&format!("{AROUND}\nkeep = [[[0.45, 0.35], [0.56, 0.35]]]\nerase = [[0.16, 0.35]]"));
    assert_eq!([26, 48, 87].map(|x| mended[(x, 42)][0] > 127), [false, true, true]);
    let cropped = build("crop = [0.625, 0.5, 1, 1]\nrim = '#0000FF'");
    assert_eq!([(130, 90), (130, 58), (101, 61)].map(|at| cropped[at][0]), [255, 0, 0]);
    assert_eq!(desk.sprite(0)[(37, 5)].0, [0, 0, 255, 255]);
    build("crop = [0.625, 0.5, 1, 1]\nrim = 'none'");
    assert!(desk.sprite(0)[(37, 5)][2] < 100);
}

#[test]
fn a_bad_hint_names_its_picture_and_the_existing_pack_is_untouched() {
    let desk = lawn();
    desk.build("");
    let before = desk.pack_files();
    let endless = format!("around = [{}]", "[0.123, 0.456],".repeat(100_000));
    for (hint, cause) in [
        ("around = [[0.1, 0.1], [0.9, 0.9]]", "at least 3 points to make a loop, not 2"),
        ("around = [[10, 10], [90, 10], [50, 90]]", "[10, 10], which is outside the picture"),
        ("around = [[nan, 0], [1, 0], [1, 1]]", "outside the picture"),
        ("around = [0.1, 0.2, 0.3]", "each point must be [x, y]"),
        ("around = 'cat'", "around must be a list of points"),
        ("around = [[0.1, 0.1], [0.5, 0.5], [0.9, 0.9]]", "the loop goes around nothing"),
        (&endless, "100000 points, over the limit of 10000"),
        ("keep = [0.5, 0.5]", "keep must be a list of strokes"),
        ("erase = [[]]", "erase has a stroke with no points"),
        ("crop = [0.9, 0, 0.1, 1]", "no width or no height"),
        ("crop = [0, 0, 1]", "crop must be [left, top, right, bottom]"),
        ("crop = [0, 0, 0.001, 1]", "the crop shows nothing"),
        ("rim = 'red'", "rim must be a colour such as \"#ff8800\""),
    ] {
        desk.write("pets/skin.toml", format!("[cat]\n{hint}"));
        desk.fails("skin build pets --out pack --masks masks", &["cat.png", cause]);
    }
    assert!(desk.pack_files() == before && !desk.path("masks").exists());
}

#[test]
fn a_picture_may_have_10_000_points_in_its_loop_and_strokes_but_no_more() {
    let desk = lawn();
    // The loop has six.
    let with_dabs = |count| format!("[cat]\n{AROUND}\nkeep = [{}]", "[0.3, 0.35],".repeat(count));
    desk.write("pets/skin.toml", with_dabs(9_994));
    desk.build("--max-parts 1");
    desk.write("pets/skin.toml", with_dabs(9_995));
    desk.fails("skin build pets --out pack", &["10001 points, over the limit of 10000"]);
}

#[test]
fn a_mask_replaces_no_picture_and_no_other_mask() {
    let desk = lawn();
    desk.fails("skin build pets --out pack --masks ./pets", &["among the pictures"]);
    desk.fails("skin build pets --out pack --masks pets/cat.png", &["it is a file"]);
    desk.write("pets/Cat.svg", SVG);
    desk.fails("skin build pets --out pack --masks masks", &["Cat.svg and cat.png", "rename one"]);
    assert_eq!(fs::read(desk.path("pets/cat.png")).unwrap(), saved(photo(), ImageFormat::Png));
}

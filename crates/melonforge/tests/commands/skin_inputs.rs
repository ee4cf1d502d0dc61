//! The pictures that `skin build` takes, and those that it refuses.

use std::fs;

use image::{DynamicImage, ImageFormat, RgbaImage};
use jpeg_encoder::ColorType;
use serde_json::json;

use crate::fixtures::*;

fn assert_all_are_the_oval<const COUNT: usize>(files: [(&str, Vec<u8>); COUNT]) {
    let desk = desk_with(files.clone());
    assert_eq!(column(&desk.build(""), "file"), json!(files.each_ref().map(|file| file.0)[..]));
    for (tier, (name, _)) in files.iter().enumerate() {
        assert_is_the_oval(&desk.sprite(tier), name);
    }
}

#[test]
fn png_of_any_depth_palette_or_interlace_and_the_other_formats() {
    let oval = || DynamicImage::from(oval());
    assert_all_are_the_oval([
        ("a.png", saved(oval().into_rgb16(), ImageFormat::Png)),
        ("b.png", saved(oval().into_luma_alpha16(), ImageFormat::Png)),
        ("c.png", interlaced_palette_png()),
        ("d.gif", animated_gif()),
        ("e.webp", animated_webp()),
        ("f.bmp", saved(oval(), ImageFormat::Bmp)),
        ("g.svg", SVG.into()),
    ]);
}

#[test]
fn jpeg_turned_by_exif_in_cmyk_grey_or_progressive() {
    assert_all_are_the_oval([
        ("a.jpg", jpeg(ColorType::Rgb, 3, false)),
        ("b.jpg", jpeg(ColorType::Rgb, 5, false)),
        ("c.jpg", jpeg(ColorType::Rgb, 6, true)),
        ("d.jpg", jpeg(ColorType::Cmyk, 1, false)),
        ("e.jpg", jpeg(ColorType::CmykAsYcck, 1, false)),
        (
            "f.jpg",
            [jpeg(ColorType::Luma, 1, false), b"a film, as in a motion photo".into()].concat(),
        ),
    ]);
}

#[test]
fn the_type_comes_from_the_content_and_names_sort_naturally() {
    assert_all_are_the_oval([
        ("2 really a jpeg.PNG", jpeg(ColorType::Rgb, 1, false)),
        ("10.txt", png()),
        ("b", SVG.into()),
        ("小 猫.heic", png()),
    ]);
}

#[test]
fn what_is_hidden_or_no_picture_is_passed_over_and_a_short_skin_gets_a_note() {
    let clutter = [".hidden.png", "._cat.png", "Thumbs.db", "LICENSE", "notes.txt", "old/dog.png"];
    let desk = desk_with(clutter.map(|name| (name, b"\xd0\xcf\x11\xe0 clutter".into())));
    desk.write("pets/cat.png", png());
    fs::File::create(desk.path("pets/film.mp4")).unwrap().set_len(200_000_000).unwrap();
    let report = desk.build("");
    assert_eq!(column(&report, "file"), json!(["cat.png"]));
    assert_eq!(
        report["notes"],
        json!(["1 of 11 pictures given, so the larger tiers keep the built-in fruit"])
    );
}

#[test]
fn a_busy_photo_gets_a_note_and_a_hair_a_warning() {
    let busy = RgbaImage::from_fn(64, 64, |x, y| {
        [(x * y * 7) as u8, (x * 37) as u8, (y * 59) as u8, 255].into()
    });
    let hair =
        RgbaImage::from_fn(99, 99, |x, y| [0, 0, 0, u8::from(x.abs_diff(y) < 2) * 255].into());
    let desk = desk_with([
        ("busy.png", saved(busy, ImageFormat::Png)),
        ("hair.png", saved(hair, ImageFormat::Png)),
    ]);
    let said =
        String::from_utf8(desk.command("skin build pets --out pack").output().unwrap().stderr)
            .unwrap();
    assert!(said.contains("note: busy.png: no background could be told apart"), "{said}");
    assert!(said.contains("warning: hair.png: too thin") && said.contains("[2/2]"), "{said}");
}

#[test]
fn more_than_eleven_are_listed_and_none_is_an_error_too() {
    let names: Vec<_> = (1..=12).map(|number| format!("{number}.png")).collect();
    let desk = desk_with(names.iter().map(|name| (name.as_str(), png())));
    desk.fails("skin build pets --out pack", &["12 pictures", "move 1 out", &names.join("\n  ")]);
    desk.write("empty/notes.txt", "");
    desk.fails("skin build empty --out pack", &["empty has no pictures"]);
    desk.fails("skin build nowhere --out pack", &["nowhere is not a folder"]);
    assert_eq!(desk.list("."), ["empty", "pets"]);
}

#[test]
fn a_bad_picture_is_named_with_the_fix_and_the_existing_pack_is_untouched() {
    let desk = desk_with([("a.png", png())]);
    desk.build("");
    let before = desk.pack_files();
    desk.write("pets/a.png", SVG);
    let half = |bytes: Vec<u8>| bytes[..bytes.len() * 2 / 3].to_vec();
    let blank =
        |colour: [u8; 4]| saved(RgbaImage::from_pixel(40, 40, colour.into()), ImageFormat::Png);
    for (contents, cause) in [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".into(), "HEIC cannot be read here; convert it"),
        (b"\0\0\0\x18ftypavif\0\0\0\0mif1avif".into(), "AVIF cannot be read here; convert it"),
        (half(png()), "it is damaged"),
        (half(jpeg(ColorType::Rgb, 1, false)), "cut short; copy the picture again"),
        (half(SVG.into()), "it is damaged"),
        (b"<html>404</html>".into(), "is not a picture; save it again"),
        (Vec::new(), "the file is empty"),
        (blank([255; 4]), "blank; replace it"),
        (blank([0; 4]), "blank; replace it"),
        (saved(RgbaImage::new(1, 1), ImageFormat::Png), "only 1 × 1 pixels"),
        (SVG.replace("#e68c3c", "var(--fur, rgb(1, 2, 3))").into(), "colours are CSS variables"),
        (raw_png(png::Info::with_size(12_000, 10_001), &[]), "over the limit of 120 megapixels"),
    ] {
        desk.write("pets/b.jpg", contents);
        desk.fails("skin build pets --out pack", &["b.jpg", cause]);
    }
    desk.write("pets/b.jpg", png());
    desk.set_length("pets/b.jpg", 100_000_001);
    desk.fails("skin build pets --out pack", &["b.jpg", "over the limit of 100 MB"]);
    assert!(desk.pack_files() == before);
}

#[test]
fn a_picture_may_reach_100_mb_and_120_megapixels() {
    let desk = desk_with([("a.png", png())]);
    desk.set_length("pets/a.png", 100_000_000);
    desk.build("--max-parts 1");
    // Decoding that many is slow. One with no rows is found damaged only once its size has passed.
    desk.write("pets/a.png", raw_png(png::Info::with_size(12_000, 10_000), &[]));
    desk.fails("skin build pets --out pack", &["a.png", "it is damaged"]);
}

#[test]
fn pictures_that_are_only_in_sub_folders_are_pointed_to() {
    let desk = desk_with([("notes/a.txt", png()), ("summer/cats/a.JPG", png())]);
    desk.fails("skin build pets --out pack", &["only in sub-folders", "cats"]);
}

#[test]
fn a_css_variable_that_colours_nothing_does_no_harm() {
    let style = "<style>.unused { fill: var(--fur) }</style><ellipse";
    assert_all_are_the_oval([("a.svg", SVG.replace("<ellipse", style).into())]);
}

#[cfg(target_os = "linux")]
#[test]
fn too_little_memory_is_not_called_damage() {
    let mut info = png::Info::with_size(12_000, 10_000);
    (info.color_type, info.bit_depth) = (png::ColorType::Rgba, png::BitDepth::Sixteen);
    let desk = desk_with([("a.png", raw_png(info, &[]))]);
    let script = "ulimit -v 1000000; RAYON_NUM_THREADS=1 $0 skin build pets --out pack";
    let output = desk.script("env", script).output().unwrap();
    crate::desk::assert_failed(&output, &["a.png", "too little memory", "1440 MB"]);
}

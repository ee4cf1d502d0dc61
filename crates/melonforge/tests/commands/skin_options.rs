//! What `skin build` writes, its options, and `skin.toml`.

use std::fs;

use image::ImageFormat;
use melonforge_skin::{Accuracy, Pack};
use serde_json::{Value, json};

use crate::desk::{Desk, as_windows_saves};
use crate::fixtures::*;

fn two_pets() -> Desk {
    desk_with([("1 Mimi.png", png()), ("2 旺财.svg", SVG.into())])
}

#[test]
fn a_folder_pack_has_its_json_and_sprites_and_the_report_describes_them() {
    let desk = two_pets();
    let report = desk.build("");
    assert_eq!(desk.list("pack"), ["01.webp", "02.webp", "skin.json"]);
    let text = desk.read("pack/skin.json");
    let json: Value = text.parse().unwrap();
    assert_eq!((&json["format"], &json["name"]), (&json!(1), &json!("pets")));
    assert_eq!(column(&json, "name"), json!(["Mimi", "旺财"]));
    assert_eq!(column(&json, "image"), json!(["01.webp", "02.webp"]));
    for (tier, art) in text.parse::<Pack>().unwrap().tiers.iter().enumerate() {
        let (row, shipped) = (&report["tiers"][tier], Accuracy::of(&desk.sprite(tier), &art.parts));
        assert_eq!(
            [&row["iou"], &row["spill"]].map(|figure| figure.as_f64().unwrap() as f32),
            [shipped.iou, shipped.spill]
        );
        assert_eq!(row["circles"], art.parts.len());
        assert_eq!(
            row["bytes"],
            fs::metadata(desk.path("pack").join(art.image.as_str())).unwrap().len()
        );
        assert!(art.blur.as_ref().unwrap().as_str().len() < 600 && art.colours.len() == 2);
    }
    let table = desk.succeeds("skin build pets --out pack");
    assert!(
        table.starts_with("tier    IoU  spill  circles   bytes") && table.contains("2 旺财.svg"),
        "{table}"
    );
}

#[test]
fn a_json_pack_is_the_same_with_its_sprites_inside() {
    let desk = two_pets();
    desk.build("");
    desk.succeeds("skin build pets --out Pets.JSON");
    let [folder, file] =
        ["pack/skin.json", "Pets.JSON"].map(|name| desk.read(name).parse::<Pack>().unwrap());
    for (apart, inside) in folder.tiers.iter().zip(&file.tiers) {
        assert_eq!(
            inside.image.bytes(),
            fs::read(desk.path("pack").join(apart.image.as_str())).ok()
        );
        assert_eq!(inside.parts, apart.parts);
    }
}

#[test]
fn max_parts_lossless_and_preview() {
    let desk = two_pets();
    let has_chunk = |name: &[u8]| {
        fs::read(desk.path("pack/02.webp")).unwrap().windows(4).any(|four| four == name)
    };
    desk.build("");
    assert!(has_chunk(b"VP8 ") && !has_chunk(b"VP8L"));
    // The preview is put among the pictures, and must not be taken for one the second time.
    for _ in 0..2 {
        let report = desk.build("--max-parts 3 --lossless --preview pets/fit.png");
        assert_eq!(column(&report, "circles"), json!([3, 3]));
    }
    assert!(has_chunk(b"VP8L") && desk.sprite(1)[(60, 60)].0 == [0xe6, 0x8c, 0x3c, 255]);
    let preview = image::open(desk.path("pets/fit.png")).unwrap().into_rgb8();
    assert_eq!((preview.dimensions(), preview[(160, 160)].0), ((640, 320), [255, 255, 0]));
    desk.fails("skin build pets --out pack --max-parts 17", &["--max-parts", "1..=16"]);
    desk.fails("skin build pets --out pack --preview fit.jpg", &["fit.jpg", "must end in .png"]);
}

#[test]
fn a_build_replaces_its_own_files_and_no_one_elses() {
    let desk = two_pets();
    desk.write("album/01.webp", saved(oval(), ImageFormat::WebP));
    desk.fails("skin build pets --out album", &["01.webp", "not part of one"]);
    desk.fails("skin build pets --out ./pets/", &["among its own pictures"]);
    desk.fails("skin build pets --out album/01.webp", &["it is a file"]);
    desk.build("");
    desk.write("pack/notes.txt", "mine");
    fs::remove_file(desk.path("pets/1 Mimi.png")).unwrap();
    desk.build("");
    assert_eq!(desk.list("pack"), ["01.webp", "notes.txt", "skin.json"]);
}

#[test]
fn skin_toml_names_things_and_overrides_the_cut_out_however_it_was_saved() {
    let desk =
        desk_with(["a.png", "b.png", "c.png", "d.png", "e\u{301}.png"].map(|name| (name, png())));
    let text = "name = \"宠物\"\n[\"a.png\"]\nname = 'Mimi'\nshape = \"Disc\"\n\
        [b.png]\ntolerance = 255\n[C]\ntolerance = 255\nsat_max = 0.2\n\
        [d]\ntolerance = 255\nval_min = 200\n['é']\nlum_min = 100\n";
    for saved in as_windows_saves(text) {
        desk.write("pets/skin.toml", saved);
        let report = desk.build("--max-parts 2");
        assert_eq!(
            (&report["name"], &report["tiers"][0]["name"]),
            (&json!("宠物"), &json!("Mimi"))
        );
        assert_eq!(
            column(&report, "cut"),
            json!(["disc", "disc", "background", "background", "disc"])
        );
    }
}

#[test]
fn a_blank_name_in_skin_toml_leaves_the_default() {
    let desk = desk_with([("1 Mimi.png", png())]);
    desk.write("pets/skin.toml", "name = ''\n['1 Mimi']\nname = '  '");
    let report = desk.build("--max-parts 1");
    assert_eq!(report["name"], "pets");
    assert_eq!(column(&report, "name"), json!(["Mimi"]));
}

#[test]
fn skin_toml_may_reach_2_mb_but_not_pass_it() {
    let (desk, line) = (desk_with([("a.png", png())]), "name = 'Cats'");
    let padded = |length: usize| format!("{line}#{}", " ".repeat(length - line.len() - 1));
    desk.write("pets/skin.toml", padded(2_000_000));
    assert_eq!(desk.build("--max-parts 1")["name"], "Cats");
    desk.write("pets/skin.toml", padded(2_000_001));
    desk.fails("skin build pets --out pack", &["skin.toml", "over the limit of 2 MB"]);
}

#[test]
fn a_mistake_in_skin_toml_is_named() {
    let desk = two_pets();
    for (text, cause) in [
        (
            "[\"dog.png\"]\nshape = 'disc'",
            "[\"dog.png\"] does not name one of the pictures, which are 1 Mimi.png",
        ),
        ("['1 mimi']\nshape = 'square'", "shape must be \"outline\" or \"disc\", not \"square\""),
        ("['1 mimi']\nsat_max = 300", "sat_max must be a whole number from 0 to 255"),
        ("['1 mimi']\nsatmax = 3", "there is no setting satmax"),
        ("sat_max = 3", "sat_max belongs under a picture's heading"),
        ("\nname = Pets", "line 2"),
    ] {
        desk.write("pets/skin.toml", text);
        desk.fails("skin build pets --out pack", &["skin.toml", cause]);
    }
}

//! What a server makes of the pictures that are uploaded for a group.

use image::{ImageFormat, Rgba, RgbaImage};
use jpeg_encoder::ColorType;
use melonforge_skin::Pack;
use melonforge_testbed::{Client, Player, Process};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::fixtures::*;

const SECRET: &[u8] = b"GPS 51.5007N 0.1246W";

fn serve(desk: &Desk) -> (Process, Client) {
    let server = Process::start(desk.command("--log off --write-rate 0"));
    let ann = server.client.as_player(&Player::named("Ann"));
    (server, ann)
}

fn holds(bytes: &[u8], part: &[u8]) -> bool {
    bytes.windows(part.len()).any(|window| window == part)
}

fn jpeg_with_location() -> Vec<u8> {
    let mut bytes = jpeg(ColorType::Rgb, 6, false);
    let segment = [b"\xff\xe1\0", &[SECRET.len() as u8 + 2][..], SECRET].concat();
    bytes.splice(2..2, segment);
    bytes
}

fn png_with_text() -> Vec<u8> {
    let mut info = png::Info::with_size(1, 1);
    info.uncompressed_latin1_text
        .push(png::text_metadata::TEXtChunk::new("Location", str::from_utf8(SECRET).unwrap()));
    raw_png(info, &[0, 0])
}

/// Its header gives a small canvas, and the frame inside is as large as WebP allows.
fn webp_with_a_huge_frame() -> Vec<u8> {
    let mut bytes = webp::Encoder::from_rgba(&noise(64, false), 64, 64).encode(80.0).to_vec();
    let size = bytes.windows(3).position(|mark| mark == [0x9d, 0x01, 0x2a]).unwrap() + 3;
    bytes[size..size + 4].copy_from_slice(&[0xff, 0x3f, 0xff, 0x3f]);
    bytes
}

#[test]
fn only_the_pixels_that_show_are_stored_upright_and_in_the_servers_own_encoding() {
    let desk = Desk::new();
    let (_server, ann) = serve(&desk);
    let hidden = RgbaImage::from_fn(64, 64, |x, _| {
        Rgba(if x < 16 { [0, 0, 200, 255] } else { [250, 0, 0, 0] })
    });
    let pictures = [
        jpeg_with_location(),
        [&png(), SECRET].concat(),
        [&saved(oval(), ImageFormat::WebP), SECRET].concat(),
        saved(oval(), ImageFormat::Gif),
        png_with_text(),
        saved(hidden, ImageFormat::Png),
        saved(RgbaImage::from_pixel(1024, 1024, Rgba([9; 4])), ImageFormat::Png),
    ];
    let mut sent = pack_of(&pictures);
    sent["tiers"][0]["blur"] = sent["tiers"][0]["image"].clone();
    sent["tiers"][0]["parts"] = json!([[0.25, 0, 0.75]]);
    sent["camera"] = str::from_utf8(SECRET).unwrap().into();
    let path = format!("/api/groups/{}", ann.create_group("Us", &sent).group_code());

    let (served, preview) =
        (ann.get(&format!("{path}/skin")), ann.get(&format!("{path}/preview.jpg")));
    let [pack, sent] = [served.text(), sent.to_string()].map(|text| text.parse::<Pack>().unwrap());
    assert_eq!(pack.tiers[0].parts, sent.tiers[0].parts);
    let files: Vec<_> = pack.tiers.iter().map(|art| art.image.bytes().unwrap()).collect();
    let compact = ann.get(&format!("{path}/skin.bin")).bytes;
    assert_eq!(Pack::from_compact(&compact).as_ref(), Some(&pack));
    assert!(compact.len() < files.iter().map(Vec::len).sum::<usize>() + 200);
    assert!(pack.tiers.iter().all(|art| art.blur.is_none()));
    assert!(files.iter().chain([&served.bytes, &preview.bytes]).all(|file| !holds(file, SECRET)));
    let decode =
        |file| image::load_from_memory_with_format(file, ImageFormat::WebP).unwrap().into_rgba8();
    let sprites: Vec<_> = files.iter().map(|file| decode(file)).collect();
    for oval in &sprites[..4] {
        let red_at = |x, y| oval.get_pixel(oval.width() * x / 8, oval.height() * y / 8)[0];
        assert!(red_at(3, 3) < 90 && red_at(5, 3) > 200 && red_at(3, 5) > 200);
    }
    assert!(
        sprites[5].pixels().all(|pixel| pixel[0] < 60),
        "what was under the transparency is gone"
    );
    assert_eq!(sprites[6].width(), melonforge_skin::sprite_side(melonforge_game::Tier::ALL[6]));
    let preview = image::load_from_memory_with_format(&preview.bytes, ImageFormat::Jpeg).unwrap();
    assert_eq!((preview.width(), preview.height()), (1200, 630));
}

#[test]
fn a_picture_that_is_no_small_still_raster_is_refused_with_its_tier_and_the_cause() {
    let desk = Desk::new();
    let (server, ann) = serve(&desk);
    let claiming = |width, height| raw_png(png::Info::with_size(width, height), &[0; 99]);
    let whole_jpeg = jpeg(ColorType::Rgb, 1, false);
    for (picture, code, cause) in [
        (SVG.into(), "invalid_pack", "not a PNG"),
        (b"<script>alert(1)</script>".to_vec(), "invalid_pack", "not a PNG"),
        (saved(oval(), ImageFormat::Bmp), "invalid_pack", "not a PNG"),
        (png()[..200].to_vec(), "invalid_pack", "damaged"),
        (whole_jpeg[..whole_jpeg.len() - 99].to_vec(), "invalid_pack", "cut short"),
        (claiming(1025, 1), "picture_too_large", "1025 × 1"),
        (claiming(10_000, 10_000), "picture_too_large", "1,024 px"),
        (claiming(1 << 30, 1 << 30), "picture_too_large", "1,024 px"),
        (animated_gif(), "animated_picture", "animated"),
        (animated_webp(), "animated_picture", "animated"),
    ] {
        let reply = ann.create_group("Us", &pack_of(&[png(), picture]));
        reply.is_problem(422, code);
        assert!(
            reply.text().contains(cause) && reply.text().contains("tier 1"),
            "{}",
            reply.text()
        );
    }
    let before = server.peak_mebibytes();
    let bomb = ann.create_group("Us", &pack_of(&[webp_with_a_huge_frame()]));
    bomb.is_problem(422, "invalid_pack");
    assert!(
        bomb.text().contains("more memory") && server.peak_mebibytes() < before + 50.0,
        "{}",
        bomb.text()
    );

    for pack in [
        json!({ "format": 1, "tiers": [{ "image": "01.webp" }] }),
        json!({ "format": 2, "tiers": [] }),
        json!("a pack"),
    ] {
        ann.create_group("Us", &pack).is_problem(422, "invalid_pack");
    }
    assert_eq!(desk.json("groups --json"), Vec::<Value>::new());
}

//! Skin packs, as JSON and in their compact form, and the shapes that they give.

use melonforge_game::{Game, MAX_CIRCLES, Mode, Origin, Shapes, Tier, Vec2};
use melonforge_skin::{Art, Image, MAX_NAME_CHARS, Pack};

use crate::replay::{check_board, golden};

pub fn seeds() -> Vec<Vec<u8>> {
    let custom = golden().filter_map(|replay| replay.shapes);
    let shapes = custom.chain(Mode::ALL.map(Shapes::built_in));
    let packs = shapes.flat_map(|shapes| [1, 2, Tier::COUNT].map(|tiers| pack_of(&shapes, tiers)));
    packs.flat_map(|pack| [pack.to_string().into_bytes(), compact(pack)]).collect()
}

/// With one sprite for every tier, since it can name no file.
fn compact(mut pack: Pack) -> Vec<u8> {
    let sprite = Image::inline(b"RIFF\0\0\0\0WEBP").expect("it begins as a WebP does");
    pack.tiers.iter_mut().for_each(|art| art.image = sprite.clone());
    pack.to_compact().expect("every sprite is inline")
}

fn pack_of(shapes: &Shapes, tiers: usize) -> Pack {
    let inline = Image::inline(b"\x89PNG\r\n\x1a\n").expect("it begins as a PNG does");
    let art = |tier: usize| Art {
        name: format!("<猫> {tier}"),
        image: Image::parse("01.webp".into()).filter(|_| tier != 1).unwrap_or(inline.clone()),
        blur: Some(inline.clone()),
        colours: vec!["#d9a066".into(), "#abc".into()],
        parts: shapes.outlines()[tier].clone(),
    };
    Pack { name: "Pets".into(), tiers: (0..tiers).map(art).collect() }
}

pub fn check(input: &[u8]) -> bool {
    check_json(input) | check_compact(input)
}

fn check_compact(input: &[u8]) -> bool {
    let Some(pack) = Pack::from_compact(input) else { return false };
    assert_eq!(pack.to_compact().and_then(|it| Pack::from_compact(&it)).as_ref(), Some(&pack));
    let as_json: Pack = pack.to_string().parse().expect("JSON allows all that this form does");
    for (art, same) in pack.tiers.iter().zip(&as_json.tiers) {
        assert_eq!(
            (&art.parts, &art.colours, &art.image),
            (&same.parts, &same.colours, &same.image)
        );
    }
    check_shapes(&pack);
    true
}

fn check_json(input: &[u8]) -> bool {
    let Ok(pack) = String::from_utf8_lossy(input).parse::<Pack>() else { return false };
    assert!((1..=Tier::COUNT).contains(&pack.tiers.len()));
    check_name(&pack.name);
    pack.tiers.iter().for_each(check_art);
    let written = pack.to_string();
    assert!(!written.contains('<'), "a pack must not end the script that it stands in");
    assert_eq!(written.parse::<Pack>().expect("what was written is a pack"), pack);
    let compact = Pack::from_compact(&compact(pack.clone())).expect("a group's page can read it");
    assert_eq!(compact.shapes(Mode::Tumble), pack.shapes(Mode::Tumble));
    check_shapes(&pack);
    true
}

fn check_name(name: &str) {
    assert!(name.chars().count() <= MAX_NAME_CHARS && !name.contains(char::is_control));
}

fn check_art(art: &Art) {
    check_name(&art.name);
    assert!((1..=MAX_CIRCLES).contains(&art.parts.len()) && art.colours.len() <= 2);
    assert!(art.blur.iter().all(|blur| blur.file_name().is_none()));
    if let Some(name) = art.image.file_name() {
        assert!(!name.starts_with('.') && !name.contains(['/', '\\', ':', '\0']));
    }
}

/// Sets two fruit down in one corner, for the solver to part.
fn check_shapes(pack: &Pack) {
    let shapes = pack.shapes(Mode::Tumble).expect("a pack that was read can be played with");
    let mut game = Game::with_shapes(Mode::Tumble.rules(), Origin::Free { seed: 0 }, shapes);
    for tier in [Tier::ALL[pack.tiers.len() - 1], Tier::SMALLEST] {
        game.place(tier, Vec2::new(0.0, f32::MAX)).expect("the game is on");
    }
    for _ in 0..5 {
        game.step();
        check_board(&game);
    }
}

//! Reading and writing packs.

use melonforge_game::{Mode, Part, Shapes, Tier};
use melonforge_skin::{Art, Image, Pack};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// A pack of two tiers, with `changes` laid over the second.
fn with_tier(changes: Value) -> Result<Pack, String> {
    let mut tier = json!({"name": "Mimi", "image": "01.webp", "colors": ["#d9a066", "#8a5a2b"]});
    let first = tier.clone();
    tier.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    read(&json!({"format": 1, "name": "Pets", "tiers": [first, tier]}).to_string())
}

fn read(text: &str) -> Result<Pack, String> {
    text.parse::<Pack>().map_err(|error| error.to_string())
}

#[track_caller]
fn assert_refused(outcome: Result<Pack, String>, reason: &str) {
    let error = outcome.unwrap_err();
    assert!(error.contains(reason), "{error}");
}

#[test]
fn parts_are_rounded_to_1024ths_and_none_means_a_unit_circle() {
    let pack = with_tier(json!({"parts": [[0.01, -0.31, 0.42]]})).unwrap();
    assert_eq!(pack.tiers[0].parts, [Part::WHOLE]);
    assert_eq!(pack.tiers[1].parts, [Part { x: 10, y: -317, radius: 430 }]);
    assert_eq!(with_tier(json!({"parts": []})).unwrap().tiers[1].parts, [Part::WHOLE]);
}

#[test]
fn tiers_past_the_end_keep_each_modes_built_in_shapes() {
    for mode in Mode::ALL {
        let shapes = with_tier(json!({})).unwrap().shapes(mode).unwrap();
        assert_eq!(shapes.outlines()[1], [Part::WHOLE]);
        assert_eq!(shapes.outlines()[2..], Shapes::built_in(mode).outlines()[2..]);
    }
}

#[test]
fn shapes_out_of_range_are_refused_with_the_reason() {
    for circle in
        [[0.5, 0.0, 0.7], [0.0, -40.0, 0.5], [0.0, 0.0, -0.5], [0.0, 0.0, 0.0], [1e38, 0.0, 1e30]]
    {
        assert_refused(with_tier(json!({"parts": [circle]})), "tier 1 has a circle");
    }
    assert_refused(with_tier(json!({"parts": [[0, 0, 0.1]]})), "tier 1 is too small");
    assert_refused(with_tier(json!({"parts": vec![[0, 0, 1]; 17]})), "1 to 16 circles, not 17");
    assert_refused(with_tier(json!({"parts": [[0, 0]]})), "not a skin pack");
    assert_refused(with_tier(json!({"parts": [[0, 0, null]]})), "not a skin pack");
}

#[test]
fn an_image_is_a_plain_file_name_or_a_raster_data_url() {
    for good in ["猫 1.PNG", "a#b?.webp", "data:image/png;base64,AAAA"] {
        assert_eq!(with_tier(json!({"image": good})).unwrap().tiers[1].image.as_str(), good);
    }
    let paths = ["", "..", "../a.png", "/a.png", "a\\b.png", "C:a.png", "a\n.png"];
    let urls = [
        "https://example.com/a.png",
        "javascript:0",
        "data:image/svg+xml;base64,AAAA",
        "data:image/png;base64,A\")",
    ];
    for bad in paths.iter().chain(&urls) {
        assert_refused(with_tier(json!({"image": bad})), "tier 1: \"image\" must be");
    }
    assert_refused(with_tier(json!({"blur": "01.webp"})), "tier 1: \"blur\" must be");
}

#[test]
fn a_colour_can_be_nothing_but_a_colour() {
    for bad in ["red", "#12", "#12345g", "#fff;background:url(x)"] {
        assert_refused(with_tier(json!({"colors": [bad]})), "tier 1: \"colors\"");
    }
}

#[test]
fn names_stay_text_on_one_line_and_cannot_end_a_script() {
    let pack = with_tier(json!({"name": " </script><b>猫\n🐈 "})).unwrap();
    assert_eq!(pack.tiers[1].name, "</script><b>猫 🐈");
    assert!(!pack.to_string().contains('<'));
    assert_eq!(with_tier(json!({"name": "猫".repeat(99)})).unwrap().tiers[1].name, "猫".repeat(40));
}

#[test]
fn a_name_has_no_space_at_either_end_so_that_it_reads_back_the_same() {
    let longest = "a".repeat(39);
    for (given, kept) in [("\0 Mimi\u{7f}", "Mimi"), (&format!("{longest} b"), &longest)] {
        let pack = with_tier(json!({"name": given})).unwrap();
        assert_eq!(pack.tiers[1].name, kept);
        assert_eq!(read(&pack.to_string()), Ok(pack));
    }
}

#[test]
fn the_compact_form_reads_back_whole_and_any_damage_leaves_a_playable_pack_or_none() {
    let tier = json!({ "name": "猫", "image": "data:image/webp;base64,UklGRg==", "colors": ["#abc"], "parts": [[0.5, 0, 0.5]] });
    let pack =
        read(&json!({ "format": 1, "name": "Us", "tiers": [tier, tier] }).to_string()).unwrap();
    let bytes = pack.to_compact().unwrap();
    assert_eq!(Pack::from_compact(&bytes), Some(pack));
    assert_eq!(Pack::from_compact(&[&[2], &bytes[1..]].concat()), None);
    for place in 0..bytes.len() {
        assert_eq!(Pack::from_compact(&bytes[..place]), None);
        for value in 0..=u8::MAX {
            let damaged =
                Pack::from_compact(&[&bytes[..place], &[value], &bytes[place + 1..]].concat());
            assert!(damaged.is_none_or(|pack| pack.shapes(Mode::Tumble).is_ok()));
        }
    }
}

#[test]
fn a_pack_may_reach_20_mb_but_not_pass_it() {
    let text = with_tier(json!({})).unwrap().to_string();
    let padded = |length: usize| read(&(text.clone() + &" ".repeat(length - text.len())));
    assert!(padded(20_000_000).is_ok());
    assert_refused(padded(20_000_001), "the limit is 20 MB");
}

#[test]
fn what_is_no_pack_of_this_release_is_named() {
    assert_refused(
        read(r#"{"format": 2, "levels": 0}"#),
        "format 2, which this release cannot read",
    );
    assert_refused(read(r#"{"tiers": []}"#), "missing field `format`");
    assert_refused(read(r#"{"format": 1, "tiers": []}"#), "1 to 11 tiers, not 0");
    let twelve = json!({"format": 1, "tiers": vec![json!({"image": "a"}); 12]});
    assert_refused(read(&twelve.to_string()), "1 to 11 tiers, not 12");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_pack_reads_back_as_it_was_written(
        name in "[^\\pC\\pZ]{0,40}",
        circles in prop::collection::vec((-500..500i16, -500..500i16, 300..600u16), 1..=16),
        count in 1..=Tier::COUNT,
    ) {
        let image = Image::inline(b"\x89PNG").unwrap();
        let parts = circles.into_iter().map(|(x, y, radius)| Part { x, y, radius }).collect();
        let art = Art { name: name.clone(), blur: Some(image.clone()), image, colours: vec!["#abc".into()], parts };
        let pack = Pack { name, tiers: vec![art; count] };
        prop_assert_eq!(read(&pack.to_string()), Ok(pack));
    }
}

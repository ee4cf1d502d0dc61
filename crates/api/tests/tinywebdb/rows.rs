//! What survives the service, and what is skipped.

use melonforge_api::nickname;
use melonforge_api::tinywebdb::is_success;
use melonforge_game::{Action, Input, Mode, Replay};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use crate::service::{MINUTE, NOW, Service, replay};

#[test]
fn a_plain_row_has_the_form_that_other_games_read() {
    let (mut service, replay) = (Service::default(), replay(Mode::Classic, 1));
    service.write("Ann & 西瓜", 12, NOW, &replay);
    let [(tag, value)] = &service.tags[..] else { panic!("{:?}", service.tags) };
    assert_eq!(tag.strip_prefix("dnw_mywpiww0_").map(str::len), Some(4));
    assert_eq!(*value, format!(r#"{{"n":"Ann & 西瓜","s":12,"t":{NOW},"r":"{replay}"}}"#));
}

#[test]
fn older_games_rows_are_read_whatever_their_names_hold() {
    let mut service = Service::default();
    for (name, score) in [("it's me", 5), ("say \"hi\"", 4), ("a\tb\nc", 3), ("100%27", 2)] {
        service.store(&format!("dnw_{score}_x"), &format!(r#"{{"n":"{name}","s":{score},"t":5}}"#));
    }
    assert_eq!(service.names(Mode::Tumble), ["it's me", "say \"hi\"", "a b c", "100%27"]);
}

#[test]
fn the_longest_game_with_the_longest_name_survives_but_not_without_a_part() {
    let mut long: Replay = replay(Mode::Classic, 1).parse().unwrap();
    let drop =
        |n: u32| Input { tick: n * 40, action: Action::Drop { x: (n * 7919 % 26_000) as u16 } };
    (long.inputs, long.last_tick) = ((1..=10_000).map(drop).collect(), 432_000);
    let name = ["'", &["👩", &"\u{e0100}".repeat(11)].concat().repeat(11)].concat();
    let mut service = Service::default();
    service.write(&name, 7, NOW, &long.to_string());
    assert!(service.tags.len() > 5);
    let entry = service.read(Mode::Classic).lines.remove(0).entry;
    assert_eq!((entry.name, entry.replay), (name, Some(long)));
    service.tags.remove(2);
    assert_eq!(service.read(Mode::Classic).lines, []);
}

#[test]
fn senseless_rows_are_skipped() {
    let mut service = Service::default();
    for row in [
        json!({"n": "least", "s": 1, "t": 5}),
        json!({"n": "most", "s": 99_999_999, "t": NOW, "extra": []}),
        json!({"n": "zero", "s": 0, "t": 5}),
        json!({"n": "huge", "s": 100_000_000, "t": 5}),
        json!({"n": "negative", "s": -1, "t": 5}),
        json!({"n": "fraction", "s": 1.5, "t": 5}),
        json!({"n": "text", "s": "7", "t": 5}),
        json!({"n": "future", "s": 7, "t": NOW + 61 * MINUTE}),
        json!({"n": "timeless", "s": 7}),
        json!({"n": {}, "s": 7, "t": 5}),
        json!({"n": "garbled", "s": 7, "t": 5, "r": "MFxx"}),
        json!({"n": "endless", "s": 7, "t": 5, "r": "MF", "p": u32::MAX}),
        json!(null),
    ] {
        service.write_json(NOW, &row);
    }
    assert_eq!(service.names(Mode::Tumble), ["most", "least"]);
    assert_eq!(service.read(Mode::Classic).lines, []);
}

#[test]
fn only_this_prefix_counts() {
    let mut service = Service::default();
    for tag in ["dnw_a_b", "xdnw_a_b", "dnw_2_a_b", "dnw_smywpiww0_abcd"] {
        service.store(tag, &json!({"n": tag, "s": 1, "t": 5}).to_string());
    }
    assert_eq!(service.names(Mode::Tumble), ["dnw_a_b"]);
}

#[test]
fn an_empty_reply_is_an_empty_leaderboard_and_an_error_is_none() {
    let read =
        |answer| Service { answer: Some(answer), ..Service::default() }.read_at(Mode::Tumble, NOW);
    for empty in ["", "{}", "[]", " null\r\n", r#"{"dnw_c_d":[1],"dnw_g_h":null}"#] {
        assert_eq!(read(empty).map(|listing| listing.lines), Some(vec![]), "{empty}");
    }
    for error in [r#"{"status":"error"}"#, r#"{"msg":"no"}"#, "<html>502</html>", "{\"dnw_a", "7"] {
        assert_eq!(read(error), None, "{error}");
    }
}

#[test]
fn only_a_status_of_success_is_a_receipt() {
    assert!(is_success(r#"{"status":"success"}"#) && is_success("{ \"status\": \"success\" }\n"));
    for other in ["", "{}", "null", r#"{"status":"error"}"#, r#"{"error":"success"}"#, "success"] {
        assert!(!is_success(other), "{other}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_name_comes_back_as_it_was_beside_any_junk(
        name in r#"(\PC|['"\\%,:{}]|%27){0,14}"#,
        junk in prop::collection::vec(r#"(\PC|['"\\\x00-\x1f{}\[\]:,]){0,20}"#, 0..5),
    ) {
        let mut service = Service::default();
        service.write(&name, 7, NOW, &replay(Mode::Classic, 1));
        prop_assert!(!service.tags[0].1.contains('\''), "older pages cannot read that");
        for text in junk {
            service.store(&["dnw_", &text.replace('\\', "")].concat(), &text);
        }
        prop_assert_eq!(service.names(Mode::Classic), [nickname::tidy(&name)]);
    }
}

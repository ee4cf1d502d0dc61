//! Reading what strangers have written to a TinyWebDB board.

#![allow(clippy::unwrap_used)]

use melonforge_api::BUILT_IN_SHAPES;
use melonforge_api::tinywebdb::{self, Account, Entry, Verdict};
use melonforge_game::{Autoplayer, Game, Mode, Origin, PlayerId, Policy, Replay};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const NOW: i64 = 1_800_000_000_000;

fn account() -> Account {
    Account { url: String::new(), user: "u".into(), secret: "s".into(), prefix: "dnw_".into() }
}

fn owned(nonce: u64) -> Origin {
    Origin::Owned { player: PlayerId::from_secret("someone"), nonce }
}

fn unplayed(mode: Mode, nonce: u64) -> String {
    Game::new(mode.rules(), owned(nonce)).replay().unwrap().to_string()
}

fn board(rows: &[Value], mode: Mode) -> Vec<Entry> {
    let tagged = rows.iter().enumerate().map(|(n, row)| (format!("dnw_{n}_x"), row.to_string()));
    let reply = Value::from_iter(tagged).to_string();
    tinywebdb::recent(account().read(&reply, NOW).unwrap(), mode, BUILT_IN_SHAPES)
}

fn names(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.name.as_str()).collect()
}

#[test]
fn what_is_written_is_read_back() {
    let (tag, replay) = (account().new_tag(NOW, 0), unplayed(Mode::Classic, 1));
    assert_eq!(tag, format!("dnw_mywpiww0_{}", &tag[tag.len() - 4..]));
    let form = account().write(&tag, "\"&=名", 12, NOW, &replay);
    let value = &form.iter().find(|(name, _)| *name == "value").unwrap().1;
    let read = account().read(&json!({ &tag: value }).to_string(), NOW).unwrap();
    let replay = replay.parse().ok();
    assert_eq!(read, [Entry { tag, name: "\"&=名".into(), score: 12, at: NOW, replay }]);
}

#[test]
fn senseless_rows_are_skipped() {
    let rows = [
        json!({"n": "least", "s": 1, "t": 5}),
        json!({"n": "most", "s": 99_999_999, "t": NOW, "extra": []}),
        json!({"n": "zero", "s": 0, "t": 5}),
        json!({"n": "huge", "s": 100_000_000, "t": 5}),
        json!({"n": "negative", "s": -1, "t": 5}),
        json!({"n": "fraction", "s": 1.5, "t": 5}),
        json!({"n": "text", "s": "7", "t": 5}),
        json!({"n": "future", "s": 7, "t": NOW + 61_000}),
        json!({"n": "timeless", "s": 7}),
        json!({"n": {}, "s": 7, "t": 5}),
        json!({"n": "garbled", "s": 7, "t": 5, "r": "MFxx"}),
        json!(null),
    ];
    assert_eq!(names(&board(&rows, Mode::Tumble)), ["most", "least"]);
    assert_eq!(board(&rows, Mode::Classic), []);
}

#[test]
fn only_this_prefix_counts_and_one_odd_value_spoils_nothing() {
    let row = json!({"n": "a", "s": 1, "t": 5}).to_string();
    let reply = json!({
        "dnw_a_b": row, "xdnw_a_b": row, "dnw_2_a_b": row, "dnw_smywpiww0_abcd": row, "dnw_c_d": [1], "dnw_e_f": "{", "dnw_g_h": null,
    });
    let read = account().read(&format!("\u{feff}{reply}\n"), NOW).unwrap();
    assert_eq!(read.iter().map(|entry| &entry.tag).collect::<Vec<_>>(), ["dnw_a_b"]);
}

#[test]
fn an_empty_reply_is_an_empty_board_and_html_is_none() {
    for empty in ["", "{}", "[]", " null "] {
        assert_eq!(account().read(empty, NOW), Some(vec![]));
    }
    for garbage in ["<html>502</html>", "{\"dnw_a", "7"] {
        assert_eq!(account().read(garbage, NOW), None);
    }
}

#[test]
fn the_first_row_of_a_run_stands() {
    let replay = unplayed(Mode::Tumble, 1);
    let rows = [
        json!({"n": "copier", "s": 9, "t": 6, "r": replay}),
        json!({"n": "author", "s": 9, "t": 5, "r": replay}),
        json!({"n": "old", "s": 3, "t": 5}),
        json!({"n": "old", "s": 3, "t": 5}),
        json!({"n": "classic", "s": 50, "t": 5, "r": unplayed(Mode::Classic, 2)}),
    ];
    assert_eq!(names(&board(&rows, Mode::Tumble)), ["author", "old"]);
    assert_eq!(names(&board(&rows, Mode::Classic)), ["classic"]);
}

#[test]
fn a_row_is_verified_only_by_its_players_finished_game_with_that_score() {
    let play = |origin| {
        let mut game = Game::new(Mode::Classic.rules(), origin);
        Autoplayer::new(Policy::Random, 1).finish(&mut game);
        (game.replay().unwrap(), game.score())
    };
    let (replay, score) = play(owned(1));
    assert_eq!(tinywebdb::judge(&replay, score), Verdict::Verified);
    assert_eq!(tinywebdb::judge(&replay, score + 1), Verdict::False);
    let cut = Replay { last_tick: replay.last_tick - 1, ..replay };
    assert_eq!(tinywebdb::judge(&cut, cut.play().unwrap().score()), Verdict::False);
    let (free, score) = play(Origin::Free { seed: 1 });
    assert_eq!(tinywebdb::judge(&free, score), Verdict::False);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn the_board_is_the_latest_twenty_by_score_in_whatever_order_they_come(
        rows in prop::collection::btree_map(0..1000i64, 1..30u32, 0..60)
            .prop_map(Vec::from_iter)
            .prop_shuffle(),
    ) {
        let values: Vec<_> = rows.iter().map(|(t, s)| json!({"n": "a", "s": s, "t": t})).collect();
        let mut expected = rows;
        expected.sort_by_key(|&(at, _)| -at);
        expected.truncate(20);
        expected.sort_by_key(|&(at, score)| (u32::MAX - score, at));
        let shown: Vec<_> = board(&values, Mode::Tumble).iter().map(|row| (row.at, row.score)).collect();
        prop_assert_eq!(shown, expected);
    }
}

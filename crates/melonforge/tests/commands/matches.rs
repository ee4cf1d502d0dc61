//! `match`, sprints in `autoplay`, and `verify` of those.

use melonforge_game::{Contestant, MatchReplay, Recording};
use serde_json::json;

use crate::desk::{Desk, as_windows_saves};

const ATTACK: &str = "match --format attack --mode classic --left blind --right greedy";

/// A desk with a finished match in `match.txt`, and that match's replay.
fn desk_with_match() -> (Desk, String) {
    let desk = Desk::new();
    desk.succeeds(&format!("{ATTACK} --seed 1 --out match.txt"));
    let replay = desk.read("match.txt").trim().to_owned();
    (desk, replay)
}

fn edited(text: &str, edit: impl FnOnce(&mut MatchReplay)) -> String {
    let Ok(Recording::Match(mut replay)) = text.parse() else { panic!("{text}") };
    edit(&mut replay);
    Recording::Match(replay).to_string()
}

#[test]
fn verify_agrees_with_match_on_its_last_match_in_every_format() {
    for (format, mode) in [("sprint", "classic"), ("duel", "classic"), ("attack", "tumble")] {
        let desk = Desk::new();
        let mut played = desk.json(&format!(
            "match --format {format} --mode {mode} --left blind --right greedy --seed 5 --games 2 \
            --out last.txt --json"
        ));
        let seeds: Vec<_> = played
            .iter_mut()
            .map(|it| it.as_object_mut().unwrap().remove("seed").unwrap())
            .collect();
        assert_eq!(seeds, [5, 6]);
        let end = &played[1];
        assert_eq!(desk.json("verify last.txt --json"), played[1..]);
        assert_eq!(
            [&end["format"], &end["mode"], &end["over"]],
            [&json!(format), &json!(mode), &json!(true)]
        );
        assert!(end["winner"].is_u64() && end["scores"][1].is_u64() && end["ticks"].is_u64());
        assert_ne!(end["hash"], played[0]["hash"]);
    }
}

#[test]
fn a_series_ends_with_its_tally_and_its_replay_names_both_as_the_computer() {
    let desk = Desk::new();
    let lines = desk.succeeds(&format!("{ATTACK} --seed 1 --games 3 --out match.txt"));
    let lines: Vec<_> = lines.lines().collect();
    assert!(lines[0].starts_with("classic attack: right wins, scores "), "{lines:?}");
    assert_eq!(lines[2], format!("{}, seed 3", desk.succeeds("verify match.txt").trim()));
    assert_eq!(lines[3..], ["left (blind) won 0, right (greedy) won 3, 0 drawn"]);
    let recording: Recording = desk.read("match.txt").parse().unwrap();
    assert_eq!(
        recording.players(),
        Some(&["blind", "greedy"].map(|it| Contestant::Computer(it.into())))
    );
}

#[test]
fn a_random_seed_is_printed_and_plays_the_same_match_again() {
    let desk = Desk::new();
    let first = desk.json(&format!("{ATTACK} --json"));
    assert_eq!(desk.json(&format!("{ATTACK} --json --seed {}", first[0]["seed"])), first);
}

#[test]
fn a_match_verifies_however_it_was_saved_and_says_when_it_is_unfinished() {
    let (desk, replay) = desk_with_match();
    let expected = desk.succeeds("verify match.txt");
    for saved in as_windows_saves(&format!("https://example.org/#replay={replay}&by=QW5u\n")) {
        desk.write("saved.txt", saved);
        assert_eq!(desk.succeeds("verify saved.txt"), expected);
    }
    desk.write(
        "early.txt",
        edited(&replay, |it| (it.inputs, it.last_tick) = (Default::default(), 9)),
    );
    assert!(desk.succeeds("verify early.txt").contains("unfinished, scores 0 to 0, 9 ticks"));
}

#[test]
fn verify_names_a_forfeit_and_refuses_one_of_a_match_that_was_played_out() {
    let (desk, played_out) = desk_with_match();
    let golden = concat!(env!("CARGO_MANIFEST_DIR"), "/../game/tests/golden/formats-1.txt");
    let golden = std::fs::read_to_string(golden).unwrap();
    let line = golden.lines().find(|line| line.starts_with("classic-attack-forfeit ")).unwrap();
    desk.write("forfeit.txt", line.rsplit(' ').next().unwrap());
    assert_eq!(
        desk.succeeds("verify forfeit.txt"),
        "classic attack: right wins by forfeit, scores 388 to 257, 3605 ticks, hash 3329c4896465593b\n"
    );
    assert_eq!(desk.json("verify forfeit.txt --json")[0]["forfeited"], json!([0]));
    desk.write("claimed.txt", edited(&played_out, |it| it.forfeited = [false, true]));
    desk.fails("verify claimed.txt", &["claimed.txt"]);
}

#[test]
fn a_cut_edited_or_oversized_match_is_refused_with_its_file_and_the_cause() {
    let (desk, replay) = desk_with_match();
    let swapped = if &replay[99..100] == "A" { "B" } else { "A" };
    for (contents, cause) in [
        (replay[..replay.len() - 9].into(), "at least 9 characters are missing"),
        ([&replay[..99], swapped, &replay[100..]].concat(), "checksum does not match"),
        (edited(&replay, |it| it.inputs[1][1].tick = 1), "at tick 1: the drop cooldown"),
        (edited(&replay, |it| it.last_tick += 1), "but the game ends at"),
        (edited(&replay, |it| it.ruleset.format_version = 99), "update Melonforge"),
        (edited(&replay, |it| it.last_tick = u32::MAX), "the limit is 216000 ticks"),
        (edited(&replay, |it| it.inputs[0] = vec![it.inputs[0][0]; 70_000]), "the limit is 256 KB"),
    ] {
        desk.write("bad.txt", contents);
        desk.fails("verify bad.txt --json", &["bad.txt", cause]);
    }
}

#[test]
fn a_bad_option_is_named_with_the_choices_and_leaves_earlier_output_intact() {
    let (desk, replay) = desk_with_match();
    let fails = |arguments: &str, words: &[&str]| {
        desk.fails(&format!("{arguments} --out match.txt"), words)
    };
    fails(&ATTACK.replace("attack", "endless"), &["--format", "sprint, duel, attack"]);
    fails(&ATTACK.replace("greedy", "clever"), &["--right", "greedy, search"]);
    fails(&ATTACK.replace("--left blind", ""), &["--left"]);
    fails(&format!("{ATTACK} --games 0"), &["--games"]);
    fails(&format!("{ATTACK} --skin missing.json"), &["missing.json"]);
    fails("autoplay --mode classic --format duel", &["--format", "endless, sprint"]);
    assert_eq!(desk.read("match.txt").trim(), replay);
}

#[test]
fn autoplay_plays_a_sprint_for_two_minutes_and_verify_says_that_it_is_one() {
    let desk = Desk::new();
    let line = desk.succeeds(
        "autoplay --mode classic --format sprint --policy chestnut --seed 1 --out game.txt",
    );
    assert!(line.starts_with("classic sprint: score ") && line.contains("7200 ticks"), "{line}");
    assert_eq!(line, format!("{}, seed 1\n", desk.succeeds("verify game.txt").trim()));
    assert_eq!(desk.json("verify game.txt --json")[0]["format"], "sprint");
}

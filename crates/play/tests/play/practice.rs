//! Taking a replay over, undoing, and comparing two drops.

use std::cell::Cell;

use melonforge_game::{Format, Mark, Mode, Policy, Recording};
use melonforge_play::Viewer;
use melonforge_play::practice::{Comparison, Line, Practice, Seeker, marks};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::match_tab::{challenge_of, end_of, played_match};
use crate::tab::{recorded, seeded};

fn solo(mode: Mode) -> Recording {
    Recording::Game(recorded(mode, 3).into())
}

/// On a machine where a tick takes a millisecond, so that every seek takes several turns.
fn slow_clock() -> impl Fn() -> f64 {
    let clock = Cell::new(0.0);
    move || clock.replace(clock.get() + 1.0)
}

fn arrive(practice: &mut Practice) {
    while practice.seeking().is_some() {
        practice.run_until(0.0, &slow_clock()).unwrap();
    }
}

fn open(recording: &Recording, line: Line) -> Practice {
    let mut practice = Practice::new(recording.clone(), line).unwrap();
    arrive(&mut practice);
    practice
}

fn undo(practice: &mut Practice) -> String {
    practice.undo(&slow_clock()).unwrap();
    arrive(practice);
    practice.game().hash()
}

#[test]
fn it_takes_over_the_very_board_that_the_viewer_shows_and_has_no_replay() {
    let recording = solo(Mode::Classic);
    let mut viewer = Viewer::new(recording.clone()).unwrap();
    for ticks in [0, 1, 777, u32::MAX] {
        viewer.skip(ticks);
        let practice = open(&recording, Line::new(0, viewer.practice_start()));
        assert_eq!(practice.game().hash(), viewer.games().game(0).for_practice().hash());
        assert_eq!(practice.game().replay(), None);
    }
}

#[test]
fn undo_goes_back_through_every_own_drop_and_then_through_the_replays_to_the_empty_box() {
    let recording = solo(Mode::Tumble);
    let start = recording.inputs(0)[5].tick;
    let (mut practice, mut before) = (open(&recording, Line::new(0, start)), Vec::new());
    for drop in 0..34 {
        before.push(practice.game().hash());
        assert!(practice.drop_at(Some((drop * 53 % 420) as f32)));
        practice.skip(45);
    }
    while let Some(wanted) = before.pop() {
        assert_eq!(undo(&mut practice), wanted);
    }
    for drops in (0..5).rev() {
        undo(&mut practice);
        assert_eq!(practice.game().drops(), drops);
    }
    assert!(!practice.can_undo() && practice.game().fruits().len() == 0);
}

#[test]
fn a_game_that_is_over_can_be_undone_and_played_on() {
    let recording = solo(Mode::Classic);
    let mut practice = open(&recording, Line::new(0, recording.last_tick() + 1));
    assert!(practice.game().ending().is_some() && !practice.drop_at(None));
    undo(&mut practice);
    practice.skip(30);
    assert!(practice.game().ending().is_none() && practice.drop_at(None));
}

#[test]
fn either_side_of_a_match_or_a_challenge_goes_on_with_no_clock() {
    let attack = played_match(Format::Attack, [Policy::Blind, Policy::Greedy]);
    for (recording, side) in [(&attack, 0), (&attack, 1), (&challenge_of(&attack), 1)] {
        let mut practice = open(recording, Line::new(side, 400));
        let drops = practice.game().drops();
        assert!(drops > 0 && drops < end_of(recording).game(side).drops());
        practice.skip(5000);
        assert!(practice.game().drops() == drops && practice.drop_at(None));
    }
    assert!(Practice::new(solo(Mode::Classic), Line::new(1, 0)).is_err());
}

#[test]
fn a_line_that_breaks_the_rules_is_refused() {
    let mut practice =
        Practice::new(solo(Mode::Classic), Line::parse("0.0.9.0.9000.1.9000").unwrap()).unwrap();
    assert!(practice.run_until(0.0, &|| 0.0).is_err());
    for text in ["", "2.0.0", "0.0", "0.0.0.1", "0.0.0.1.70000", "0.-1.0"] {
        assert_eq!(Line::parse(text), None, "{text}");
    }
}

#[test]
fn a_comparison_drops_once_on_each_board_and_then_stops() {
    let has_pair =
        |seed: &u64| seeded(Mode::Classic, *seed).held() == seeded(Mode::Classic, *seed).next();
    let mut game = seeded(Mode::Classic, (0..).find(has_pair).unwrap());
    game.drop_at(100.0).unwrap();
    (0..100).for_each(|_| _ = game.step());
    let mut comparison = Comparison::new(game, [350.0, 100.0]);
    assert_eq!([0, 1].map(|side| comparison.board(side).aim.wanted()), [350.0, 100.0]);
    (0..600).for_each(|frame| comparison.run_until(f64::from(frame) * 16.7));
    assert_eq!([0, 1].map(|side| comparison.board(side).game.drops()), [2, 2]);
    assert!(!comparison.is_moving() && comparison.gains()[0] == 0 && comparison.gains()[1] > 0);
}

#[test]
fn marks_come_back_from_their_text_to_the_bit() {
    let all =
        [3, 9].map(|drop| Mark { drop, tick: drop * 70, played: 33.015_625, better: 398.984_38 });
    assert_eq!((marks::parse(&marks::text(&all)), marks::parse("")), (all.into(), Vec::new()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// A reload starts afresh from the text, and the worker that hints keeps its bookmarks.
    #[test]
    fn after_any_drops_and_undos_the_line_leads_to_the_same_board(
        moves in prop::collection::vec((prop::option::weighted(0.75, 0.0..420.0f32), 0..90u32), 1..50),
    ) {
        static RECORDING: std::sync::LazyLock<Recording> = std::sync::LazyLock::new(|| solo(Mode::Classic));
        let mut practice = open(&RECORDING, Line::new(0, 300));
        let mut worker = Seeker::new(RECORDING.clone(), practice.line_so_far()).unwrap();
        for (number, (x, ticks)) in moves.into_iter().enumerate() {
            match x {
                Some(_) => _ = practice.drop_at(x),
                None => _ = undo(&mut practice),
            }
            practice.skip(ticks);
            if number % 3 == 0 {
                worker.go_to(practice.line_so_far());
                worker.play_turn(&|| 0.0).unwrap();
                prop_assert_eq!(worker.game().hash(), practice.game().hash());
            }
        }
        let reloaded = open(&RECORDING, Line::parse(&practice.line_so_far().to_string()).unwrap());
        prop_assert_eq!(reloaded.game().hash(), practice.game().hash());
    }
}

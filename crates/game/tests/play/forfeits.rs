//! Matches that a side gives up, and what their replays may claim.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc};
use melonforge_game::{
    Action, Format, Input, Match, MatchReplay, Mode, Outcome, Policy, Recording, ReplayError,
};

use crate::boards::*;

const LEFT: [bool; 2] = [true, false];

fn drop_at(tick: u32, x: f32) -> Input {
    Input { tick, action: Action::drop_at(x) }
}

/// Each side drops every half second, and has played up to its tick.
fn played_to(ticks: [u32; 2]) -> Match {
    let mut played = new_match(Format::Attack, Mode::Classic, 3);
    let drops = [150.0, 250.0].map(|x| Vec::from_iter((0..99).map(|it| drop_at(30 * it, x))));
    for _ in 0..ticks[0].max(ticks[1]) {
        for side in 0..2 {
            if played.game(side).tick() < ticks[side] {
                assert!(played.step_side_with(side, &drops[side], &mut |_| {}));
            }
        }
    }
    played
}

fn forfeited(ticks: [u32; 2], sides: [bool; 2]) -> Match {
    let mut played = played_to(ticks);
    played.forfeit(sides);
    played
}

fn text(replay: &MatchReplay) -> String {
    Recording::Match(replay.clone().into()).to_string()
}

/// `text` with `more` bytes at the end of its body, and a length and a checksum to match.
fn extended(text: &str, more: &[u8]) -> String {
    let bytes = BASE64.decode(&text[6..]).unwrap();
    let body = [&bytes[..bytes.len() - 4], more].concat();
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&body).to_le_bytes();
    let payload = BASE64.encode([&body[..], &checksum].concat());
    format!("MF{}{payload}", BASE64.encode(&(payload.len() as u32).to_be_bytes()[1..]))
}

#[test]
fn whoever_forfeits_loses_whatever_the_scores_and_two_make_a_draw() {
    let outcomes = [LEFT, [false, true], [true; 2], [false; 2]]
        .map(|sides| forfeited([600; 2], sides).outcome());
    assert_eq!(outcomes, [Some(Outcome::Won(1)), Some(Outcome::Won(0)), Some(Outcome::Draw), None]);
    let summary = forfeited([600; 2], [false, true]).summary();
    assert_ne!(summary.scores[0], summary.scores[1]);
    assert_eq!((summary.over, summary.forfeited), (true, vec![1]));
}

#[test]
fn play_past_the_tick_that_both_have_reached_is_discarded() {
    let level = forfeited([600; 2], LEFT);
    for ticks in [[601, 600], [600, 720], [720, 600]] {
        let uneven = forfeited(ticks, LEFT);
        assert_eq!(uneven.summary(), level.summary());
        assert_eq!(uneven.replay(two_people()), level.replay(two_people()));
    }
    let mut dropping = played_to([600; 2]);
    dropping.drop_at(1, 99.0).unwrap();
    dropping.forfeit(LEFT);
    assert_eq!(dropping.replay(two_people()), level.replay(two_people()));
}

#[test]
fn a_decided_match_cannot_be_forfeited_nor_its_replay_claim_that_it_was() {
    let mut twice = forfeited([60; 2], LEFT);
    twice.forfeit([false, true]);
    assert_eq!((twice.outcome(), twice.forfeited()), (Some(Outcome::Won(1)), LEFT));

    let mut played = finished_match(Format::Attack, Mode::Classic, [Policy::Blind; 2], 1);
    let summary = played.summary();
    played.forfeit([true; 2]);
    assert_eq!(played.summary(), summary);
    let claimed = MatchReplay { forfeited: LEFT, ..played.replay(two_people()).unwrap() };
    assert_eq!(claimed.play().err(), Some(ReplayError::Malformed));
}

#[test]
fn each_forfeit_comes_back_from_its_text_even_at_the_first_tick() {
    for (ticks, sides) in [([0, 0], LEFT), ([0, 120], [false, true]), ([640, 555], [true; 2])] {
        let played = forfeited(ticks, sides);
        let replay = played.replay(two_people()).unwrap();
        assert_eq!(text(&replay).parse(), Ok(Recording::Match(replay.clone().into())));
        assert_eq!(replay.play().unwrap().summary(), played.summary());
    }
}

#[test]
fn a_forfeits_replay_has_no_drop_that_the_forfeit_would_discard() {
    let mut replay = forfeited([600; 2], LEFT).replay(two_people()).unwrap();
    replay.inputs[1].push(drop_at(600, 250.0));
    assert_eq!(replay.play().err(), Some(ReplayError::Malformed));
    assert!(MatchReplay { forfeited: [false; 2], ..replay }.play().is_ok());
}

#[test]
fn a_forfeit_has_one_spelling() {
    let unfinished = text(&played_to([60; 2]).replay(two_people()).unwrap());
    let read = |flags: &[u8]| match extended(&unfinished, flags).parse()? {
        Recording::Match(replay) => Ok(replay.forfeited),
        other => panic!("{other:?}"),
    };
    assert_eq!(
        [read(&[]), read(&[1, 0]), read(&[1, 1])],
        [Ok([false; 2]), Ok(LEFT), Ok([true; 2])]
    );
    for flags in [&[0, 0][..], &[0], &[1], &[2, 0], &[1, 2], &[1, 0, 0]] {
        assert_eq!(read(flags), Err(ReplayError::Malformed), "{flags:?}");
    }
}

#[test]
fn a_drop_from_elsewhere_that_the_rules_refuse_is_not_made() {
    let mut played = new_match(Format::Duel, Mode::Classic, 1);
    let drops = [drop_at(0, 99.0), drop_at(29, 99.0), drop_at(31, 0.0)];
    (0..60).for_each(|_| assert!(played.step_side_with(0, &drops, &mut |_| {})));
    (0..60).for_each(|_| assert!(played.step_side_with(1, &[], &mut |_| {})));
    let replay = played.replay(two_people()).unwrap();
    assert_eq!(Vec::from_iter(replay.inputs[0].iter().map(|it| it.tick)), [0, 31]);
    // The one in the wall was moved clear of it, as in any game.
    assert_eq!(replay.play().unwrap().summary(), played.summary());
}

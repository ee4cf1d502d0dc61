//! Who wins a match, and that nothing but the inputs decides it.

use melonforge_game::{
    DELAY, Dice, Ending, Format, Match, MatchReplay, Mode, Outcome, Policy, Refusal,
};
use proptest::prelude::*;

use crate::boards::*;

fn formats() -> impl Strategy<Value = Format> {
    prop::sample::select(&Format::VERSUS[..])
}

fn modes() -> impl Strategy<Value = Mode> {
    prop::sample::select(&Mode::ALL[..])
}

fn policies() -> impl Strategy<Value = [Policy; 2]> {
    prop::array::uniform2(prop::sample::select(&[Policy::Blind, Policy::Greedy][..]))
}

/// Runs one side for up to `ticks`, with its recorded drops. Once those are used up it drops
/// whenever it can, as a player does who has not heard of the result yet.
fn run_side(played: &mut Match, replay: &MatchReplay, side: usize, ticks: u32) {
    for _ in 0..ticks {
        let tick = played.game(side).tick();
        let recorded = replay.inputs[side].iter().find(|input| input.tick == tick);
        let late = (tick >= replay.last_tick).then_some(100.0);
        _ = recorded
            .and_then(|input| input.action.x())
            .or(late)
            .map(|x| played.drop_at(side, x).is_ok());
        played.step_side(side, &mut |_| {});
    }
}

proptest! {
    #![proptest_config(seeded(9))]

    #[test]
    fn swapping_the_sides_swaps_the_result(format in formats(), mode in modes(), policies in policies(), seed: u64) {
        let played = finished_match(format, mode, policies, seed);
        let mut replay = played.replay(two_people()).unwrap();
        replay.inputs.reverse();
        let swapped = replay.play().unwrap();
        let (before, after) = (played.summary(), swapped.summary());
        prop_assert_eq!(after.winner, before.winner.map(|side| 1 - side));
        prop_assert_eq!((after.ticks, after.over), (before.ticks, true));
        for side in 0..2 {
            prop_assert_eq!(swapped.game(side).hash(), played.game(1 - side).hash());
        }
    }

    #[test]
    fn the_result_is_the_same_however_the_sides_are_delayed_and_batched(
        format in formats(), mode in modes(), policies in policies(), seed: u64, longest in 1..300u32,
    ) {
        let played = finished_match(format, mode, policies, seed);
        let replay = played.replay(two_people()).unwrap();
        let (mut again, mut dice) = (new_match(format, mode, seed), Dice::new(seed, 9));
        while again.outcome().is_none() {
            run_side(&mut again, &replay, dice.roll(2) as usize, 1 + dice.roll(longest));
            prop_assert!((0..2).all(|side| again.game(side).tick() <= again.tick() + DELAY));
        }
        prop_assert_eq!(again.summary(), played.summary());
        prop_assert_eq!(again.on_their_way_to(0), played.on_their_way_to(0));
        prop_assert_eq!(again.on_their_way_to(1), played.on_their_way_to(1));
        prop_assert_eq!(again.replay(two_people()), Some(replay));
    }
}

#[test]
fn a_side_runs_120_ticks_ahead_and_no_further() {
    let mut played = new_match(Format::Attack, Mode::Classic, 1);
    while played.step_side(1, &mut |_| {}) {}
    assert_eq!((played.game(1).tick(), played.tick()), (120, 0));
    played.step_side(0, &mut |_| {});
    assert!(played.can_step(1) && played.tick() == 1);
}

#[test]
fn play_past_the_deciding_tick_is_discarded_and_later_drops_are_refused() {
    let played = finished_match(Format::Attack, Mode::Classic, [Policy::Blind, Policy::Greedy], 1);
    let replay = played.replay(two_people()).unwrap();
    let mut again = new_match(Format::Attack, Mode::Classic, 1);
    let mut furthest = 0;
    while again.outcome().is_none() {
        run_side(&mut again, &replay, 1, 200);
        furthest = again.game(1).tick();
        run_side(&mut again, &replay, 0, 1);
    }
    assert_eq!(furthest, played.tick() + 119);
    assert_eq!((again.summary(), again.outcome()), (played.summary(), Some(Outcome::Won(1))));
    assert_eq!(again.drop_at(1, 200.0), Err(Refusal::Over));
}

#[test]
fn two_who_play_alike_draw() {
    for format in Format::VERSUS {
        let mut played = new_match(format, Mode::Classic, 4);
        while played.outcome().is_none() {
            let x = (played.tick() * 7 % 420) as f32;
            (0..2).for_each(|side| _ = played.drop_at(side, x));
            played.step(&mut |_, _| {});
        }
        assert_eq!(played.outcome(), Some(Outcome::Draw), "{format}");
        assert_eq!(played.game(0).hash(), played.game(1).hash());
    }
}

#[test]
fn a_sprint_runs_its_two_minutes_after_one_has_overflowed_whose_score_then_stands() {
    let played = finished_match(Format::Sprint, Mode::Classic, [Policy::Blind, Policy::Sprout], 1);
    let (hasty, slow) = (played.game(0), played.game(1));
    assert_eq!((hasty.ending(), slow.ending()), (Some(Ending::Lost), Some(Ending::TimeLimit)));
    assert!(hasty.tick() < 7_200 && hasty.score() > slow.score());
    assert_eq!((played.tick(), played.outcome()), (7_200, Some(Outcome::Won(0))));
}

#[test]
fn a_duel_ends_in_each_of_its_three_ways() {
    let (mut while_behind, mut passed, mut both_out) = (0, 0, 0);
    for seed in 0..8 {
        let other = if seed % 2 == 0 { Policy::Blind } else { Policy::Greedy };
        let played = finished_match(Format::Duel, Mode::Classic, [Policy::Blind, other], seed);
        let winner = played.outcome().unwrap().winner().unwrap();
        let (won, lost) = (played.game(winner), played.game(1 - winner));
        assert!(won.score() > lost.score() && lost.ending() == Some(Ending::Lost));
        match won.ending() {
            Some(_) => both_out += 1,
            None if lost.tick() == played.tick() => while_behind += 1,
            None => {
                let replay = played.replay(two_people()).unwrap();
                let mut before = replay.start().unwrap();
                while before.tick() + 1 < played.tick() {
                    replay.advance(&mut before, &mut |_, _| {}).unwrap();
                }
                assert!(
                    before.game(winner).score() <= lost.score(),
                    "it ends as the score is passed"
                );
                passed += 1;
            }
        }
    }
    assert!(while_behind > 0 && passed > 0 && both_out > 0, "{while_behind} {passed} {both_out}");
}

#[test]
fn the_first_to_overflow_loses_an_attack_whatever_the_scores() {
    let was_ahead = |seed| {
        let played =
            finished_match(Format::Attack, Mode::Classic, [Policy::Blind, Policy::Sprout], seed);
        let winner = played.outcome().unwrap().winner().unwrap();
        let (won, lost) = (played.game(winner), played.game(1 - winner));
        assert_eq!((won.ending(), lost.ending()), (None, Some(Ending::Lost)));
        lost.score() > won.score()
    };
    assert!((1..10).any(was_ahead));
}

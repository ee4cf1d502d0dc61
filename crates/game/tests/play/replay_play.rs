//! A replay plays back exactly, and only if every input was legal.

use melonforge_game::{
    Action, Autoplayer, Game, Input, Mode, Origin, Part, PlayerId, Policy, Refusal, Replay,
    ReplayError, Ruleset, Shapes,
};

use crate::boards::*;

const MIDDLE: Action = Action::Drop { x: 210 * 64 };

fn replay_of(inputs: &[(u32, Action)], last_tick: u32) -> Replay {
    let inputs = inputs.iter().map(|&(tick, action)| Input { tick, action }).collect();
    Replay { inputs, last_tick, ..empty(Mode::Classic).replay().unwrap() }
}

#[track_caller]
fn assert_refused(replay: &Replay, expected: ReplayError) {
    let played = replay.to_string().parse::<Replay>().and_then(|replay| replay.play());
    assert_eq!(played.err(), Some(expected));
}

#[test]
fn a_resumed_game_goes_on_exactly_as_the_original() {
    let mut original = empty(Mode::Tumble);
    for drop in 0..12 {
        original.drop_at(40.0 + 29.3 * drop as f32).unwrap();
        run(&mut original, 37);
    }
    let mut resumed = original.replay().unwrap().play().unwrap();
    for game in [&mut original, &mut resumed] {
        game.drop_at(123.4).unwrap();
        run(game, 200);
    }
    assert_eq!(resumed.summary(), original.summary());
    assert_eq!(resumed.replay(), original.replay());
}

#[test]
fn a_game_with_a_revive_plays_back() {
    // With small fruit the box holds enough to earn a coin.
    let small =
        Shapes::new(std::array::from_fn(|_| vec![Part { radius: 750, ..Part::WHOLE }])).unwrap();
    let mut game = Game::with_shapes(Mode::Tumble.rules(), Origin::Free { seed: 1 }, small);
    Autoplayer::new(Policy::Greedy, 1).finish(&mut game);
    assert!(game.replay().unwrap().inputs.iter().any(|input| input.action == Action::Revive));
    assert_eq!(game.replay().unwrap().play().unwrap().summary(), game.summary());
}

#[test]
fn moving_one_drop_by_one_64th_px_changes_the_hash() {
    let hash = |x| replay_of(&[(0, Action::Drop { x })], 100).play().unwrap().hash();
    assert_ne!(hash(9_000), hash(9_001));
}

#[test]
fn every_origin_survives_the_text() {
    let player = PlayerId::from_secret("a secret");
    for origin in [
        Origin::Free { seed: u64::MAX },
        Origin::Owned { player, nonce: 7 },
        Origin::Daily { day: 20_812, player, nonce: 7 },
    ] {
        let text = Game::new(Mode::Tumble.rules(), origin).replay().unwrap().to_string();
        assert_eq!(text.parse::<Replay>().unwrap().origin, origin);
    }
}

#[test]
fn shapes_travel_only_when_they_are_not_built_in() {
    for mode in Mode::ALL {
        assert_eq!(game_with(mode.rules(), 1).replay().unwrap().shapes, None);
    }
    let round = Shapes::built_in(Mode::Classic);
    assert_eq!(empty(Mode::Tumble).replay().unwrap().shapes, Some(round));
    let game = Game::with_shapes(Mode::Tumble.rules(), Origin::Free { seed: 1 }, boomerangs());
    assert_eq!(
        game.replay().unwrap().to_string().parse::<Replay>().unwrap().shapes,
        Some(boomerangs())
    );
}

#[test]
fn a_game_has_no_replay_after_place() {
    let mut game = empty(Mode::Classic);
    place(&mut game, 0, 100.0, 100.0);
    game.drop_at(300.0).unwrap();
    assert_eq!(game.replay(), None);
}

#[test]
fn illegal_inputs_are_refused_with_their_tick() {
    let illegal = |tick, cause| ReplayError::IllegalInput { tick, cause };
    assert_refused(&replay_of(&[(5, MIDDLE), (34, MIDDLE)], 40), illegal(34, Refusal::Cooldown));
    assert_refused(&replay_of(&[(5, Action::Revive)], 40), illegal(5, Refusal::NotLost));
    assert_refused(
        &replay_of(&[(5, Action::Drop { x: 64 })], 40),
        ReplayError::DropInWall { tick: 5 },
    );
    assert_refused(
        &replay_of(&[(5, MIDDLE)], 606),
        ReplayError::UnreachableTick { stopped: 605, wanted: 606 },
    );
    assert_refused(&replay_of(&[(50, MIDDLE), (10, MIDDLE)], 60), ReplayError::Malformed);
}

#[test]
fn a_replay_cannot_go_on_after_its_game_ended() {
    let mut replay = finished(Mode::Classic, Policy::Random, 1).replay().unwrap();
    let ended = replay.last_tick;
    replay.last_tick += 1;
    assert_refused(&replay, ReplayError::PastTheEnd { ended, wanted: ended + 1 });
}

#[test]
fn more_than_10000_drops_or_432000_ticks_is_refused_unplayed() {
    assert_refused(
        &replay_of(&vec![(0, MIDDLE); 10_001], 0),
        ReplayError::TooManyDrops { limit: 10_000 },
    );
    assert_refused(&replay_of(&[], 432_001), ReplayError::TooManyTicks { limit: 432_000 });
    assert!(replay_of(&vec![(0, MIDDLE); 10_000], 432_000).start().is_ok());
}

#[test]
fn the_longest_game_fits_the_size_limit() {
    let drops: Vec<_> = (0..10_000).map(|drop| (drop * 43, Action::Drop { x: 25_000 })).collect();
    let replay = Replay { shapes: Some(boomerangs()), ..replay_of(&drops, 432_000) };
    assert_eq!(replay.to_string().parse(), Ok(replay));
}

#[test]
fn an_unknown_rules_version_is_refused() {
    assert_refused(
        &Replay { ruleset: Ruleset::endless(Mode::Classic, 2), ..replay_of(&[], 0) },
        ReplayError::UnknownRules(2),
    );
}

#[test]
fn playing_a_tick_at_a_time_gives_the_games_events_and_a_clone_is_a_bookmark() {
    let (mut game, mut live) = (game_with(Mode::Tumble.rules(), 3), Vec::new());
    let mut player = Autoplayer::new(Policy::Greedy, 3);
    while player.advance(&mut game, |&event| live.push(event)) {}
    let replay = game.replay().unwrap();

    let (mut again, mut seen, mut bookmark) = (replay.start().unwrap(), Vec::new(), None);
    while replay.advance(&mut again, &mut |event| seen.push(event)).unwrap() {
        if again.tick() == 3_000 {
            bookmark = Some(again.clone());
        }
    }
    assert_eq!(seen, live);
    let mut bookmark = bookmark.unwrap();
    while replay.advance(&mut bookmark, &mut |_| {}).unwrap() {}
    assert_eq!(bookmark.summary(), game.summary());
    assert_eq!(replay.advance(&mut bookmark, &mut |_| panic!("nothing is left")), Ok(false));
}

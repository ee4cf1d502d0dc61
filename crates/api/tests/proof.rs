//! The default work limit must never refuse a game that a person could play.

use melonforge_api::{Flaw, WORK_LIMIT, prove};
use melonforge_game::{Autoplayer, Game, Mode, Origin, Policy};

fn finished(mode: Mode, seed: u64) -> Game {
    let mut game = Game::new(mode.rules(), Origin::Free { seed });
    Autoplayer::new(Policy::Random, seed).finish(&mut game);
    game
}

#[test]
fn two_hours_at_twice_the_work_of_a_careless_game_are_within_the_limit() {
    for (mode, seed) in Mode::ALL.into_iter().flat_map(|mode| [1, 2, 3].map(|seed| (mode, seed))) {
        let game = finished(mode, seed);
        let per_tick = game.work() / u64::from(game.tick());
        let two_hours = 2 * per_tick * u64::from(mode.rules().max_ticks);
        assert!((WORK_LIMIT / 10..WORK_LIMIT).contains(&two_hours), "{mode} {seed}: {two_hours}");
    }
}

#[test]
fn a_replay_costs_exactly_what_its_game_did() {
    let game = finished(Mode::Tumble, 1);
    let (replay, cost) = (game.replay().unwrap(), game.work());
    let within = |limit| prove(&replay, &mut |work| work <= limit).map(|game| game.score());
    assert_eq!([cost, cost - 1].map(within), [Ok(game.score()), Err(Flaw::Abandoned)]);
}

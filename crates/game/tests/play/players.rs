//! What a player is shown, and the players that come with the game.

use melonforge_game::{Autoplayer, Format, Game, Mode, Policy, Tier};

use crate::boards::*;

/// The first four fruit of a game.
fn queue(seed: u64) -> Vec<Tier> {
    let mut game = game_with(Mode::Classic.rules(), seed);
    let mut take = |_| {
        let held = game.held();
        game.drop_at(210.0).unwrap();
        run(&mut game, 30);
        held
    };
    (0..4).map(&mut take).collect()
}

/// All that a trial tells of a game, however hard it is pressed.
fn findings(game: &Game) -> String {
    let (mut trial, mut found) = (game.view().trial(), String::new());
    for _ in 0..5 {
        let dropped = trial.drop_at(100.0);
        trial.run(500);
        trial = trial.view().trial();
        let view = trial.view();
        let fruit: Vec<_> = view.fruits().collect();
        found += &format!(
            "{dropped} {:?} {:?} {:?} {fruit:?}",
            view.held(),
            view.next(),
            view.landing(0.0)
        );
    }
    found
}

#[test]
fn games_that_differ_only_in_later_fruit_look_the_same_to_a_player() {
    let first = queue(0);
    let differs_later = |seed: &u64| {
        let other = queue(*seed);
        other[..2] == first[..2] && other[2] != first[2] && other[3] != first[3]
    };
    let seed = (1..).find(differs_later).unwrap();
    for format in Format::ALL {
        let games = [0, seed].map(|seed| game_with(Mode::Classic.rules().in_format(format), seed));
        assert_eq!(findings(&games[0]), findings(&games[1]));
        let [one, other] = games.map(|game| Policy::Search.player(1).choose(game.view()));
        assert_eq!(one, other);
    }
}

#[test]
fn a_trial_foretells_the_two_known_drops_exactly_and_allows_no_third() {
    let mut game = game_with(Mode::Tumble.rules(), 5);
    let mut trial = game.view().trial();
    for x in [200.0, 215.0] {
        assert!(trial.drop_at(x) && game.drop_at(x).is_ok());
        trial.run(90);
        run(&mut game, 90);
    }
    let foretold: Vec<_> = trial.view().fruits().map(|(_, body)| body.position()).collect();
    assert_eq!(foretold, positions(&game));
    assert_eq!((trial.view().held(), trial.drop_at(100.0)), (None, false));
}

#[test]
fn search_keeps_a_smaller_pile_than_greedy_play() {
    // Summed over every tick, since one chain can empty either board at any single moment.
    let fruit_kept = |policy| {
        let mut game = game_with(Mode::Classic.rules(), 1);
        let (mut player, mut sum) = (Autoplayer::new(policy, 1), 0);
        while game.drops() < 40 && player.advance(&mut game, |_| {}) {
            sum += game.fruits().len();
        }
        sum
    };
    let [search, greedy] = [Policy::Search, Policy::Greedy].map(fruit_kept);
    assert!(search < greedy, "{search} against {greedy}");
}

//! Revive coins.

use melonforge_game::{Event, Game, Losing, Mode, Refusal, Rules};

use crate::boards::*;

/// Scores a pair of tier 10, which leaves the board empty.
fn clear_a_pair(game: &mut Game) {
    place_pair(game, 10);
    game.step();
}

#[test]
fn tumble_gives_a_coin_at_2000_4000_and_6000_points() {
    let mut game = round_game(Rules { coin_for_largest_pair: false, ..Mode::Tumble.rules() }, 1);
    let mut earned_at = vec![];
    while game.score() < 10_000 {
        place_pair(&mut game, 10);
        if game.step().contains(&Event::CoinEarned) {
            earned_at.push(game.score());
        }
    }
    assert_eq!((earned_at, game.coins()), (vec![2_000, 4_000, 6_000], 3));
    assert_eq!(empty(Mode::Tumble).coins(), 0, "coins are for one game only");
}

#[test]
fn one_merge_can_earn_both_kinds_of_coin() {
    let mut game = empty(Mode::Tumble);
    (0..4).for_each(|_| clear_a_pair(&mut game));
    assert_eq!((game.score(), game.coins()), (2_000, 5));
}

#[test]
fn classic_has_no_coins() {
    let mut game = empty(Mode::Classic);
    (0..40).for_each(|_| clear_a_pair(&mut game));
    assert_eq!((game.score(), game.coins()), (6_640, 0));
    place_tower(&mut game, 8);
    run_out(&mut game);
    assert_eq!(game.revive(), Err(Refusal::NoCoin));
}

#[test]
fn a_revive_costs_a_coin_and_takes_all_above_the_line() {
    let mut game = empty(Mode::Tumble);
    clear_a_pair(&mut game);
    assert_eq!(game.revive(), Err(Refusal::NotLost));
    place_tower(&mut game, 4);
    place(&mut game, 0, 210.0, 113.0);
    run_out(&mut game);

    let events = game.revive().unwrap();
    assert!(matches!(events, [Event::Removed { .. }, Event::Removed { .. }, Event::Revived]));
    assert_eq!((tiers(&game), game.score(), game.coins()), (vec![10, 9], 500, 0));
    assert_eq!((game.ending(), game.danger()), (None, 0.0));

    place(&mut game, 4, 210.0, 178.0);
    run_out(&mut game);
    assert_eq!(game.revive(), Err(Refusal::NoCoin));
}

#[test]
fn a_revive_resets_the_timers_of_the_fruit_that_stays() {
    // With no limit on speed, a falling fruit takes a timer down with it past the line.
    let losing = Losing::SettledAboveLine { speed: f32::MAX };
    let mut game = round_game(Rules { losing, ..Mode::Tumble.rules() }, 1);
    clear_a_pair(&mut game);
    place_tower(&mut game, 4);
    run(&mut game, 50);
    place(&mut game, 0, 40.0, -317.0);
    place(&mut game, 0, 40.0, -283.0);
    run_out(&mut game);
    assert!(game.fruits().last().unwrap().0.danger > 20);
    game.revive().unwrap();
    assert_eq!((tiers(&game), game.danger()), (vec![10, 9, 1], 0.0));
}

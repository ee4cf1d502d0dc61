//! The two ways to lose.

use melonforge_game::{Autoplayer, Ending, Event, Fruit, Game, Mode, Policy, Refusal};

use crate::boards::*;

/// The tick at which the game is lost if left alone.
fn loss(mut game: Game) -> Option<u32> {
    let tick = run_out(&mut game);
    (game.ending() == Some(Ending::Lost)).then_some(tick)
}

fn floating_at(mode: Mode, y: f32) -> Game {
    let mut game = weightless(mode);
    place(&mut game, 0, 210.0, y);
    game
}

#[test]
fn classic_is_lost_when_a_centre_stays_above_the_line_for_90_ticks() {
    assert_eq!(loss(floating_at(Mode::Classic, 141.9)), Some(90));
    assert_eq!(loss(floating_at(Mode::Classic, 142.1)), None);
}

#[test]
fn classic_exempts_a_fruit_for_72_ticks_after_its_drop() {
    let mut game = weightless(Mode::Classic);
    game.drop_at(210.0).unwrap();
    assert_eq!(loss(game), Some(72 + 90));
}

#[test]
fn classic_starts_a_timer_again_when_the_centre_dips() {
    let mut game = empty(Mode::Classic);
    place(&mut game, 0, 210.0, 0.0);
    run(&mut game, 19);
    assert_eq!(game.danger(), 19.0 / 90.0);
    game.step();
    assert_eq!(game.danger(), 0.0);
}

#[test]
fn classic_is_lost_at_once_when_a_fruit_is_wholly_above_the_top() {
    assert_eq!(loss(floating_at(Mode::Classic, -17.1)), Some(1));
    assert_eq!(loss(floating_at(Mode::Classic, -16.9)), Some(90));
}

#[test]
fn tumble_is_lost_when_a_landed_fruits_top_is_above_the_line_past_90_ticks() {
    for (mode, crown, expected) in
        [(Mode::Tumble, 4, Some(91)), (Mode::Tumble, 3, None), (Mode::Classic, 4, None)]
    {
        let mut game = empty(mode);
        place_tower(&mut game, crown);
        assert_eq!(loss(game), expected, "{mode} {crown}");
    }
}

#[test]
fn in_tumble_nothing_else_loses() {
    assert_eq!(loss(floating_at(Mode::Tumble, 100.0)), None, "it has not landed");
    assert_eq!(loss(floating_at(Mode::Tumble, -300.0)), None);
}

#[test]
fn a_tumble_timer_rises_under_140_px_per_second_and_otherwise_falls_twice_as_fast() {
    let (mut rose, mut fell_while_fast, mut fell_below) = (0, 0, 0);
    for seed in 0..4 {
        let (mut game, mut player) =
            (game_with(Mode::Tumble.rules(), seed), Autoplayer::new(Policy::Random, seed));
        while game.ending().is_none() {
            let before: Vec<Fruit> = game.fruits().map(|(fruit, _)| *fruit).collect();
            player.advance(&mut game, |_| {});
            for (fruit, body) in game.fruits() {
                let timer =
                    before.iter().find(|old| old.id == fruit.id).map_or(0, |old| old.danger);
                let above = body.position().y - fruit.tier.radius() < 142.0;
                if fruit.landed && above && body.velocity().length() < 140.0 {
                    assert_eq!(fruit.danger, timer + 1);
                    rose += 1;
                } else {
                    assert_eq!(fruit.danger, timer.saturating_sub(2));
                    *if above { &mut fell_while_fast } else { &mut fell_below } +=
                        u32::from(timer > 2);
                }
            }
        }
    }
    assert!(rose > 0 && fell_while_fast > 0 && fell_below > 0);
}

#[test]
fn a_jammed_pile_is_lost_however_fast_the_player_drops() {
    for mode in Mode::ALL {
        for (seed, x) in [(1, 0.0), (2, 210.0), (3, 420.0)] {
            let mut game = game_with(mode.rules(), seed);
            let mut jammed_drops = 0;
            while game.ending().is_none() {
                let jammed = game.landing(x).y <= 74.0;
                jammed_drops += u32::from(game.drop_at(x).is_ok() && jammed);
                game.step();
            }
            assert_eq!(game.ending(), Some(Ending::Lost));
            assert!(jammed_drops < 30, "{mode} at {x}: {jammed_drops} drops into a full box");
        }
    }
}

#[test]
fn a_pile_that_sleeps_above_the_line_is_lost() {
    for mode in Mode::ALL {
        let mut game = empty(mode);
        place_tower(&mut game, 8);
        run(&mut game, 80);
        assert!(game.fruits().all(|(_, body)| body.is_asleep()));
        assert!(loss(game).is_some());
    }
}

#[test]
fn a_lost_game_says_so_once_and_then_takes_no_drop_and_no_tick() {
    let mut game = floating_at(Mode::Classic, 100.0);
    assert_eq!(run(&mut game, 200), [Event::Ended(Ending::Lost)]);
    assert_eq!(game.drop_at(100.0), Err(Refusal::Over));
    assert_eq!(game.tick(), 90);
}

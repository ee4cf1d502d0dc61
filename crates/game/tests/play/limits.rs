//! Waiting for an idle player, the limits on an outline, and the longest game.

use melonforge_game::{Ending, Mode, Part, Refusal, Rules, Shapes, Tier};

use crate::boards::*;

#[test]
fn the_game_waits_600_ticks_after_the_last_drop_and_goes_on_at_the_next() {
    for mode in Mode::ALL {
        let mut game = empty(mode);
        run(&mut game, 100);
        game.drop_at(100.0).unwrap();
        run(&mut game, 5_000);
        assert_eq!((game.tick(), game.ending()), (700, None));
        game.drop_at(350.0).unwrap();
        assert_eq!(run_out(&mut game), 1_300);
    }
}

#[test]
fn a_merge_and_a_revive_each_put_off_the_wait() {
    let mut game = empty(Mode::Tumble);
    place(&mut game, 10, 210.0, 566.0);
    place(&mut game, 10, 210.0, 280.0);
    while game.score() == 0 {
        game.step();
    }
    assert!(game.tick() > 5);
    assert_eq!(game.tick() + 600, run_out(&mut game));

    place_tower(&mut game, 4);
    let lost_at = run_out(&mut game);
    game.revive().unwrap();
    assert_eq!(run_out(&mut game), lost_at + 600);
}

#[test]
fn the_game_does_not_wait_while_a_danger_timer_runs() {
    let mut game = round_game(Rules { danger_limit: 900, ..Mode::Tumble.rules() }, 1);
    place_tower(&mut game, 4);
    assert_eq!((run_out(&mut game), game.ending()), (900, Some(Ending::Lost)));
}

#[test]
fn an_outline_may_reach_each_of_its_limits_but_not_pass_it() {
    let circle = |y, radius| Part { x: 0, y, radius };
    for (at_limit, past_it) in [
        (vec![Part::WHOLE; 16], vec![Part::WHOLE; 17]),
        (vec![Part::WHOLE, circle(0, 20)], vec![Part::WHOLE, circle(0, 19)]),
        (vec![circle(-226, 900)], vec![circle(-227, 900)]),
        (vec![circle(0, 259)], vec![circle(0, 258)]),
    ] {
        assert_eq!(Shapes::check(Tier::SMALLEST, &at_limit), Ok(()));
        assert!(Shapes::check(Tier::SMALLEST, &past_it).is_err(), "{past_it:?}");
    }
}

#[test]
fn a_game_ends_at_10000_drops() {
    for mode in Mode::ALL {
        assert_eq!(mode.rules().max_drops, 10_000);
        // No box holds that many, so the ending itself is shown with a lower limit.
        let mut game = game_with(Rules { cooldown: 0, max_drops: 3, ..mode.rules() }, 1);
        while game.drop_at(210.0).is_ok() {}
        assert_eq!((game.drops(), game.ending()), (3, Some(Ending::DropLimit)));
        assert_eq!(game.revive(), Err(Refusal::Over));
    }
}

#[test]
fn a_game_ends_at_432000_ticks() {
    for mode in Mode::ALL {
        let mut game = game_with(Rules { idle_after: u32::MAX, ..mode.rules() }, 1);
        assert_eq!((run_out(&mut game), game.ending()), (432_000, Some(Ending::TimeLimit)));
        assert_eq!(game.revive(), Err(Refusal::Over));
    }
}

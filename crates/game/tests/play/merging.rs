//! Merging and scoring.

use melonforge_game::{Event, Mode, Vec2};

use crate::boards::*;

#[test]
fn a_pair_becomes_the_next_tier_and_scores_1_to_55() {
    for mode in Mode::ALL {
        for (number, points) in (0..).zip([1, 3, 6, 10, 15, 21, 28, 36, 45, 55]) {
            let mut game = empty(mode);
            place_pair(&mut game, number);
            game.step();
            assert_eq!((tiers(&game), game.score()), (vec![number + 1], points));
        }
    }
}

#[test]
fn two_of_tier_10_vanish_for_66_plus_100_in_classic_and_500_and_a_coin_in_tumble() {
    for (mode, score, coins) in [(Mode::Classic, 66 + 100, 0), (Mode::Tumble, 500, 1)] {
        let mut game = empty(mode);
        place_pair(&mut game, 10);
        assert!(matches!(game.step()[0], Event::Cleared { points, .. } if points == score));
        assert_eq!((tiers(&game), game.score(), game.coins()), (vec![], score, coins));
    }
}

#[test]
fn like_fruit_merges_within_0_8_px_and_unlike_fruit_never() {
    for (other, gap, left) in [(0, 0.75, vec![1]), (0, 0.85, vec![0, 0]), (1, 0.0, vec![0, 1])] {
        let mut game = weightless(Mode::Classic);
        place(&mut game, 0, 100.0, 400.0);
        place(&mut game, other, 117.0 + gap + tier(other).radius(), 400.0);
        run(&mut game, 60);
        assert_eq!(tiers(&game), left, "gap {gap}");
    }
}

#[test]
fn a_sleeping_fruit_merges() {
    for mode in Mode::ALL {
        let mut game = holding(mode, 2);
        place(&mut game, 2, 200.0, 659.0);
        run(&mut game, 120);
        assert!(game.fruits().all(|(_, body)| body.is_asleep()));
        game.drop_at(240.0).unwrap();
        run(&mut game, 45);
        assert_eq!(tiers(&game), [3], "{mode}");
    }
}

#[test]
fn three_touching_give_one_merged_and_one_left() {
    let mut game = weightless(Mode::Classic);
    for (x, y) in [(200.0, 400.0), (234.0, 400.0), (217.0, 429.4)] {
        place(&mut game, 0, x, y);
    }
    run(&mut game, 60);
    assert_eq!((tiers(&game), game.score()), (vec![0, 1], 1));
}

#[test]
fn a_fruit_born_touching_its_like_merges_in_the_next_tick() {
    // On the floor the new fruit has no room, so it is born too small to reach its like.
    let mut game = empty(Mode::Classic);
    place(&mut game, 1, 200.0, 627.0);
    place(&mut game, 0, 183.0, 673.0);
    place(&mut game, 0, 217.0, 673.0);
    game.step();
    assert_eq!(tiers(&game), [1, 1]);
    game.step();
    assert_eq!((tiers(&game), game.score()), (vec![2], 1 + 3));
}

#[test]
fn a_merged_fruit_is_born_between_its_parents_landed_and_with_no_timer() {
    let mut game = weightless(Mode::Classic);
    place(&mut game, 3, 100.0, 100.0);
    run(&mut game, 50);
    place(&mut game, 3, 178.0, 100.0);
    game.step();
    let (fruit, body) = game.fruits().next().unwrap();
    assert_eq!(body.position(), Vec2::new(139.0, 100.0));
    // It is above the line with no exemption, so its own first tick counts at once.
    assert_eq!((fruit.landed, fruit.danger), (true, 1));
}

#[test]
fn a_merge_beside_small_fruit_does_not_fire_them_out() {
    for mode in Mode::ALL {
        for number in 4..=8 {
            let (mut game, radius) = (empty(mode), tier(number).radius());
            // A cherry lies in the hollow under the pair and a strawberry in the one above it.
            let hollow = |small: f32| (small * small + 2.0 * small * radius).sqrt();
            place(&mut game, 0, 210.0, 673.0);
            let y = f32::min(673.0 - hollow(17.0), 690.0 - radius);
            place(&mut game, 1, 210.0, y - hollow(23.0));
            place(&mut game, number, 210.0 - radius, y);
            place(&mut game, number, 210.0 + radius, y);
            // Sitting on the merged fruit, which may itself sit on the cherry, is as high as need be.
            let highest_seat = 690.0 - 34.0 - 2.0 * tier(number + 1).radius() - 23.0;
            for _ in 0..120 {
                game.step();
                for (_, body) in game.fruits() {
                    assert!(body.position().y > highest_seat - 15.0, "{mode} {number}: {body:?}");
                    assert!(body.velocity().y > -250.0, "{mode} {number}: {body:?}");
                }
            }
            assert_eq!(tiers(&game), [0, 1, number + 1]);
        }
    }
}

#[test]
fn a_like_fruit_passes_through_the_held_one() {
    for mode in Mode::ALL {
        let mut game = empty(mode);
        let held = game.held().number();
        place(&mut game, held, 210.0, 20.0);
        let events = run(&mut game, 25);
        assert_eq!((events, tiers(&game), game.held().number()), (vec![], vec![held], held));
        assert_eq!(positions(&game)[0].x, 210.0);
        assert!(positions(&game)[0].y > 200.0);
    }
}

#[test]
fn a_fruit_lands_on_the_floor_or_a_fruit_but_not_on_a_wall() {
    let landed = |game: &melonforge_game::Game| game.fruits().last().unwrap().0.landed;
    for under in [None, Some(6)] {
        let mut game = holding(Mode::Tumble, 0);
        if let Some(number) = under {
            place(&mut game, number, 79.0, 621.0);
        }
        game.drop_at(0.0).unwrap();
        run(&mut game, 30);
        assert!(!landed(&game));
        run(&mut game, 12);
        assert!(landed(&game));
    }
}

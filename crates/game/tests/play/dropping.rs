//! The board, the queue and the drop.

use melonforge_game::{Event, Game, Mode, Origin, PlayerId, Refusal, Rules, Tier, Vec2, board};

use crate::boards::*;

#[test]
fn the_board_is_420_by_700_with_10_px_walls_and_the_line_at_142() {
    assert_eq!((board::WIDTH, board::HEIGHT, board::DANGER_Y), (420.0, 700.0, 142.0));
    for mode in Mode::ALL {
        for (aim, x) in [(-50.0, 27.0), (1e9, 393.0)] {
            let mut game = holding(mode, 0);
            game.drop_at(aim).unwrap();
            assert_eq!(positions(&game), [Vec2::new(x, 74.0)]);
            run(&mut game, 300);
            assert!((positions(&game)[0] - Vec2::new(x, 673.0)).length() < 0.2);
        }
    }
}

#[test]
fn classic_fruit_are_circles_with_radii_from_17_to_124() {
    let radii = [17.0, 23.0, 31.0, 39.0, 48.0, 58.0, 69.0, 81.0, 94.0, 108.0, 124.0];
    assert_eq!(Tier::all().map(Tier::radius).collect::<Vec<_>>(), radii);
    for (number, radius) in (0..).zip(radii) {
        let mut game = game_with(Mode::Classic.rules(), 1);
        place(&mut game, number, 210.0, 400.0);
        let circles: Vec<_> = game.fruits().flat_map(|(_, body)| body.circles()).collect();
        assert_eq!(circles.iter().map(|circle| circle.radius).collect::<Vec<_>>(), [radius]);
    }
}

#[test]
fn each_mode_has_its_own_fruit() {
    assert_eq!(
        Mode::Classic.rules().fruit_names.join(", "),
        "cherry, strawberry, grape, orange, persimmon, apple, pear, peach, pineapple, melon, watermelon"
    );
    assert_eq!(
        Mode::Tumble.rules().fruit_names.join(", "),
        "grape, cherry, orange, lemon, kiwi, tomato, peach, pineapple, coconut, half frog, frog god"
    );
}

#[test]
fn gravity_is_2600_at_60_ticks_a_second() {
    for mode in Mode::ALL {
        let mut game = empty(mode);
        game.drop_at(210.0).unwrap();
        run(&mut game, 30);
        let speed = game.fruits().next().unwrap().1.velocity().y;
        assert!((speed - 2600.0 * 30.0 / 60.0).abs() < 0.1, "{speed}");
    }
}

/// The share of its speed that a cherry dropped at the middle keeps after its first impact.
fn bounce(mut game: Game) -> f32 {
    game.drop_at(210.0).unwrap();
    loop {
        if let Some(&Event::Impact { speed, .. }) = game.step().first() {
            let (_, body) = game.fruits().last().unwrap();
            return -body.velocity().y / speed;
        }
    }
}

#[test]
fn classic_bounces_by_0_15_and_tumble_by_0_38_on_fruit_and_0_45_on_the_floor() {
    for (mode, on_fruit, on_floor) in [(Mode::Classic, 0.15, 0.15), (Mode::Tumble, 0.38, 0.45)] {
        let mut game = holding(mode, 0);
        // Gravity takes back up to 0.02 in the rest of the tick.
        assert!((on_floor - 0.02..=on_floor + 0.001).contains(&bounce(game.clone())), "{mode}");
        place(&mut game, 5, 210.0, 632.0);
        assert!((on_fruit - 0.02..=on_fruit + 0.001).contains(&bounce(game)), "{mode}");
    }
}

#[test]
fn tiers_0_to_4_spawn_by_each_modes_weights() {
    for (mode, weights) in [
        (Mode::Classic, [0.30, 0.26, 0.20, 0.14, 0.10]),
        (Mode::Tumble, [0.28, 0.24, 0.20, 0.16, 0.12]),
    ] {
        let mut counts = [0.0; 5];
        for seed in 0..2500 {
            let mut game = game_with(Rules { cooldown: 0, ..mode.rules() }, seed);
            for _ in 0..20 {
                counts[game.held().index()] += 1.0;
                game.drop_at(210.0).unwrap();
            }
        }
        for (count, weight) in counts.into_iter().zip(weights) {
            assert!(f64::abs(count / 50_000.0 - weight) < 0.006, "{mode}: {counts:?}");
        }
    }
}

#[test]
fn the_next_fruit_becomes_the_held_one() {
    let mut game = empty(Mode::Classic);
    for _ in 0..10 {
        let (held, next) = (game.held(), game.next());
        assert!(
            matches!(game.drop_at(100.0).unwrap(), [Event::Dropped { tier, .. }] if *tier == held)
        );
        assert_eq!(game.held(), next);
        run(&mut game, 30);
    }
}

#[test]
fn the_cooldown_is_30_ticks_in_classic_and_22_in_tumble() {
    for (mode, cooldown) in [(Mode::Classic, 30), (Mode::Tumble, 22)] {
        let mut game = empty(mode);
        game.drop_at(100.0).unwrap();
        run(&mut game, cooldown - 1);
        let before = game.hash();
        assert_eq!(game.drop_at(300.0), Err(Refusal::Cooldown));
        assert_eq!(game.hash(), before);
        game.step();
        assert!(game.drop_at(300.0).is_ok());
    }
}

#[test]
fn a_drop_is_on_a_grid_of_one_64th_px_and_must_be_a_number() {
    let mut game = empty(Mode::Classic);
    for x in [f32::NAN, f32::INFINITY] {
        assert_eq!(game.drop_at(x), Err(Refusal::BadPosition));
        assert_eq!(game.place(tier(0), Vec2::new(100.0, x)), Err(Refusal::BadPosition));
    }
    game.drop_at(100.02).unwrap();
    assert_eq!(positions(&game)[0].x, 100.0 + 1.0 / 64.0);
}

#[test]
fn an_outline_is_released_clear_of_the_walls() {
    for x in [0.0, 420.0] {
        let mut game =
            Game::with_shapes(Mode::Tumble.rules(), Origin::Free { seed: 1 }, boomerangs());
        game.drop_at(x).unwrap();
        let circles = game.fruits().flat_map(|(_, body)| body.circles());
        let gap =
            circles.map(|c| 200.0 - (c.centre.x - 210.0).abs() - c.radius).fold(f32::MAX, f32::min);
        assert!((-0.001..0.02).contains(&gap), "{gap}");
    }
}

#[test]
fn the_landing_is_where_the_fruit_would_first_touch() {
    let mut game = holding(Mode::Classic, 0);
    place(&mut game, 4, 100.0, 642.0);
    let landings = [100.0, 300.0].map(|x| game.landing(x)).map(|landing| (landing.y, landing.on));
    assert_eq!(landings, [(642.0 - 48.0 - 17.0, Some(tier(4))), (673.0, None)]);
}

#[test]
fn fruit_dropped_from_one_spot_does_not_balance_in_a_tower() {
    for mode in Mode::ALL {
        let mut game = holding(mode, 0);
        place(&mut game, 4, 210.0, 642.0);
        game.drop_at(210.0).unwrap();
        run(&mut game, 180);
        assert!(positions(&game)[1].y > 672.0, "{mode}");
    }
}

#[test]
fn an_owned_seed_depends_on_player_and_nonce_and_a_daily_one_on_the_date_alone() {
    let [ann, bob] = ["one secret", "another"].map(PlayerId::from_secret);
    let owned = |player, nonce| Origin::Owned { player, nonce }.seed();
    assert_ne!(owned(ann, 1), owned(bob, 1));
    assert_ne!(owned(ann, 1), owned(ann, 2));
    let daily = |day, player, nonce| Origin::Daily { day, player, nonce }.seed();
    assert_eq!(daily(20_000, ann, 1), daily(20_000, bob, 2));
    assert_ne!(daily(20_000, ann, 1), daily(20_001, ann, 1));
}

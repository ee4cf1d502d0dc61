//! Piles come to rest and stay there.

use melonforge_physics::{Settings, Vec2, World};

use crate::scenes::*;

const EVERY_OUTLINE: [Outline; 5] = [disc, banana, ring, star, stick];

/// `SOAK` multiplies the number of seeds.
fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("SOAK").map_or(1, |factor| factor.parse().unwrap())
}

fn with_sleeping_on_and_off(check: impl Fn(Settings, &str)) {
    for sleeping in [true, false] {
        check(Settings { sleeping, ..SOFT }, &format!("soft, sleeping {sleeping}"));
        check(Settings { sleeping, ..BOUNCY }, &format!("bouncy, sleeping {sleeping}"));
    }
}

#[test]
fn a_pile_of_discs_is_still_after_12_seconds() {
    with_sleeping_on_and_off(|settings, name| {
        for seed in seeds(16) {
            assert_settles(pour(settings, &[disc], seed), &format!("{name}, seed {seed}"));
        }
    });
}

#[test]
fn a_pile_of_16_circle_bodies_is_still_after_12_seconds() {
    with_sleeping_on_and_off(|settings, name| {
        for seed in seeds(3) {
            for (index, outline) in [banana, ring, star, stick].into_iter().enumerate() {
                let scene = format!("{name}, outline {index}, seed {seed}");
                assert_settles(pour(settings, &[outline], seed), &scene);
            }
            let scene = format!("{name}, mixed, seed {seed}");
            assert_settles(pour(settings, &EVERY_OUTLINE, seed), &scene);
        }
    });
}

#[test]
fn the_largest_disc_rests_on_a_bed_of_the_smallest() {
    with_sleeping_on_and_off(|settings, name| {
        for rows in 1..=4 {
            for x in [140.0, 171.0, 210.0] {
                let mut world = bed(settings, rows);
                world.add(&disc(124.0), Vec2::new(x, TOP.y), Vec2::ZERO);
                assert_settles(world, &format!("{name}, {rows} rows, x {x}"));
            }
        }
    });
}

#[test]
fn the_fastest_body_neither_leaves_the_box_nor_passes_through_another() {
    for x in [-1.0, 0.0, 1.0] {
        let mut world = World::new(BOUNCY, BOX);
        world.add(&disc(17.0), TOP, Vec2::new(x * 1e6, 1e6));
        for _ in 0..120 {
            world.step();
            assert!(worst_wall_overlap(&world) <= 0.5);
        }
    }
    let mut world = World::new(SOFT, BOX);
    let plank = world.add(&stick(48.0), Vec2::new(TOP.x, 400.0), Vec2::ZERO);
    let shot = world.add(&disc(17.0), TOP, Vec2::new(0.0, SOFT.max_speed));
    for _ in 0..14 {
        world.step();
        assert!(positions(&world)[shot].y < positions(&world)[plank].y);
    }
}

#[test]
fn outlines_that_cross_come_apart() {
    for outline in [ring, banana, stick] {
        for offset in [0.0, 20.0, 45.0] {
            let mut world = World::new(SOFT, BOX);
            world.add(&outline(58.0), Vec2::new(200.0, 630.0), Vec2::ZERO);
            world.add(&ring(58.0), Vec2::new(200.0 + offset, 630.0), Vec2::ZERO);
            assert_settles(world, &format!("offset {offset}"));
        }
    }
}

#[test]
fn a_body_inside_a_ring_is_let_out() {
    for inmate in [disc, star, ring] {
        let mut world = World::new(SOFT, BOX);
        let cage = world.add(&ring(81.0), Vec2::new(200.0, 609.0), Vec2::ZERO);
        let caged = world.add(&inmate(17.0), Vec2::new(200.0, 609.0), Vec2::ZERO);
        run(&mut world, 180);
        let places = positions(&world);
        assert!((places[cage] - places[caged]).length() > 81.0, "{places:?}");
        assert_settles(world, "after the escape");
    }
}

#[test]
fn a_body_that_rests_in_an_open_hollow_stays_there() {
    let mut world = World::new(SOFT, BOX);
    world.add(&banana(124.0), Vec2::new(210.0, 610.0), Vec2::ZERO);
    let pea = world.add(&disc(17.0), Vec2::new(210.0, 590.0), Vec2::ZERO);
    run(&mut world, 300);
    assert!(world.bodies()[pea].is_asleep());
    assert!((positions(&world)[pea] - Vec2::new(210.0, 603.0)).length() < 12.0);
}

#[test]
fn nothing_is_flicked_out_of_the_box() {
    let mut world = disc_on_floor(BOUNCY, 17.0);
    world.kick(0, Vec2::new(0.0, -BOUNCY.max_speed));
    for _ in 0..120 {
        world.step();
        assert!(positions(&world)[0].y > 490.0);
    }
}

#[test]
fn the_same_scene_gives_the_same_bits() {
    let scene = |seed| positions(&pour(BOUNCY, &EVERY_OUTLINE, seed));
    assert_eq!(scene(3), scene(3));
    assert_ne!(scene(3), scene(4));
}

#[test]
fn a_step_allocates_nothing_once_warm() {
    let mut world = pour(Settings { sleeping: false, ..BOUNCY }, &EVERY_OUTLINE, 5);
    let stir = |world: &mut World| {
        world.kick(29, Vec2::new(100.0, -600.0));
        run(world, 180);
    };
    stir(&mut world);
    assert_eq!(allocation_counter::measure(|| stir(&mut world)).count_total, 0);
}

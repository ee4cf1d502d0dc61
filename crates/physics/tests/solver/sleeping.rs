//! Sleep saves work and hides nothing.

use melonforge_physics::{Body, Other, Settings, Touch, Vec2, World};

use crate::scenes::*;

fn asleep(world: &World) -> usize {
    world.bodies().iter().filter(|body| body.is_asleep()).count()
}

#[test]
fn a_settled_pile_is_perfectly_still() {
    let mut world = pour(BOUNCY, &[disc, star], 1);
    run(&mut world, 12 * 60);
    assert_eq!(asleep(&world), 30);
    let before = positions(&world);
    run(&mut world, 600);
    assert_eq!(positions(&world), before);
    assert_eq!(top_speed(&world), 0.0);
}

#[test]
fn a_sleeper_wakes_when_touched_and_not_before() {
    let mut world = disc_on_floor(SOFT, 31.0);
    world.add(&disc(31.0), TOP + Vec2::new(20.0, 0.0), Vec2::ZERO);
    while !world.touches().contains(&Touch { body: 0, other: Other::Body(1) }) {
        assert!(world.bodies()[0].is_asleep());
        world.step();
    }
    assert!(!world.bodies()[0].is_asleep());
    run(&mut world, 30);
    assert!(positions(&world)[0].x < TOP.x - 10.0, "it should be knocked aside");
}

#[test]
fn a_sleeper_falls_when_undermined() {
    let mut world = disc_on_floor(SOFT, 48.0);
    world.add(&disc(17.0), Vec2::new(TOP.x, 577.0), Vec2::ZERO);
    run(&mut world, 120);
    assert_eq!(asleep(&world), 2);
    world.remove(0);
    run(&mut world, 120);
    assert!((positions(&world)[0].y - 673.0).abs() < 0.2);
}

#[test]
fn nothing_falls_asleep_in_the_air() {
    let mut world = disc_on_floor(SOFT, 17.0);
    let thrown = world.add(&disc(17.0), Vec2::new(60.0, 600.0), Vec2::new(0.0, -1500.0));
    while !world.bodies().iter().all(Body::is_asleep) {
        world.step();
    }
    assert!((positions(&world)[thrown].y - 673.0).abs() < 0.2);
}

#[test]
fn sleeping_can_be_switched_off() {
    assert_eq!(asleep(&disc_on_floor(SOFT, 17.0)), 1);
    assert_eq!(asleep(&disc_on_floor(Settings { sleeping: false, ..SOFT }, 17.0)), 0);
}

//! Restitution.

use melonforge_physics::{Other, Settings, Side, Vec2, World};

use crate::scenes::*;

/// What became of a small disc dropped from the top.
struct Flight {
    /// How far it fell before its first impact.
    fall: f32,
    /// How far it rose again.
    rebound: f32,
    bounces: usize,
}

fn drop_small_disc(mut world: World) -> Flight {
    let disc = world.add(&disc(17.0), TOP, Vec2::ZERO);
    let (mut bounces, mut apex) = (0, f32::INFINITY);
    for _ in 0..300 {
        world.step();
        let hits = world.impacts().iter();
        bounces += hits.filter(|hit| hit.body == disc || hit.other == Other::Body(disc)).count();
        if bounces == 1 {
            apex = apex.min(positions(&world)[disc].y);
        }
    }
    let rest = positions(&world)[disc].y;
    Flight { fall: rest - TOP.y, rebound: rest - apex, bounces }
}

#[test]
fn a_small_bouncy_disc_rebounds_100_to_125_px_and_stops_after_five_bounces() {
    let flight = drop_small_disc(World::new(BOUNCY, BOX));
    assert!((100.0..=125.0).contains(&flight.rebound), "{}", flight.rebound);
    assert_eq!(flight.bounces, 5);
}

#[test]
fn rebound_height_is_the_square_of_the_bounce_whatever_the_iteration_count() {
    for iterations in [1, 2, 6, 20] {
        for bounce in [0.15, 0.3, 0.45] {
            let settings = Settings { iterations, container_bounce: bounce, ..SOFT };
            let flight = drop_small_disc(World::new(settings, BOX));
            let measured = (flight.rebound / flight.fall).sqrt();
            assert!((measured - bounce).abs() < 0.015, "{measured} for {bounce}, {iterations}");
        }
    }
}

#[test]
fn a_disc_rebounds_from_another_by_the_body_bounce() {
    for radius in [17.0, 48.0, 124.0] {
        let flight = drop_small_disc(disc_on_floor(BOUNCY, radius));
        let measured = (flight.rebound / flight.fall).sqrt();
        assert!((measured - 0.38).abs() < 0.02, "{measured} on radius {radius}");
    }
}

#[test]
fn a_wall_returns_the_container_bounce() {
    let mut world = World::new(Settings { gravity: 0.0, ..BOUNCY }, BOX);
    world.add(&disc(17.0), Vec2::new(40.0, 300.0), Vec2::new(-1000.0, 0.0));
    world.step();
    assert_eq!(world.impacts()[0].other, Other::Side(Side::Left));
    assert!((world.bodies()[0].velocity().x - 450.0).abs() < 0.5);
}

#[test]
fn impacts_under_55_px_per_second_do_not_bounce() {
    let speed_after = |speed: f32| {
        let mut world = World::new(Settings { gravity: 0.0, ..BOUNCY }, BOX);
        world.add(&disc(17.0), Vec2::new(TOP.x, 670.0), Vec2::new(0.0, speed));
        run(&mut world, 10);
        -world.bodies()[0].velocity().y
    };
    assert!(speed_after(54.0).abs() < 0.01);
    assert!((speed_after(56.0) - 56.0 * 0.45).abs() < 0.1);
}

#[test]
fn a_collision_in_mid_air_keeps_momentum() {
    let mut world = World::new(Settings { gravity: 0.0, ..BOUNCY }, BOX);
    world.add(&disc(20.0), Vec2::new(100.0, 300.0), Vec2::new(400.0, 0.0));
    world.add(&disc(20.0), Vec2::new(160.0, 300.0), Vec2::ZERO);
    run(&mut world, 10);
    let [slow, fast] = [0, 1].map(|index| world.bodies()[index].velocity().x);
    assert!((slow + fast - 400.0).abs() < 0.1);
    assert!((fast - slow - 400.0 * 0.38).abs() < 0.1);
}

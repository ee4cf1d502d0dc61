//! Friction and torque.

use melonforge_physics::{Circle, Shape, Vec2, World};

use crate::scenes::*;

#[test]
fn a_sliding_disc_takes_up_rolling_and_then_stops() {
    let mut world = World::new(SOFT, BOX);
    world.add(&disc(20.0), Vec2::new(40.0, 670.0), Vec2::new(240.0, 0.0));
    run(&mut world, 15);
    let body = &world.bodies()[0];
    // A disc keeps two thirds of its speed, less a little to rolling resistance.
    assert!((130.0..160.0).contains(&body.velocity().x), "{:?}", body.velocity());
    assert!((body.spin() * 20.0 - body.velocity().x).abs() < 1.0);
    run(&mut world, 240);
    assert!(world.bodies()[0].is_asleep());
    assert!((150.0..350.0).contains(&positions(&world)[0].x), "{:?}", positions(&world));
}

#[test]
fn a_tall_body_topples_onto_its_side() {
    let column = [-40.0, 0.0, 40.0].map(|y| Circle::new(-y / 20.0, y, 22.0));
    let mut world = World::new(SOFT, BOX);
    world.add(&Shape::new(&column).unwrap(), Vec2::new(TOP.x, 620.0), Vec2::ZERO);
    run(&mut world, 300);
    let body = &world.bodies()[0];
    assert!(body.rotation().axis().y.abs() > 0.99, "{:?}", body.rotation());
    assert!((body.position().y - 668.0).abs() < 0.5);
}

#[test]
fn static_friction_holds_a_plank_leaning_on_a_disc() {
    let mut world = World::new(melonforge_physics::Settings { sleeping: false, ..SOFT }, BOX);
    world.add(&disc(17.0), Vec2::new(27.0, 673.0), Vec2::ZERO);
    let plank = world.add(&stick(100.0), Vec2::new(112.0, 635.0), Vec2::ZERO);
    run(&mut world, 180);
    let before = positions(&world)[plank];
    assert!(world.bodies()[plank].rotation().axis().y > 0.1, "it should lean");
    run(&mut world, 1200);
    assert!((positions(&world)[plank] - before).length() < 0.05);
}

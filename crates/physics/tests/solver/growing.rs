//! A body added in a tight spot makes room gently.

use melonforge_physics::{Vec2, World};

use crate::scenes::*;

#[test]
fn a_body_with_room_starts_at_full_size() {
    let mut world = World::new(SOFT, BOX);
    world.add(&disc(48.0), Vec2::new(58.0, 642.0), Vec2::ZERO);
    assert_eq!(world.bodies()[0].scale(), 1.0);
}

#[test]
fn a_body_added_inside_a_pile_nudges_it_and_fires_nothing() {
    for outline in [disc, star] {
        for radius in [23.0, 58.0, 124.0] {
            let mut world = bed(BOUNCY, 4);
            world.remove(16);
            let added = world.add(&outline(radius), Vec2::new(218.0, 643.0), Vec2::ZERO);
            assert!(world.bodies()[added].scale() < 1.0);
            for step in 0..120 {
                world.step();
                let rising = world.bodies().iter().map(|body| -body.velocity().y);
                let fastest = rising.fold(0.0, f32::max);
                // 200 px/s would lift a body by 8 px.
                assert!(fastest < 200.0, "radius {radius}, step {step}: {fastest} px/s");
                assert!(step < 20 || world.bodies()[added].scale() == 1.0);
            }
            assert_settles(world, &format!("radius {radius}"));
        }
    }
}

#[test]
fn a_body_added_in_a_wall_starts_inside_the_box() {
    let mut world = World::new(SOFT, BOX);
    world.add(&banana(48.0), Vec2::new(0.0, 700.0), Vec2::ZERO);
    assert!(worst_wall_overlap(&world) <= 0.5);
}

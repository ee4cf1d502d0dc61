//! Shapes, scenes and measurements that the tests share.

use melonforge_physics::{Body, Circle, Container, Settings, Shape, Side, Vec2, World};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub const BOX: Container = Container { left: 10.0, right: 410.0, floor: 690.0 };
pub const RADII: [f32; 11] = [17.0, 23.0, 31.0, 39.0, 48.0, 58.0, 69.0, 81.0, 94.0, 108.0, 124.0];
pub const TOP: Vec2 = Vec2::new(210.0, 74.0);

pub const SOFT: Settings = Settings::DEFAULT;
pub const BOUNCY: Settings = Settings { body_bounce: 0.38, container_bounce: 0.45, ..SOFT };

pub type Outline = fn(f32) -> Shape;

pub fn disc(radius: f32) -> Shape {
    Shape::disc(radius).unwrap()
}

/// Sixteen circles, each given as `(x, y, radius)` in units of `radius` for `t` from 0 to 1.
fn beads(radius: f32, bead: impl Fn(f32) -> (f32, f32, f32)) -> Shape {
    // Rounded, so that the platform's `sin` and `cos` do not pick the scene.
    let px = |value: f32| (value * 256.0).round() / 256.0 * radius;
    let circles: Vec<_> = (0..16)
        .map(|index| bead(index as f32 / 15.0))
        .map(|(x, y, r)| Circle::new(px(x), px(y), px(r)))
        .collect();
    Shape::new(&circles).unwrap()
}

pub fn banana(radius: f32) -> Shape {
    beads(radius, |t| {
        let angle = (t - 0.5) * 2.6;
        (0.85 * angle.sin(), 0.85 * angle.cos() - 0.5, 0.28 - 0.6 * (t - 0.5) * (t - 0.5))
    })
}

pub fn ring(radius: f32) -> Shape {
    beads(radius, |t| {
        let angle = t * 15.0 / 16.0 * std::f32::consts::TAU;
        (0.75 * angle.cos(), 0.75 * angle.sin(), 0.25)
    })
}

pub fn star(radius: f32) -> Shape {
    beads(radius, |t| match (t * 15.0).round() as u32 {
        15 => (0.0, 0.0, 0.45),
        index => {
            let angle = (index % 5) as f32 / 5.0 * std::f32::consts::TAU;
            let (out, size) = [(0.45, 0.25), (0.68, 0.18), (0.87, 0.13)][index as usize / 5];
            (out * angle.sin(), -out * angle.cos(), size)
        }
    })
}

pub fn stick(radius: f32) -> Shape {
    beads(radius, |t| ((t - 0.5) * 1.7, 0.0, 0.15))
}

pub fn run(world: &mut World, steps: u32) {
    for _ in 0..steps {
        world.step();
    }
}

/// A world with one disc resting on the middle of the floor.
pub fn disc_on_floor(settings: Settings, radius: f32) -> World {
    let mut world = World::new(settings, BOX);
    world.add(&disc(radius), Vec2::new(TOP.x, BOX.floor - radius), Vec2::ZERO);
    run(&mut world, 60);
    world
}

/// Drops thirty bodies of the five smallest sizes at seeded places, three a second.
pub fn pour(settings: Settings, outlines: &[Outline], seed: u64) -> World {
    let mut dice = Pcg32::new(seed, 1);
    let mut world = World::new(settings, BOX);
    for _ in 0..30 {
        let radius = RADII[dice.next_u32() as usize % 5];
        let outline = outlines[dice.next_u32() as usize % outlines.len()];
        let x = 60.0 + (dice.next_u32() % 300) as f32;
        world.add(&outline(radius), Vec2::new(x, TOP.y), Vec2::ZERO);
        run(&mut world, 20);
    }
    world
}

/// Rows of the smallest discs, packed across the floor.
pub fn bed(settings: Settings, rows: u32) -> World {
    let mut world = World::new(settings, BOX);
    for row in 0..rows {
        for column in 0..11 {
            let x = 27.5 + 34.7 * column as f32 + 17.3 * (row % 2) as f32;
            world.add(&disc(17.0), Vec2::new(x, 673.0 - 30.0 * row as f32), Vec2::ZERO);
        }
    }
    run(&mut world, 60);
    world
}

pub fn positions(world: &World) -> Vec<Vec2> {
    world.bodies().iter().map(Body::position).collect()
}

pub fn top_speed(world: &World) -> f32 {
    world.bodies().iter().map(|body| body.velocity().length()).fold(0.0, f32::max)
}

pub fn worst_overlap(world: &World) -> f32 {
    let bodies = world.bodies();
    let pairs = (0..bodies.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    pairs.map(|(a, b)| -bodies[a].gap_to(&bodies[b])).fold(0.0, f32::max)
}

pub fn worst_wall_overlap(world: &World) -> f32 {
    let circles = world.bodies().iter().flat_map(Body::circles);
    circles.flat_map(|circle| Side::ALL.map(|side| -BOX.gap(side, circle))).fold(0.0, f32::max)
}

/// Gives the world 12 s, then checks every promise about a pile at rest over 10 s more.
#[track_caller]
pub fn assert_settles(mut world: World, scene: &str) {
    run(&mut world, 12 * 60);
    for body in world.bodies() {
        let numbers = body.position().length() + body.velocity().length() + body.spin();
        assert!(numbers.is_finite(), "{scene}: {body:?}");
    }
    let (overlap, into_wall, speed) =
        (worst_overlap(&world), worst_wall_overlap(&world), top_speed(&world));
    assert!(overlap <= 0.5, "{scene}: bodies overlap by {overlap} px");
    assert!(into_wall <= 0.5, "{scene}: a body is {into_wall} px into a wall");
    assert!(speed <= 1.0, "{scene}: a body moves at {speed} px/s");
    let before = positions(&world);
    run(&mut world, 10 * 60);
    let drift =
        before.iter().zip(positions(&world)).map(|(a, b)| (b - *a).length()).fold(0.0, f32::max);
    assert!(drift <= 1.0, "{scene}: a body drifted {drift} px");
}

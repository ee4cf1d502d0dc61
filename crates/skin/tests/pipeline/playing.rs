//! Whole games with concave skins keep the physics' promises.

use melonforge_game::board::INSIDE;
use melonforge_game::{Autoplayer, Body, Game, Mode, Origin, Policy, Replay, Shapes, Tier, Vec2};

use crate::drawings::*;

/// Thin fruit packs so well that a game of it can last for hours, so the box is declared full here.
const MOST_DROPS: u32 = 260;

fn assert_inside(game: &Game) {
    for (_, body) in game.fruits() {
        assert!((body.position().length() + body.velocity().length() + body.spin()).is_finite());
        assert!(body.position().y > -200.0, "thrown out: {body:?}");
        for circle in body.circles() {
            let at = circle.centre;
            let room = [at.x - INSIDE.left, INSIDE.right - at.x, INSIDE.floor - at.y];
            assert!(room.iter().all(|room| circle.radius - room <= 0.5), "in a wall: {body:?}");
        }
    }
}

/// Whether one body could be slid away from the other in a straight line.
fn can_part(a: &Body, b: &Body) -> bool {
    (0..720u16).map(|step| f32::from(step).to_radians() / 2.0).any(|angle| {
        let way = Vec2::new(angle.cos(), angle.sin());
        a.circles().all(|own| {
            b.circles().all(|theirs| {
                let between = theirs.centre - own.centre;
                between.dot(way) <= 0.0
                    || between.cross(way).abs() > own.radius + theirs.radius - 2.0
            })
        })
    })
}

/// Leaves a copy of the game alone. False if that loses it, so that there is no rest to check.
fn assert_comes_to_rest(game: &Game) -> bool {
    let mut game = game.clone();
    while !game.is_waiting() {
        game.step();
    }
    for (index, (_, body)) in game.fruits().enumerate().filter(|_| game.ending().is_none()) {
        assert!(body.is_asleep(), "still moving at tick {}", game.tick());
        for (_, other) in game.fruits().take(index) {
            assert!(
                body.gap_to(other) >= -0.5 && can_part(body, other),
                "locked at tick {}",
                game.tick()
            );
        }
    }
    game.ending().is_none()
}

fn play(figure: Figure, mode: Mode, seed: u64) {
    let parts = made_of(figure).parts;
    let shapes = Shapes::new(Tier::ALL.map(|_| parts.clone())).unwrap();
    let mut game = Game::with_shapes(mode.rules(), Origin::Free { seed }, shapes);
    let (mut player, mut rests, mut halfway) = (Autoplayer::new(Policy::Random, seed), 0, None);
    while game.drops() < MOST_DROPS && player.advance(&mut game, |_| {}) {
        assert_inside(&game);
        if game.tick() % 1500 == 1499 {
            rests += u32::from(assert_comes_to_rest(&game));
            halfway.get_or_insert_with(|| game.clone());
        }
    }
    assert!(rests >= 2, "{rests}");
    let halfway = halfway.unwrap();
    let replay: Replay = halfway.replay().unwrap().to_string().parse().unwrap();
    assert_eq!(replay.play().unwrap().summary(), halfway.summary());
}

#[test]
fn bananas() {
    play(banana, Mode::Tumble, 1);
}

#[test]
fn rings() {
    play(ring, Mode::Classic, 4);
    play(ring, Mode::Tumble, 5);
}

#[test]
fn stars() {
    play(star, Mode::Classic, 2);
}

#[test]
fn thin_sticks() {
    play(hair, Mode::Tumble, 3);
}

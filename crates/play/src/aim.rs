//! Where the player points, and how the arrow keys move that.

use melonforge_game::board::WIDTH;
use melonforge_game::{Game, clamp};

/// A press of an arrow key moves the aim this many px…
const NUDGE: f32 = 8.0;
/// …and after this many seconds held down…
const GLIDE_DELAY: f32 = 0.12;
/// …it glides at this many px/s. The keyboard's own repeat is too slow to start and too jerky.
const GLIDE_SPEED: f32 = 380.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Left,
    Right,
}

impl Way {
    fn sign(self) -> f32 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }
}

pub struct Aim {
    /// May lie outside the walls, so that a player who points at one stays against it whatever the
    /// size of the next fruit.
    wanted: f32,
    /// The arrows that are down, in the order in which they were pressed. The last one steers.
    arrows: Vec<Way>,
    held_for: f32,
}

impl Aim {
    pub fn centred() -> Self {
        Self { wanted: WIDTH / 2.0, arrows: Vec::new(), held_for: 0.0 }
    }

    /// Where the held fruit would be released.
    pub fn x(&self, game: &Game) -> f32 {
        game.aim(self.wanted)
    }

    /// Where the player points, walls or no walls.
    pub fn wanted(&self) -> f32 {
        self.wanted
    }

    pub fn point_at(&mut self, x: f32) {
        if x.is_finite() {
            self.wanted = x;
        }
    }

    pub fn press(&mut self, way: Way, game: &Game) {
        self.release(way);
        self.arrows.push(way);
        self.held_for = 0.0;
        self.wanted = self.x(game) + way.sign() * NUDGE;
    }

    pub fn release(&mut self, way: Way) {
        self.arrows.retain(|&held| held != way);
    }

    pub fn release_all(&mut self) {
        self.arrows.clear();
    }

    pub fn is_steering(&self) -> bool {
        !self.arrows.is_empty()
    }

    pub fn glide(&mut self, seconds: f32, game: &Game) {
        let Some(way) = self.arrows.last() else { return };
        self.held_for += seconds;
        let gliding = clamp(self.held_for - GLIDE_DELAY, 0.0, seconds);
        self.wanted = self.x(game) + way.sign() * GLIDE_SPEED * gliding;
    }
}

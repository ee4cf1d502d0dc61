//! Where the player points, and how keys and sticks move that.

use melonforge_game::board::WIDTH;
use melonforge_game::{Game, clamp};

/// A press of an arrow key moves the aim this many px…
const NUDGE: f32 = 8.0;
/// …and after this many seconds held down…
const GLIDE_DELAY: f32 = 0.12;
/// …it glides at this many px/s. The keyboard's own repeat is too slow to start and too jerky.
const GLIDE_SPEED: f32 = 380.0;
/// A stick that is pushed all the way moves it at this many px/s.
const STICK_SPEED: f32 = 560.0;

/// What a player does to their aim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    PointAt(f32),
    /// An arrow goes down, or comes up.
    Press(Way),
    Release(Way),
    /// A stick stands there, from -1 to 1.
    Tilt(f32),
    /// Nothing is held any more.
    LetGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    tilt: f32,
}

impl Default for Aim {
    fn default() -> Self {
        Self { wanted: WIDTH / 2.0, arrows: Vec::new(), held_for: 0.0, tilt: 0.0 }
    }
}

impl Aim {
    /// Where the held fruit would be released.
    pub fn x(&self, game: &Game) -> f32 {
        game.aim(self.wanted)
    }

    /// Where the player points, walls or no walls.
    pub fn wanted(&self) -> f32 {
        self.wanted
    }

    pub(crate) fn steer(&mut self, steering: Steering, game: &Game) {
        match steering {
            Steering::PointAt(x) if x.is_finite() => self.wanted = x,
            Steering::PointAt(_) => {}
            Steering::Press(way) => {
                self.steer(Steering::Release(way), game);
                self.arrows.push(way);
                (self.held_for, self.wanted) = (0.0, self.x(game) + way.sign() * NUDGE);
            }
            Steering::Release(way) => self.arrows.retain(|&held| held != way),
            Steering::Tilt(tilt) => self.tilt = tilt,
            Steering::LetGo => (self.arrows, self.tilt) = Default::default(),
        }
    }

    pub(crate) fn is_steering(&self) -> bool {
        !self.arrows.is_empty() || self.tilt != 0.0
    }

    pub(crate) fn glide(&mut self, seconds: f32, game: &Game) {
        if let Some(way) = self.arrows.last() {
            self.held_for += seconds;
            let gliding = clamp(self.held_for - GLIDE_DELAY, 0.0, seconds);
            self.wanted = self.x(game) + way.sign() * GLIDE_SPEED * gliding;
        } else if self.tilt != 0.0 {
            // Squared, so that a small push is a fine adjustment.
            self.wanted = self.x(game) + self.tilt * self.tilt.abs() * STICK_SPEED * seconds;
        }
    }
}

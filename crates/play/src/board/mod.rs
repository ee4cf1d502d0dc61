//! One game as it is seen: its fruit in motion, its aim and its effects.

mod effects;
mod pose;

use melonforge_game::{Fruit, FruitId, Game};

use crate::aim::Aim;
pub use effects::{Effect, EffectKind, Effects};
pub use pose::Pose;

/// All that a painter needs of one game.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub game: &'a Game,
    pub aim: &'a Aim,
    pub effects: &'a Effects,
    /// How far the present is from the tick before towards the latest, from 0 to 1.
    pub blend: f32,
    earlier: &'a [(FruitId, Pose)],
}

/// What moves on a board beside its game.
#[derive(Default)]
pub(crate) struct Motion {
    pub aim: Aim,
    pub effects: Effects,
    /// Each fruit's pose one tick ago, by rising id.
    earlier: Vec<(FruitId, Pose)>,
}

impl<'a> Board<'a> {
    /// Every fruit, between where it was a tick ago and where it is, so that motion is smooth at
    /// any frame rate.
    pub fn poses(self) -> impl Iterator<Item = (&'a Fruit, Pose)> {
        self.game.fruits().map(move |(fruit, body)| {
            let now = Pose::of(fruit, body);
            let earlier = self.earlier.binary_search_by_key(&fruit.id, |(id, _)| *id);
            (fruit, earlier.map_or(now, |index| self.earlier[index].1.towards(now, self.blend)))
        })
    }
}

impl Motion {
    pub fn board<'a>(&'a self, game: &'a Game, blend: f32) -> Board<'a> {
        Board { game, aim: &self.aim, effects: &self.effects, blend, earlier: &self.earlier }
    }

    pub fn is_moving(&self) -> bool {
        self.aim.is_steering() || self.effects.are_running()
    }

    /// Lets time pass for what runs between ticks.
    pub fn animate(&mut self, seconds: f32, game: &Game) {
        self.aim.glide(seconds, game);
        self.effects.advance(seconds);
    }

    /// Notes where the fruit are, for [`Board::poses`] to start from after the next tick.
    pub fn remember_poses(&mut self, game: &Game) {
        self.forget_poses();
        self.earlier.extend(game.fruits().map(|(fruit, body)| (fruit.id, Pose::of(fruit, body))));
    }

    pub fn forget_poses(&mut self) {
        self.earlier.clear();
    }
}

//! One game as it is seen: its fruit in motion, its aim and its effects.

mod effects;
mod pose;

use melonforge_game::{Event, Fruit, FruitId, Game, Replay, ReplayError};

use crate::aim::Aim;
use crate::controller::{Controller, Playback};
pub use effects::{Effect, EffectKind, Effects};
pub use pose::Pose;

pub struct Board {
    pub game: Game,
    pub aim: Aim,
    pub effects: Effects,
    controller: Box<dyn Controller>,
    /// Each fruit's pose one tick ago, by rising id.
    earlier: Vec<(FruitId, Pose)>,
    /// How far the present is from that tick towards the latest, from 0 to 1.
    pub(crate) blend: f32,
    /// What has happened since `take_events`.
    events: Vec<Event>,
}

impl Board {
    pub fn new(game: Game, controller: Box<dyn Controller>) -> Self {
        let (aim, effects) = (Aim::centred(), Effects::default());
        Self { game, aim, effects, controller, earlier: Vec::new(), blend: 0.0, events: Vec::new() }
    }

    pub fn of_replay(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self::new(replay.start()?, Box::new(Playback::of(replay))))
    }

    /// Whether a tick would do nothing.
    pub fn is_idle(&self) -> bool {
        self.controller.is_idle(&self.game)
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        !self.is_idle() || self.aim.is_steering() || self.effects.are_running()
    }

    /// Every fruit, between where it was a tick ago and where it is, so that motion is smooth at
    /// any frame rate.
    pub fn poses(&self) -> impl Iterator<Item = (&Fruit, Pose)> {
        self.game.fruits().map(|(fruit, body)| {
            let now = Pose::of(fruit, body);
            let earlier = self.earlier.binary_search_by_key(&fruit.id, |(id, _)| *id);
            (fruit, earlier.map_or(now, |index| self.earlier[index].1.towards(now, self.blend)))
        })
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Aims at `x` and drops. False if the rules do not allow it.
    pub fn drop_at(&mut self, x: f32) -> bool {
        self.aim.point_at(x);
        self.input(|game| game.drop_at(x).ok())
    }

    /// Spends a coin. False if the rules do not allow it.
    pub fn revive(&mut self) -> bool {
        self.input(|game| game.revive().ok())
    }

    /// Lets time pass for what runs between ticks.
    pub(crate) fn animate(&mut self, seconds: f32) {
        self.aim.glide(seconds, &self.game);
        self.effects.advance(seconds);
    }

    /// Notes where the fruit are, for [`poses`](Self::poses) to start from after the next tick.
    pub(crate) fn remember_poses(&mut self) {
        self.forget_poses();
        let poses = self.game.fruits().map(|(fruit, body)| (fruit.id, Pose::of(fruit, body)));
        self.earlier.extend(poses);
    }

    pub(crate) fn forget_poses(&mut self) {
        self.earlier.clear();
    }

    pub(crate) fn tick(&mut self) {
        let first = self.events.len();
        self.controller.tick(&mut self.game, &mut |event| self.events.push(event));
        self.controller.aim(&self.game, &mut self.aim);
        self.react_from(first);
    }

    /// Drops all that belonged to another moment of the game, after a seek.
    pub(crate) fn clear_motion(&mut self) {
        self.controller.aim(&self.game, &mut self.aim);
        self.effects = Effects::default();
        self.forget_poses();
    }

    /// Moves the game and keeps its events. False if `change` was refused.
    fn input(&mut self, change: impl FnOnce(&mut Game) -> Option<&[Event]>) -> bool {
        let Some(events) = change(&mut self.game) else { return false };
        let first = self.events.len();
        self.events.extend(events);
        self.react_from(first);
        true
    }

    fn react_from(&mut self, first: usize) {
        self.events[first..].iter().for_each(|&event| self.effects.react(event, &self.game));
    }
}

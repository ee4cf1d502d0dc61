//! What moves a board on. A session cannot tell one kind from another.

use melonforge_game::board::WIDTH;
use melonforge_game::{Event, Game, Replay};

use crate::aim::Aim;

/// The held fruit of a replay takes this many ticks to glide to where it is dropped.
const AIMING_TICKS: f32 = 20.0;

pub trait Controller: Send + Sync {
    /// Makes the inputs that are due and runs one tick, passing each event to `report`.
    fn tick(&mut self, game: &mut Game, report: &mut dyn FnMut(Event));

    /// Whether a tick would do nothing.
    fn is_idle(&self, game: &Game) -> bool;

    /// Brings the aim up to date with the game.
    fn aim(&self, _game: &Game, _aim: &mut Aim) {}
}

/// Someone at this device. Their aim and their drops reach the board between ticks, as they happen.
pub struct Person;

impl Controller for Person {
    fn tick(&mut self, game: &mut Game, report: &mut dyn FnMut(Event)) {
        game.step().iter().for_each(|&event| report(event));
    }

    fn is_idle(&self, game: &Game) -> bool {
        game.is_waiting()
    }
}

/// A replay. It stops at its last tick, or at the first input that breaks the rules.
pub struct Playback {
    replay: Replay,
    stopped_at: Option<u32>,
}

impl Playback {
    pub fn of(replay: Replay) -> Self {
        Self { replay, stopped_at: None }
    }
}

impl Controller for Playback {
    fn tick(&mut self, game: &mut Game, report: &mut dyn FnMut(Event)) {
        let mut going_on = self.replay.advance(game, report) == Ok(true);
        if going_on && game.tick() == self.replay.last_tick {
            // A game may end with a drop, which no tick follows.
            going_on = self.replay.advance(game, report) == Ok(true);
        }
        if !going_on {
            self.stopped_at = Some(game.tick());
        }
    }

    fn is_idle(&self, game: &Game) -> bool {
        self.stopped_at == Some(game.tick())
    }

    /// Where the player may have been aiming. A replay knows only where each fruit was let go.
    fn aim(&self, game: &Game, aim: &mut Aim) {
        let (inputs, tick) = (&self.replay.inputs, game.tick());
        let (past, coming) = inputs.split_at(inputs.partition_point(|input| input.tick < tick));
        let from = past.iter().rev().find_map(|input| input.action.x()).unwrap_or(WIDTH / 2.0);
        let next = coming.iter().find_map(|input| Some((input.action.x()?, input.tick)));
        let (to, due) = next.unwrap_or((from, tick));
        let left = (due.saturating_sub(tick) as f32 / AIMING_TICKS).min(1.0);
        aim.point_at(to + (from - to) * left * left * (3.0 - 2.0 * left));
    }
}

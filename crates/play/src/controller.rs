//! What has a session's games and moves them on. A session cannot tell one kind from another.

use melonforge_game::board::WIDTH;
use melonforge_game::{Event, Game, Games, Input, Recording};

/// The held fruit of a replay takes this many ticks to glide to where it is dropped.
const AIMING_TICKS: f32 = 20.0;

pub(crate) trait Controller {
    fn sides(&self) -> usize;

    fn game(&self, side: usize) -> &Game;

    /// Makes the inputs that are due and runs one tick, passing each event to `report` with its side.
    fn tick(&mut self, report: &mut dyn FnMut(usize, Event));

    /// Whether a tick would do nothing.
    fn is_idle(&self) -> bool;

    /// Where a side points, unless someone at this device does that.
    fn aim(&self, _side: usize) -> Option<f32> {
        None
    }
}

/// A game is the controller for someone at this device, whose aim and drops reach it between ticks, as they happen.
impl Controller for Game {
    fn sides(&self) -> usize {
        1
    }

    fn game(&self, _: usize) -> &Game {
        self
    }

    fn tick(&mut self, report: &mut dyn FnMut(usize, Event)) {
        self.step().iter().for_each(|&event| report(0, event));
    }

    fn is_idle(&self) -> bool {
        self.is_waiting()
    }
}

/// A replay. It stops at its last tick, or at the first input that breaks the rules.
pub(crate) struct Playback {
    pub recording: Recording,
    pub games: Games,
    pub stopped_at: Option<u32>,
}

impl Controller for Playback {
    fn sides(&self) -> usize {
        self.games.sides()
    }

    fn game(&self, side: usize) -> &Game {
        self.games.game(side)
    }

    fn tick(&mut self, report: &mut dyn FnMut(usize, Event)) {
        let mut going_on = self.recording.advance(&mut self.games, report) == Ok(true);
        if going_on && self.games.tick() == self.recording.last_tick() {
            // A game may end with a drop, which no tick follows.
            going_on = self.recording.advance(&mut self.games, report) == Ok(true);
        }
        if !going_on {
            self.stopped_at = Some(self.games.tick());
        }
    }

    fn is_idle(&self) -> bool {
        self.stopped_at == Some(self.games.tick())
    }

    fn aim(&self, side: usize) -> Option<f32> {
        Some(recorded_aim(self.recording.inputs(side), self.game(side).tick()))
    }
}

/// Where a player may have been aiming at `tick`. A replay knows only where each fruit was let go.
pub(crate) fn recorded_aim(inputs: &[Input], tick: u32) -> f32 {
    let (past, coming) = inputs.split_at(inputs.partition_point(|input| input.tick < tick));
    let from = past.iter().rev().find_map(|input| input.action.x()).unwrap_or(WIDTH / 2.0);
    let next = coming.iter().find_map(|input| Some((input.action.x()?, input.tick)));
    let (to, due) = next.unwrap_or((from, tick));
    let left = (due.saturating_sub(tick) as f32 / AIMING_TICKS).min(1.0);
    to + (from - to) * left * left * (3.0 - 2.0 * left)
}

//! A replay under a viewer's control.
//!
//! A game can only be played forwards. So a scout runs ahead, a little in each frame, and leaves
//! bookmarks; a seek plays on from the last bookmark before its goal.

use melonforge_game::board::WIDTH;
use melonforge_game::{Game, Replay, ReplayError};

use crate::browser::time::Deadline;

/// Bookmarks are this many ticks apart, or more if there would be too many to keep in memory.
const BOOKMARK_TICKS: u32 = 300;
const MOST_BOOKMARKS: u32 = 64;
/// The share of a frame, in ms, that goes to the scout, and to a seek.
const WORK_MS: f64 = 6.0;
/// The held fruit takes this many ticks to glide to where it is dropped.
const AIMING_TICKS: f32 = 20.0;

pub const FASTEST: u32 = 8;

pub struct Viewer {
    pub replay: Replay,
    pub playing: bool,
    /// How many times as fast as it was played.
    pub speed: u32,
    scout: Game,
    /// `None` until the scout has found that the replay is sound, or is not.
    pub verdict: Option<Result<(), ReplayError>>,
    bookmarks: Vec<Game>,
    /// The tick that a seek has yet to reach.
    pub goal: Option<u32>,
}

impl Viewer {
    /// `start` is the replay's empty board.
    pub fn new(replay: Replay, start: &Game) -> Self {
        let (scout, bookmarks) = (start.clone(), Vec::new());
        Self { replay, playing: true, speed: 1, scout, verdict: None, bookmarks, goal: None }
    }

    /// The game as the replay leaves it, once that is known.
    pub fn finale(&self) -> Option<&Game> {
        (self.verdict == Some(Ok(()))).then_some(&self.scout)
    }

    /// Whether `game` has been played to the replay's last tick.
    pub fn has_ended(&self, game: &Game) -> bool {
        game.tick() == self.replay.last_tick
    }

    pub fn is_busy(&self) -> bool {
        self.verdict.is_none() || self.goal.is_some()
    }

    pub fn scout_ahead(&mut self) {
        let spacing = BOOKMARK_TICKS.max(self.replay.last_tick / MOST_BOOKMARKS);
        let deadline = Deadline::after(WORK_MS);
        while self.verdict.is_none() && !deadline.has_passed() {
            if self.scout.tick().is_multiple_of(spacing) {
                self.bookmarks.push(self.scout.clone());
            }
            let going_on = self.replay.advance(&mut self.scout, &mut |_| {});
            self.verdict = (going_on != Ok(true)).then(|| going_on.map(drop));
        }
    }

    /// Brings `game` nearer to the goal, without its events.
    pub fn seek(&mut self, game: &mut Game) {
        let Some(goal) = self.goal else { return };
        let mut marks = self.bookmarks.iter().chain(self.finale());
        let mark = marks.rfind(|mark| mark.tick() <= goal);
        if let Some(mark) = mark.filter(|mark| game.tick() > goal || game.tick() < mark.tick()) {
            *game = mark.clone();
        }
        let deadline = Deadline::after(WORK_MS);
        while game.tick() < goal && self.replay.advance(game, &mut |_| {}) == Ok(true) {
            if deadline.has_passed() {
                return;
            }
        }
        self.goal = None;
    }

    /// Where the player may have been aiming. A replay knows only where each fruit was let go.
    pub fn aim(&self, tick: u32) -> f32 {
        let inputs = &self.replay.inputs;
        let (past, coming) = inputs.split_at(inputs.partition_point(|input| input.tick < tick));
        let from = past.iter().rev().find_map(|input| input.action.x()).unwrap_or(WIDTH / 2.0);
        let next = coming.iter().find_map(|input| Some((input.action.x()?, input.tick)));
        let Some((to, due)) = next else { return from };
        let left = ((due - tick) as f32 / AIMING_TICKS).min(1.0);
        to + (from - to) * left * left * (3.0 - 2.0 * left)
    }
}

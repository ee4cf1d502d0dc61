//! A stored game on its way back. It is paused, and its board runs through its replay a turn at a time.
//! Until it is there, nothing is made of the board: the game is the replay.

use melonforge_game::{Ending, Replay, ReplayError};

use super::{Event, Phase, Solo};
use crate::clock::Now;
use crate::finished::FinishedGame;
use crate::played_for::PlayedFor;
use crate::resume::play_turn;

impl Solo {
    /// The game in progress, which [`catch_up`](Self::catch_up) then brings back.
    pub fn resuming(replay: Replay) -> Result<Self, ReplayError> {
        let solo = Self::new(replay.start()?, Phase::Paused);
        Ok(Self { resuming: Some(replay), ..solo })
    }

    /// The same for the game-over card of a game that has been kept and ranked already.
    pub fn reopening(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self { has_finished: true, ..Self::resuming(replay)? })
    }

    /// Plays one turn, and gives whether another is needed. After an error, the game is to be left.
    pub fn catch_up(&mut self, now: Now) -> Result<bool, ReplayError> {
        let Some(replay) = &self.resuming else { return Ok(false) };
        let has_more = play_turn(replay, &mut self.session.controller, now)?.is_some();
        if !has_more {
            self.resuming = None;
            self.saved = Some(self.milestone());
            if self.has_finished {
                self.enter(Phase::Over(self.game().ending().unwrap_or(Ending::Lost)));
                let game = FinishedGame::of(self.game(), PlayedFor::default());
                self.events.push(Event::Reopened(Box::new(game)));
            }
            self.notice_ending();
        }
        Ok(has_more)
    }
}

//! Several tabs, one game. [`GameInProgress`](crate::saves::GameInProgress) decides whose it is, and
//! this acts on that.

use melonforge_game::{Game, Replay, ReplayError};

use super::{Phase, Solo};
use crate::saves::Saves;

impl Solo {
    /// Catches up with whose the game in progress is.
    pub fn look_at_other_tabs(&mut self, saves: &mut Saves) {
        self.give_up_if_taken(saves);
        self.elsewhere = saves.game.elsewhere();
    }

    /// Whether this tab still shows a game that another has since finished or abandoned.
    pub fn shows_a_game_that_is_gone(&self) -> bool {
        self.phase == Phase::Elsewhere && self.elsewhere.is_none()
    }

    /// Stops the tab that has the game in progress, and gives that game, to be played up to where it
    /// is and passed to [`finish_take_over`](Self::finish_take_over). It is nobody's meanwhile.
    pub fn begin_take_over(&mut self, saves: &mut Saves) -> Option<Replay> {
        let replay = self.is_between_games().then(|| saves.game.load())??;
        saves.game.claim();
        saves.game.release();
        Some(replay)
    }

    /// False if the other tab stored more of the game before it heard, so that it must begin again.
    pub fn finish_take_over(
        &mut self,
        saves: &mut Saves,
        replay: Replay,
        played: Result<Game, ReplayError>,
    ) -> bool {
        if !self.is_between_games() {
            return true;
        }
        if saves.game.load() != Some(replay) {
            saves.game.release();
            return false;
        }
        saves.game.claim();
        match played {
            Ok(game) => self.replace(saves, game, Phase::Paused),
            Err(error) => saves.game.disown(error),
        }
        self.look_at_other_tabs(saves);
        true
    }

    /// Stops a game that another tab has taken, before anything is made of this stale copy.
    pub(super) fn give_up_if_taken(&mut self, saves: &mut Saves) {
        // A game that has only just ended is still in storage, and so can still have been taken.
        let has_ended_just_now = matches!(self.phase, Phase::Over(_)) && !self.has_finished;
        if (self.is_in_progress() || has_ended_just_now) && saves.game.is_lost() {
            saves.game.release();
            self.resuming = None;
            self.enter(Phase::Elsewhere);
            self.elsewhere = saves.game.elsewhere();
        }
    }

    /// If another tab has a game in progress, says so in place of starting one, and gives true.
    pub(super) fn defer_to_other_tab(&mut self, saves: &mut Saves) -> bool {
        self.look_at_other_tabs(saves);
        if self.elsewhere.is_some() {
            self.leave(saves);
            self.resuming = None;
            self.enter(Phase::Elsewhere);
        }
        self.elsewhere.is_some()
    }

    fn is_between_games(&self) -> bool {
        matches!(self.phase, Phase::Start | Phase::Elsewhere)
    }
}

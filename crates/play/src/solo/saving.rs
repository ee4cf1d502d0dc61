//! Starting and leaving games, and what is saved when.

use melonforge_api::PerMode;
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Game, Replay};

use super::{Event, Milestone, Phase, Solo};
use crate::finished::FinishedGame;
use crate::played_for::PlayedFor;
use crate::saves::Saves;

impl Solo {
    /// Starts a game. While another tab has the game in progress, this one is played but not stored.
    pub fn start(&mut self, saves: &mut Saves, game: Game, played_for: PlayedFor) {
        let mode = game.rules().mode;
        saves.settings.change(&mut |settings| settings.mode = Some(mode));
        self.replace(saves, game, Phase::Playing);
        saves.game.played_for = played_for;
        self.events.push(Event::Started);
    }

    /// Starts a game in the place of one that [Undo](Self::undo) can bring back. If another tab has
    /// a game in progress, it says so instead.
    pub fn restart(&mut self, saves: &mut Saves, game: Game, played_for: PlayedFor) {
        if self.defer_to_other_tab(saves) {
            return;
        }
        // A game that is lost is finished when it is left, so it cannot come back.
        let is_going = self.is_in_progress() && self.game().ending().is_none();
        let replay = self.resuming.clone().or_else(|| self.game().replay().filter(|_| is_going));
        if let Some(replay) = replay.filter(|_| !self.has_finished) {
            saves.game.discard(&replay);
        }
        self.start(saves, game, played_for);
        self.count_down_if_timed();
    }

    /// Brings back, paused, the game that `discarded` has been played into, unless another tab or a
    /// second press has come between.
    pub fn undo(&mut self, saves: &mut Saves, discarded: &Replay, game: Game) {
        self.give_up_if_taken(saves);
        if self.is_in_progress() && saves.game.last_discarded().as_ref() == Some(discarded) {
            self.replace(saves, game, Phase::Paused);
            saves.game.undo();
        }
    }

    pub fn show_start_screen(&mut self, saves: &mut Saves, empty: Game) {
        self.replace(saves, empty, Phase::Start);
    }

    /// Pauses and makes a save due, since this may be the page's last chance to run.
    pub fn hide(&mut self) {
        self.pause();
        self.saved = None;
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self, saves: &mut Saves) -> Vec<Event> {
        for (_, event) in self.session.take_events() {
            self.events.push(Event::Rules(event));
            self.note_find(saves, event);
        }
        if self.is_save_due() {
            self.give_up_if_taken(saves);
        }
        if matches!(self.phase, Phase::Over(_)) {
            self.finish(saves);
        }
        std::mem::take(&mut self.events)
    }

    /// Stores the game and its score, if they have changed enough.
    pub fn save(&mut self, saves: &mut Saves) {
        if !self.is_save_due() || self.resuming.is_some() {
            return;
        }
        self.saved = Some(self.milestone());
        if self.phase == Phase::Elsewhere {
            return;
        }
        let game = self.game();
        if game.is_legal() {
            saves
                .record_scores(game.rules().format, PerMode::only(game.rules().mode, game.score()));
        }
        match self.is_in_progress().then(|| game.replay()).flatten() {
            Some(replay) => saves.game.keep(&replay, game.score()),
            None => saves.game.clear(),
        }
    }

    /// Changes whenever the game is worth saving again: a crash loses no input, no points and at most
    /// a second of motion.
    pub(super) fn milestone(&self) -> Milestone {
        let game = self.game();
        (self.phase, [game.drops(), game.score(), game.tick() / TICKS_PER_SECOND], game.is_legal())
    }

    fn is_save_due(&self) -> bool {
        self.saved != Some(self.milestone())
    }

    fn note_find(&mut self, saves: &mut Saves, event: melonforge_game::Event) {
        if let melonforge_game::Event::Merged { tier, .. } = event
            && saves.find(self.game().rules().mode, tier)
        {
            self.just_found = self.just_found.with(tier);
            self.events.push(Event::TierFound);
        }
    }

    fn finish(&mut self, saves: &Saves) {
        if !std::mem::replace(&mut self.has_finished, true) {
            let game = FinishedGame::of(self.game(), saves.game.played_for.clone());
            self.events.push(Event::Finished(Box::new(game)));
        }
    }

    pub(super) fn leave(&mut self, saves: &mut Saves) {
        self.give_up_if_taken(saves);
        // A game that is left with a revive on offer has ended all the same, whichever card is up.
        if self.is_live() && self.game().ending().is_some() {
            self.finish(saves);
        }
        self.events.push(Event::Left);
    }

    pub(super) fn replace(&mut self, saves: &mut Saves, game: Game, phase: Phase) {
        self.leave(saves);
        let (events, elsewhere) = (std::mem::take(&mut self.events), self.elsewhere);
        *self = Self { events, elsewhere, saved: None, ..Self::new(game, phase) };
    }
}

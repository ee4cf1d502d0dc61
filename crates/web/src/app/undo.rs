//! Bringing back a game that a restart has discarded.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{App, Phase, Session, resume};

impl App {
    /// A game that is lost is handed in when it is left, so it cannot come back.
    pub(super) fn keep_for_undo(self) {
        let is_live = |it: &Session| it.is_in_progress() && it.game.ending().is_none();
        if let Some(replay) =
            self.read(|session| session.game.replay().filter(|_| is_live(session)))
        {
            self.saves.write_value().game.discard(&replay);
        }
    }

    /// The game comes back paused.
    pub fn undo_restart(self) {
        let discarded = move || self.saves.read_value().game.last_discarded();
        let Some(replay) = discarded() else { return };
        self.act(Session::pause);
        spawn_local(async move {
            let played = resume::play(&replay).await;
            // Another tab, or a second press, may have come between.
            self.give_up_if_taken();
            if let Ok(game) = played
                && self.read(Session::is_in_progress)
                && discarded() == Some(replay)
            {
                self.saves.write_value().game.undo();
                self.replace(Session::new(game, Phase::Paused));
            }
        });
    }
}

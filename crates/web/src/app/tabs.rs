//! Several tabs, one game. `melonforge_saves::GameInProgress` decides whose it is, and this acts on that.

use leptos::prelude::*;
use melonforge_saves::Site;
use wasm_bindgen_futures::spawn_local;

use super::{App, Phase, Session, resume};
use crate::browser::{page, storage};

fn topic(site: &Site) -> String {
    ["opened ", &site.page].concat()
}

/// A tab that has the game answers by claiming it. One that has closed or crashed does not, and the
/// game then simply resumes here.
pub(super) fn ask_who_is_playing(site: &Site) {
    storage::signal(&topic(site));
}

impl App {
    pub(super) fn follow_other_tabs(self) {
        storage::on_signal(topic(self.ranks.site()), move || self.saves.write_value().game.claim());
        let look = move || {
            self.saves.write_value().refresh_progress();
            self.look_at_other_tabs();
            self.note_player();
            self.look_at_outbox();
        };
        storage::on_change(look);
        page::on_show(look);
        self.look_at_other_tabs();
    }

    /// Brings the screen up to date with whose the game in progress is.
    pub(super) fn look_at_other_tabs(self) {
        self.give_up_if_taken();
        let elsewhere = self.saves.write_value().game.elsewhere();
        if elsewhere != self.elsewhere.get_untracked() {
            self.elsewhere.set(elsewhere);
        }
        if elsewhere.is_none() && self.read(Session::phase) == Phase::Elsewhere {
            // Not before the caller is done, which may be about to start a game.
            queue_microtask(move || {
                if self.read(Session::phase) == Phase::Elsewhere {
                    self.show_start_screen(self.mode());
                }
            });
        }
        self.publish();
    }

    /// Stops a game that another tab has taken, before anything is made of this stale copy.
    pub(super) fn give_up_if_taken(self) {
        if self.read(Session::is_in_progress) && self.saves.write_value().game.is_lost() {
            self.saves.write_value().game.release();
            self.session.write_value().give_way();
            self.look_at_other_tabs();
        }
    }

    /// If another tab has a game in progress, says so in place of starting one, and gives true.
    pub(super) fn defer_to_other_tab(self) -> bool {
        self.look_at_other_tabs();
        let is_elsewhere = self.elsewhere.get_untracked().is_some();
        if is_elsewhere {
            self.leave_game();
            self.session.write_value().give_way();
            self.close_sheet();
            self.publish();
        }
        is_elsewhere
    }

    /// Takes the game in progress over, as it is now.
    pub fn play_here(self) {
        spawn_local(async move {
            self.put_on_saved_skin().await;
            while self.is_between_games() && self.take_over().await.is_none() {}
            self.look_at_other_tabs();
        });
    }

    fn is_between_games(self) -> bool {
        matches!(self.read(Session::phase), Phase::Start | Phase::Elsewhere)
    }

    /// `None` if the other tab stored more of the game before it heard, so that it must be read again.
    async fn take_over(self) -> Option<()> {
        let stored = self.saves.write_value().game.load();
        let Some(replay) = stored else { return Some(()) };
        // The claim stops the other tab. A long game takes seconds to play, and is nobody's meanwhile.
        self.saves.write_value().game.claim();
        self.saves.write_value().game.release();
        let played = resume::play(&replay).await;
        if !self.is_between_games() {
            return Some(());
        }
        if self.saves.write_value().game.load() != Some(replay) {
            self.saves.write_value().game.release();
            return None;
        }
        self.saves.write_value().game.claim();
        match played {
            Ok(game) => self.replace(Session::new(game, Phase::Paused)),
            Err(error) => self.saves.write_value().game.disown(error),
        }
        Some(())
    }
}

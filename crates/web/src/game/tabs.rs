//! The browser's side of several tabs sharing one game.

use melonforge_play::{Phase, Solo};
use wasm_bindgen_futures::spawn_local;

use super::resume::{opened_signal, play_in_turns};
use super::{CurrentGame, text};
use crate::browser::storage;
use crate::ui::{self, words};

impl CurrentGame {
    pub(super) fn follow_other_tabs(self) {
        storage::on_signal(opened_signal(self.shell), move || self.shell.saves().game.claim());
        let applies = move || self.phase.get() == Phase::Start && self.status.get().is_elsewhere;
        self.shell.add_offer(applies, move || {
            let accept = (words::PLAY_HERE, Box::new(move || self.play_here()) as _);
            ui::offer("other-tab", text::GAME_ELSEWHERE, accept, None)
        });
    }

    pub(super) fn look_at_other_tabs(self) {
        self.shell.saves().refresh_progress();
        self.act_with_saves(Solo::look_at_other_tabs);
    }

    /// Takes the game in progress over, as it is now.
    pub(super) fn play_here(self) {
        spawn_local(async move {
            self.put_on_saved_skin().await;
            while let Some(replay) = self.act_with_saves(Solo::begin_take_over) {
                let played = play_in_turns(&replay).await;
                if self.act_with_saves(|solo, saves| solo.finish_take_over(saves, replay, played)) {
                    break;
                }
            }
            self.look_at_other_tabs();
        });
    }

    /// A backup may have brought a backdrop, a skin, bests, and a game in progress where there was none.
    pub(super) fn show_restored(self) {
        let backdrop = self.shell.saves().backdrop.get().clone();
        self.backdrop.set(backdrop);
        let had_game = self.status.get_untracked().is_elsewhere;
        self.look_at_other_tabs();
        if had_game || !self.status.get_untracked().is_elsewhere {
            return spawn_local(self.put_on_saved_skin());
        }
        if matches!(self.read(Solo::phase), Phase::Over(_)) {
            self.show_start_screen(self.mode());
        }
        self.play_here();
    }
}

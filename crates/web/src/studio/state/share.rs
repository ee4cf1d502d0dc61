//! Passes a skin on: to a group, or as a file, which is its pack or the whole game with it inside.

use leptos::prelude::*;
use melonforge_skin::Pack;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::Studio;
use crate::browser::page;
use crate::game::skin_files;
use crate::shell::Event;
use crate::studio::draft::Draft;
use crate::studio::problem::Problem;
use crate::ui::{Download, words};

const NEWS_MS: i32 = 4000;

impl Studio {
    pub fn play_with_friends(self) {
        if let Some((id, pack)) = self.editing.get_untracked().zip(self.finished_pack()) {
            self.shell.announce(Event::PlayWithFriends(&id, &pack.into()));
        }
    }

    pub fn export(self) {
        self.finished_pack().inspect(|pack| _ = self.give(skin_files::pack_file(pack)));
    }

    pub fn download_game(self) {
        let Some(pack) = self.finished_pack() else { return };
        spawn_local(async move {
            if self.give(skin_files::game_file(Some(&pack)).await) {
                self.just_downloaded.set(true);
                page::after(NEWS_MS, move || self.just_downloaded.set(false));
            }
        });
    }

    fn finished_pack(self) -> Option<Pack> {
        untrack(|| self.read(Draft::pack)).flatten()
    }

    /// True if the browser has taken the file.
    fn give(self, download: Result<Download, JsValue>) -> bool {
        let given = download.and_then(|download| self.downloads.give(download));
        given.inspect_err(|_| self.report(Problem::new(words::DOWNLOAD_FAILED, ""))) == Ok(true)
    }
}

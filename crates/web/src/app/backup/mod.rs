//! Saving all that the browser keeps as one file, and restoring it. The format, and how
//! `localStorage` is joined, are in `melonforge_saves::backup`.

mod file;

use js_sys::Array;
use leptos::prelude::*;
use melonforge_saves::backup::{Flaw, Part};
use wasm_bindgen::JsValue;

use super::{App, Phase, Session, language_for};
use crate::browser::{database, files, storage, time};
use crate::link;
pub use file::{Backup, ForgeSummary};

/// After this many games a player has something to lose, and has shown that they mean to stay.
const GAMES_BEFORE_OFFER: usize = 3;

#[derive(Clone, Copy)]
pub enum BackupFailure {
    Flawed(Flaw),
    /// The browser would not read or make the file.
    File,
    /// The file was saved, but without what is in the database.
    NoDatabase,
    NotStored,
}

impl App {
    /// At the end of a game, once: after a few of them, or the first with the player's own pictures.
    pub(super) fn offer_backup(self) {
        let is_own = |id: &str| link::offered_skins().iter().all(|(offered, _)| offered != id);
        let has_own_skin = self.skin.get_untracked().is_some_and(|skin| is_own(&skin.id));
        let mut saves = self.saves.write_value();
        if !saves.settings.get().backup_offered
            && (has_own_skin || saves.history.games().len() >= GAMES_BEFORE_OFFER)
        {
            saves.settings.change(&mut |settings| settings.backup_offered = true);
            self.backup_offered.set(true);
        }
    }

    pub async fn save_backup(self) -> Result<(), BackupFailure> {
        self.saves.write_value().settings.change(&mut |settings| settings.backup_offered = true);
        let values = read_database().await;
        let has_database = values.is_ok();
        let (parts, blobs) = values.unwrap_or_default();
        let now = time::now();
        blobs.unshift(&self.saves.write_value().backup(now as i64, parts).into());
        let name = format!("melonforge-{}.backup", time::local_date(now));
        let file = files::joined(&blobs, "application/octet-stream");
        file.and_then(|file| files::download_blob(&name, &file))
            .map_err(|_| BackupFailure::File)?;
        if has_database { Ok(()) } else { Err(BackupFailure::NoDatabase) }
    }

    /// A restore that fails half way has taken nothing away, and can be made again.
    pub async fn restore_backup(
        self,
        backup: &Backup,
        take_forge: bool,
    ) -> Result<(), BackupFailure> {
        let in_database = backup.restore_database(take_forge).await;
        let had_game = self.saves.write_value().game.elsewhere().is_some();
        let is_stored = self.saves.write_value().restore(&backup.contents);
        storage::ask_to_persist();
        self.show_restored().await;
        if !had_game && self.elsewhere.get_untracked().is_some() {
            if matches!(self.read(Session::phase), Phase::Over(_)) {
                self.show_start_screen(self.mode());
            }
            self.play_here();
        }
        if is_stored && in_database.is_ok() { Ok(()) } else { Err(BackupFailure::NotStored) }
    }

    async fn show_restored(self) {
        let settings = self.saves.write_value().settings.get().clone();
        self.language.set(language_for(settings.language));
        self.set_muted(settings.muted);
        let backdrop = self.saves.write_value().backdrop.get().clone();
        self.spoils.backdrop.set(backdrop);
        self.note_player();
        self.sync_player();
        self.send_backlog();
        self.put_on_saved_skin().await;
        self.look_at_other_tabs();
    }
}

/// Every value as a blob. One at a time, since a browser can move a blob out of memory.
async fn read_database() -> Result<(Vec<Part>, Array), JsValue> {
    let (mut parts, blobs) = (Vec::new(), Array::new());
    for key in database::keys().await? {
        let value = database::get(&key).await?;
        if !value.is_undefined() {
            let blob = files::blob(&value, "")?;
            parts.push(Part { key, bytes: blob.size() as u64, text: value.is_string() });
            blobs.push(&blob);
        }
    }
    Ok((parts, blobs))
}

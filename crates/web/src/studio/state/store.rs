//! Keeps skins in the database: for each, its draft, its pack for the page to read, and its
//! pictures' files. All of it is also in memory, so the studio works without storage.
//!
//! Other tabs change the same skins. So a skin is stored by joining this tab's changes with what is
//! in the database, in one transaction that also adds and removes its files.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::rc::Rc;

use leptos::prelude::*;
use melonforge_play::saves::database_keys::{DRAFTS, FILES, PACKS};
use melonforge_play::saves::record;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::Studio;
use crate::browser::database::{self, Change};
use crate::browser::{files, memory, storage};
use crate::studio::draft::Draft;
use crate::studio::merge::{self, Version};
use crate::studio::problem::Problem;
use crate::studio::text;

/// What a tab tells the others after it has stored a skin.
pub(super) const SIGNAL: &str = "skins";

#[derive(Default)]
pub(super) struct Store {
    /// The skins as this tab last saw them in the database.
    seen: Vec<Draft>,
    /// The files that the database may lack, by their pictures' keys.
    sources: BTreeMap<String, Blob>,
    is_running: bool,
    must_read: bool,
    must_write: bool,
}

fn find(drafts: &[Draft], id: &str) -> Option<Draft> {
    drafts.iter().find(|draft| draft.id == id).cloned()
}

fn into_blob(buffer: &JsValue) -> Result<Blob, JsValue> {
    files::blob(buffer, "").inspect(|_| memory::release_buffer(buffer))
}

/// The id of each skin that is not the same in both.
fn differing(some: &[Draft], others: &[Draft]) -> Vec<String> {
    let changed = some.iter().filter(|draft| !others.contains(draft));
    let added = others.iter().filter(|other| some.iter().all(|draft| draft.id != other.id));
    changed.chain(added).map(|draft| draft.id.clone()).collect()
}

/// The keys of the pictures that `draft` has and `other` has not.
fn only_in(draft: Version, other: Version) -> Vec<String> {
    let mut keys = draft.map(Draft::picture_keys).unwrap_or_default();
    keys.retain(|key| other.is_none_or(|other| other.picture(key).is_none()));
    keys
}

impl Studio {
    /// Takes in what other tabs have stored.
    pub(super) fn load(self) {
        self.store.write_value().must_read = true;
        spawn_local(self.run_store());
    }

    /// Stores whatever has changed here.
    pub(super) fn save(self) {
        self.store.write_value().must_write = true;
        spawn_local(self.run_store());
    }

    /// One step at a time, so that each starts from what the last has seen.
    async fn run_store(self) {
        if std::mem::replace(&mut self.store.write_value().is_running, true) {
            return;
        }
        loop {
            let outcome = if std::mem::take(&mut self.store.write_value().must_write) {
                self.write_changed().await
            } else if std::mem::take(&mut self.store.write_value().must_read) {
                self.read_all().await
            } else {
                break;
            };
            if outcome.is_err() {
                self.report(Problem::new(text::CANNOT_SAVE, ""));
            }
        }
        self.store.write_value().is_running = false;
        self.forget_unused_sources();
        // The history may name a skin that has since been deleted.
        if untrack(|| self.editing.read().is_some() && self.read(|_| ()).is_none()) {
            self.set_editing(None);
        }
        self.follow_visit();
        // A tab that is out of sight leaves the work to the one that made the change.
        if self.shown.get_untracked() {
            self.start_work();
        }
    }

    /// A record that is damaged or from a later release is not listed, and is never written to.
    async fn read_all(self) -> Result<(), JsValue> {
        let mut stored = Vec::new();
        for text in database::get_all(DRAFTS).await?.iter() {
            match record::parse(&text.as_string().unwrap_or_default()) {
                Ok(draft) => stored.push(draft),
                Err(_) => self.report(Problem::new(text::UNREADABLE_SKIN, "")),
            }
        }
        let seen = self.store.read_value().seen.clone();
        for id in differing(&seen, &stored) {
            self.take_in(&id, find(&seen, &id).as_ref(), find(&stored, &id));
        }
        Ok(())
    }

    async fn write_changed(self) -> Result<(), JsValue> {
        let (ids, mut outcome) =
            (differing(&self.store.read_value().seen, &self.drafts.read_untracked()), Ok(()));
        for id in ids {
            outcome = outcome.and(self.write_skin(id).await);
        }
        outcome
    }

    async fn write_skin(self, id: String) -> Result<(), JsValue> {
        let base = find(&self.store.read_value().seen, &id);
        let ours = find(&self.drafts.read_untracked(), &id);
        self.hold_for_undo(only_in(base.as_ref(), ours.as_ref())).await;
        let new_files = self.buffers(only_in(ours.as_ref(), base.as_ref())).await;
        let buffers: Vec<_> = new_files.iter().map(|(_, buffer)| buffer.clone()).collect();
        let result = Rc::new(Cell::new(None));
        let change = {
            let (id, ours, result) = (id.clone(), ours.clone(), result.clone());
            move |stored: Option<String>| {
                let Ok(theirs) = stored.map(|text| record::parse(&text)).transpose() else {
                    return Vec::new();
                };
                let (joined, left_out) =
                    merge::drafts(base.as_ref(), ours.as_ref(), theirs.as_ref());
                let changes = changes_for(&id, joined.as_ref(), theirs.as_ref(), new_files);
                result.set(Some((joined, left_out)));
                changes
            }
        };
        database::update(&[DRAFTS, &id].concat(), change).await?;
        buffers.iter().for_each(memory::release_buffer);
        let (joined, left_out) = result.take().ok_or(JsValue::NULL)?;
        self.report_left_out(left_out);
        let is_deleted = joined.is_none();
        self.take_in(&id, ours.as_ref(), joined);
        storage::signal(SIGNAL);
        storage::ask_to_persist();
        if is_deleted { self.game.forget_played_skin(&id).await } else { Ok(()) }
    }

    /// Notes that the database has `stored`, and keeps what has changed here since `base`.
    fn take_in(self, id: &str, base: Version, stored: Option<Draft>) {
        let ours = find(&self.drafts.read_untracked(), id);
        let (joined, left_out) = merge::drafts(base, ours.as_ref(), stored.as_ref());
        self.report_left_out(left_out);
        if joined.is_none() && self.editing.read_untracked().as_deref() == Some(id) {
            self.set_editing(None);
        }
        if joined != ours {
            replace(&mut self.drafts.write(), id, joined);
        }
        replace(&mut self.store.write_value().seen, id, stored);
    }

    /// Reads the files of removed pictures before they are deleted, so that Undo has them.
    async fn hold_for_undo(self, keys: Vec<String>) {
        for key in keys {
            if self.is_in_history(&key)
                && let Ok(file) = self.source(&key).await
            {
                self.store.write_value().sources.insert(key, file);
            }
        }
    }

    /// Each as an `ArrayBuffer`, since Safari cannot store a blob in a private window.
    async fn buffers(self, keys: Vec<String>) -> Vec<(String, JsValue)> {
        let mut buffers = Vec::new();
        for key in keys {
            if let Ok(file) = self.source(&key).await {
                buffers.extend(files::buffer(&file).await.map(|buffer| (key, buffer)));
            }
        }
        buffers
    }

    /// It is stored with the first draft that has its picture.
    pub(super) fn keep_source(self, key: &str, buffer: JsValue) {
        let file = into_blob(&buffer).map(|blob| (key.to_owned(), blob));
        self.store.write_value().sources.extend(file);
    }

    pub(super) async fn source(self, key: &str) -> Result<Blob, JsValue> {
        let held = self.store.read_value().sources.get(key).cloned();
        match held {
            Some(blob) => Ok(blob),
            None => match database::get(&[FILES, key].concat()).await? {
                missing if missing.is_undefined() => Err(missing),
                buffer => into_blob(&buffer),
            },
        }
    }

    fn forget_unused_sources(self) {
        let drafts = self.drafts.read_untracked();
        let is_used = |key: &str| drafts.iter().any(|draft| draft.picture(key).is_some());
        self.store.write_value().sources.retain(|key, _| is_used(key) || self.is_in_history(key));
    }
}

/// Keeps `drafts` newest first.
fn replace(drafts: &mut Vec<Draft>, id: &str, new: Option<Draft>) {
    drafts.retain(|draft| draft.id != id);
    if let Some(new) = new {
        drafts.insert(drafts.partition_point(|draft| draft.id > new.id), new);
    }
}

/// What turns `stored` into `new`. Until a skin is ready, its last pack stays.
fn changes_for(
    id: &str,
    new: Version,
    stored: Version,
    files: Vec<(String, JsValue)>,
) -> Vec<Change> {
    let mut changes = vec![([DRAFTS, id].concat(), new.map(|draft| record::text(draft).into()))];
    let pack = new.and_then(Draft::pack);
    if pack.is_some() || new.is_none_or(|draft| draft.pictures.is_empty()) {
        changes.push(([PACKS, id].concat(), pack.map(|pack| pack.to_string().into())));
    }
    let added = only_in(new, stored);
    let files = files.into_iter().filter(|(key, _)| added.contains(key));
    changes.extend(files.map(|(key, buffer)| ([FILES, &key].concat(), Some(buffer))));
    changes.extend(only_in(stored, new).into_iter().map(|key| ([FILES, &key].concat(), None)));
    changes
}

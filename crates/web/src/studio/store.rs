//! Keeps skins in the database: for each, its draft, its pack for the page to read, and its
//! pictures' files. All of it is also in memory, so the studio works without storage.

use std::collections::BTreeMap;

use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::{Draft, Problem, Studio};
use crate::browser::{database, files};
use crate::link::pack_key;
use crate::saves::record;

const DRAFTS: &str = "draft/";

/// The files that were added on this visit, by their pictures' keys.
pub(super) type Sources = BTreeMap<String, Blob>;
type Change = (String, Option<JsValue>);

fn draft_key(id: &str) -> String {
    [DRAFTS, id].concat()
}

fn source_key(key: &str) -> String {
    ["file/", key].concat()
}

impl Studio {
    /// A record that is damaged or from a later release is not listed, and so is never written to.
    pub(super) async fn load_drafts(self) {
        let Ok(records) = database::get_all(DRAFTS).await else {
            return self.report(Problem::new(|text| text.cannot_save, ""));
        };
        for stored in records.iter().rev() {
            match record::parse(&stored.as_string().unwrap_or_default()) {
                Ok(draft) => self.drafts.write().push(draft),
                Err(_) => self.report(Problem::new(|text| text.unreadable_skin, "")),
            }
        }
    }

    /// `before` holds the keys of the pictures that the draft had. Until it is ready, its last pack stays.
    pub(super) fn save(self, draft: &Draft, pack: Option<&str>, before: &[String]) {
        let mut changes = vec![(draft_key(&draft.id), Some(record::text(draft).into()))];
        if pack.is_some() || draft.pictures.is_empty() {
            changes.push((pack_key(&draft.id), pack.map(JsValue::from)));
        }
        let kept = draft.picture_keys();
        changes.extend(self.forget_sources(before.iter().filter(|key| !kept.contains(key))));
        self.write(changes);
    }

    pub(super) fn erase(self, draft: &Draft) {
        let mut changes = vec![(draft_key(&draft.id), None), (pack_key(&draft.id), None)];
        changes.extend(self.forget_sources(draft.picture_keys().iter()));
        self.write(changes);
    }

    /// `buffer` is an `ArrayBuffer`, since Safari cannot store a blob in a private window.
    pub(super) fn keep_source(self, key: &str, buffer: JsValue) {
        self.sources
            .write_value()
            .extend(files::blob(&buffer, "").map(|blob| (key.to_owned(), blob)));
        self.write(vec![(source_key(key), Some(buffer))]);
    }

    pub(super) async fn source(self, key: &str) -> Result<Blob, JsValue> {
        let held = self.sources.read_value().get(key).cloned();
        match held {
            Some(blob) => Ok(blob),
            None => files::blob(&database::get(&source_key(key)).await?, ""),
        }
    }

    fn forget_sources<'a>(self, keys: impl Iterator<Item = &'a String>) -> Vec<Change> {
        let forget = |key: &String| {
            self.sources.write_value().remove(key);
            (source_key(key), None)
        };
        keys.map(forget).collect()
    }

    fn write(self, changes: Vec<Change>) {
        spawn_local(async move {
            if database::write(&changes).await.is_err() {
                self.report(Problem::new(|text| text.cannot_save, ""));
            }
        });
    }
}

//! A backup that the player has picked, and its part of the database: skins and a local forge.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use melonforge_play::saves::backup::{self, Contents, HEAD_BYTES, Part};
use melonforge_play::saves::database_keys::{DRAFTS, FILES, FORGE_KEY, PACKS};
use serde::Deserialize;
use serde::de::IgnoredAny;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use super::failure::BackupFailure;
use crate::browser::database::{self, Change};
use crate::browser::{files, time};

#[derive(Clone)]
pub struct Backup {
    pub contents: Contents,
    /// Its forge, if it has one.
    pub forge: Option<ForgeSummary>,
    /// This browser's, if that is another. Two cannot be joined, so the player chooses.
    pub own_forge: Option<ForgeSummary>,
    /// The values of `contents.database`.
    values: Blob,
    /// Where each key's value is in those, and whether it is text.
    places: BTreeMap<String, (Range<u64>, bool)>,
}

/// Enough of a save to tell two apart, without the forge's own code.
#[derive(Clone, Deserialize)]
pub struct ForgeSummary {
    /// How often it has been changed.
    pub revision: u64,
    pub cleared: u32,
    pub items: Vec<IgnoredAny>,
}

impl ForgeSummary {
    fn of(save: &JsValue) -> Option<Self> {
        #[derive(Deserialize)]
        struct Save {
            warehouse: ForgeSummary,
        }
        serde_json::from_str(&save.as_string()?).ok().map(|save: Save| save.warehouse)
    }
}

impl Backup {
    /// Reads and checks a file, and changes nothing.
    pub async fn open(file: &Blob) -> Result<Self, BackupFailure> {
        let read = async |range| files::bytes(&slice(file, range)?).await;
        let (size, unreadable) = (file.size() as u64, |_| BackupFailure::File);
        let head = read(0..HEAD_BYTES as u64).await.map_err(unreadable)?;
        let place = backup::locate(&head, size).map_err(BackupFailure::Flawed)?;
        let json = read(place.clone()).await.map_err(unreadable)?;
        let contents = Contents::parse(&json, size - place.end).map_err(BackupFailure::Flawed)?;
        let values = slice(file, place.end..size).map_err(unreadable)?;
        let places = places_of(&contents.database);
        let mut backup = Self { contents, forge: None, own_forge: None, values, places };

        let theirs = backup.value(FORGE_KEY).await.map_err(unreadable)?.unwrap_or_default();
        let ours = database::get(FORGE_KEY).await.unwrap_or_default();
        backup.forge = ForgeSummary::of(&theirs);
        backup.own_forge = ForgeSummary::of(&ours).filter(|_| ours != theirs);
        Ok(backup)
    }

    pub fn skins(&self) -> impl Iterator<Item = &str> {
        self.keys().filter_map(|key| key.strip_prefix(DRAFTS))
    }

    /// Adds what this browser lacks. A skin that it has stays as it is here.
    pub(super) async fn restore_database(&self, take_forge: bool) -> Result<(), JsValue> {
        if self.contents.database.is_empty() {
            return Ok(());
        }
        let present = BTreeSet::from_iter(database::keys().await?);
        for key in self.keys().filter(|key| !present.contains(*key)) {
            if let Some(id) = key.strip_prefix(DRAFTS) {
                database::write(&self.skin(id).await?).await?;
            } else if !key.starts_with(PACKS) && !key.starts_with(FILES) && key != FORGE_KEY {
                database::write(&[(key.into(), self.value(key).await?)]).await?;
            }
        }
        self.restore_forge(take_forge).await
    }

    /// Its draft, its pack and the files that the draft names, to be stored together.
    async fn skin(&self, id: &str) -> Result<Vec<Change>, JsValue> {
        let [draft_key, pack_key] = [DRAFTS, PACKS].map(|kind| [kind, id].concat());
        let draft = self.value(&draft_key).await?.and_then(|it| it.as_string()).unwrap_or_default();
        // The draft's form is the studio's own business, so any string in it may name a file.
        let files = draft.split('"').map(|string| [FILES, string].concat());
        let keys = files.chain([draft_key, pack_key]).filter(|key| self.places.contains_key(key));
        let mut changes = Vec::new();
        for key in BTreeSet::from_iter(keys) {
            let value = self.value(&key).await?;
            changes.push((key, value));
        }
        Ok(changes)
    }

    /// A save that it replaces is set aside, not erased.
    async fn restore_forge(&self, replace: bool) -> Result<(), JsValue> {
        let Some(theirs) = self.value(FORGE_KEY).await?.filter(|_| self.forge.is_some()) else {
            return Ok(());
        };
        let change = move |ours: Option<String>| match ours.map(JsValue::from) {
            None => vec![(FORGE_KEY.into(), Some(theirs))],
            Some(ours) if replace && ours != theirs => {
                let aside = format!("replaced.{FORGE_KEY}.{}", time::now() as i64);
                vec![(aside, Some(ours)), (FORGE_KEY.into(), Some(theirs))]
            }
            Some(_) => Vec::new(),
        };
        database::update(FORGE_KEY, change).await
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        self.contents.database.iter().map(|part| part.key.as_str())
    }

    async fn value(&self, key: &str) -> Result<Option<JsValue>, JsValue> {
        let Some((place, is_text)) = self.places.get(key) else { return Ok(None) };
        let blob = slice(&self.values, place.clone())?;
        JsFuture::from(if *is_text { blob.text() } else { blob.array_buffer() }).await.map(Some)
    }
}

fn places_of(parts: &[Part]) -> BTreeMap<String, (Range<u64>, bool)> {
    let (mut places, mut start) = (BTreeMap::new(), 0);
    for Part { key, bytes, text } in parts {
        places.entry(key.clone()).or_insert((start..start + bytes, *text));
        start += bytes;
    }
    places
}

fn slice(file: &Blob, range: Range<u64>) -> Result<Blob, JsValue> {
    file.slice_with_f64_and_f64(range.start as f64, range.end as f64)
}

//! Restoring a backup whose lists are long.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use melonforge_play::saves::backup::{Contents, Flaw};
use melonforge_play::saves::{Browser, Saves, Unavailable, record};
use serde_json::{Value, json};

use crate::browser::{Memory, ROOT, served};

const ENTRIES: usize = 300;

/// Counts the times that storage is read or written.
#[derive(Default)]
struct Counting(Memory, AtomicUsize);

impl Browser for Counting {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.1.fetch_add(1, Ordering::Relaxed);
        self.0.set(key, value)
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.0.remove(key)
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }

    fn new_secret(&self) -> String {
        self.0.new_secret()
    }
}

/// Each entry comes twice, and has the fields of every list.
fn backup() -> Contents {
    let entry = |number: usize| {
        let name = format!("{number:x>32}");
        json!({ "replay": name, "secret": name, "score": 1, "tier": 1, "minute": 1, "board": "", "at": number })
    };
    let list: Value = (0..ENTRIES).rev().chain(0..ENTRIES).map(entry).collect();
    let lists =
        ["history", "uncounted", "boards", "former-players"].map(|key| (key.into(), list.clone()));
    let others = [
        ("player".into(), json!({ "secret": "a".repeat(32) })),
        (format!("outbox {ROOT}"), json!({ "games": list, "sent_at": 0 })),
    ];
    let local = lists.into_iter().chain(others).map(|(key, data)| (key, record::text(&data)));
    Contents { site: served(""), at: 0, local: local.collect(), database: Vec::new() }
}

#[test]
fn every_entry_is_taken_once_and_no_list_is_stored_anew_for_each() {
    let browser = Arc::new(Counting::default());
    let mut saves = Saves::open(browser.clone(), &served(""));
    assert!(saves.restore(&backup()));
    assert!(browser.1.load(Ordering::Relaxed) < ENTRIES, "that would take the square of the time");
    let kept =
        [saves.uncounted().len(), saves.identity.former().len(), saves.outbox.get().games.len()];
    assert_eq!((kept, saves.history.games().len()), ([ENTRIES; 3], 10));
    assert!(saves.device_games.get().iter().map(|game| game.at).eq(0..ENTRIES as i64));
}

#[test]
fn a_backup_may_have_10_000_records_but_no_more() {
    let flaw = |count| {
        let contents = Contents { local: vec![Default::default(); count], ..backup() };
        Contents::parse(json!(contents).to_string().as_bytes(), 0).err()
    };
    assert_eq!([10_000, 10_001].map(flaw), [None, Some(Flaw::Damaged)]);
}

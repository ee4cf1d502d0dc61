//! One origin's storage, and the pages that share it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use melonforge_api::Backend;
use melonforge_game::{Action, Game, Input, Mode, Origin, PlayerId, Replay};
use melonforge_play::saves::{Browser, Saves, Site, Unavailable};

pub const ROOT: &str = "https://example.org/";

#[derive(Default)]
pub struct Memory {
    pub items: Mutex<BTreeMap<String, String>>,
    pub is_full: AtomicBool,
}

impl Browser for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.items.lock().unwrap().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        if self.is_full.load(Ordering::Relaxed) {
            return Err(Unavailable);
        }
        self.items.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        self.items.lock().unwrap().remove(key);
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.items.lock().unwrap().keys().cloned().collect()
    }

    fn new_secret(&self) -> String {
        static MADE: AtomicU32 = AtomicU32::new(0);
        format!("{:032}", MADE.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Default)]
pub struct Profile(pub Arc<Memory>);

impl Profile {
    pub fn open(&self, site: &Site) -> Saves {
        Saves::open(self.0.clone(), site)
    }

    /// A tab at the root, as it is once it has loaded.
    pub fn tab(&self) -> Saves {
        let mut saves = self.open(&served(""));
        saves.game.load();
        saves
    }

    /// What a tab that opened now would resume.
    pub fn game(&self, site: &Site) -> Option<Replay> {
        self.open(site).game.load()
    }

    /// Stores a record of version 1.
    pub fn put(&self, key: &str, data: serde_json::Value) {
        let text = serde_json::json!({ "version": 1, "data": data }).to_string();
        self.0.items.lock().unwrap().insert(key.into(), text);
    }

    pub fn all(&self) -> BTreeMap<String, String> {
        self.0.items.lock().unwrap().clone()
    }

    pub fn empty(&self) {
        self.0.items.lock().unwrap().clear();
    }
}

/// A server's own page, under `path`.
pub fn served(path: &str) -> Site {
    let page = [ROOT, path].concat();
    Site { backend: Backend::Server(page.clone()), page, root: ROOT.into(), group: None }
}

/// The same at a group's link.
pub fn in_group(code: &str) -> Site {
    Site { group: Some(code.into()), ..served("") }
}

/// A page with no server.
pub fn exported(path: &str) -> Site {
    Site { backend: Backend::Device, ..served(path) }
}

pub fn new_game(nonce: u64) -> Game {
    Game::new(Mode::Classic.rules(), Origin::Owned { player: PlayerId::from_secret("a"), nonce })
}

/// Game number `nonce`, after so many drops.
pub fn game(nonce: u64, drops: u32) -> Replay {
    let inputs = (0..drops).map(|drop| Input { tick: drop * 40, action: Action::Drop { x: 9000 } });
    Replay { inputs: inputs.collect(), last_tick: drops * 40, ..new_game(nonce).replay().unwrap() }
}

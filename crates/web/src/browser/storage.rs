//! `localStorage`, any call to which may throw, and the news of it that tabs give each other.

use std::cell::Cell;

use js_sys::Promise;
use leptos::prelude::window;
use melonforge_play::saves::{Browser, Unavailable};
use wasm_bindgen::prelude::*;
use web_sys::{Storage, StorageEvent};

use super::{page, random};

/// Pages opened from disk share one origin, as do all the projects on a static host.
const PREFIX: &str = "melonforge.";
/// Nothing stays under it. Writing it is what raises the event in other tabs.
const SIGNAL: &str = "signal";

pub struct LocalStorage;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl Browser for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        storage()?.get_item(&[PREFIX, key].concat()).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        storage()?.set_item(&[PREFIX, key].concat(), value).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) -> Result<(), Unavailable> {
        storage()?.remove_item(&[PREFIX, key].concat()).map_err(|_| Unavailable)
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = storage() else { return Vec::new() };
        let ours = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..storage.length().unwrap_or(0)).filter_map(ours).collect()
    }

    fn new_secret(&self) -> String {
        random::secret()
    }
}

/// Calls `handler` whenever another tab has changed anything.
pub fn on_change(handler: impl Fn() + 'static) {
    page::listen("storage", move |_: &StorageEvent| handler());
}

/// Tells the other tabs. Unlike a `BroadcastChannel`, this needs no origin, which a file on disk lacks.
pub fn signal(topic: &str) {
    _ = LocalStorage.set(SIGNAL, topic).and(LocalStorage.remove(SIGNAL));
}

pub fn on_signal(topic: String, handler: impl Fn() + 'static) {
    page::listen("storage", move |event: &StorageEvent| {
        if event.key() == Some([PREFIX, SIGNAL].concat())
            && event.new_value().as_ref() == Some(&topic)
        {
            handler();
        }
    });
}

/// Asks, once a visit, that nothing be evicted when the device runs short of room. Firefox puts the
/// question to the player, so this waits until there is something to lose. Plain http cannot ask.
pub fn ask_to_persist() {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["navigator", "storage"], catch)]
        fn persist() -> Result<Promise, JsValue>;
    }
    thread_local! {
        static ASKED: Cell<bool> = const { Cell::new(false) };
    }
    if !ASKED.replace(true) {
        page::ignore_failure(persist());
    }
}

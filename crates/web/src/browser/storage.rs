//! `localStorage`, any call to which may throw.

use leptos::prelude::window;
use web_sys::Storage;

/// Pages opened from disk share one origin, as do all the projects on a static host.
const PREFIX: &str = "melonforge.";

/// Storage is blocked or full.
pub struct Unavailable;

fn storage() -> Result<Storage, Unavailable> {
    window().local_storage().ok().flatten().ok_or(Unavailable)
}

pub fn get(key: &str) -> Result<Option<String>, Unavailable> {
    storage()?.get_item(&[PREFIX, key].concat()).map_err(|_| Unavailable)
}

pub fn set(key: &str, value: &str) -> Result<(), Unavailable> {
    storage()?.set_item(&[PREFIX, key].concat(), value).map_err(|_| Unavailable)
}

pub fn remove(key: &str) -> Result<(), Unavailable> {
    storage()?.remove_item(&[PREFIX, key].concat()).map_err(|_| Unavailable)
}

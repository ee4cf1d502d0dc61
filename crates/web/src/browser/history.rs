//! The tab's history, whose entries each hold a text.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::address;

/// What the present entry holds.
pub fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

pub fn push(state: &str, fragment: &str) -> Result<(), JsValue> {
    window().history()?.push_state_with_url(&state.into(), "", Some(&(address::base() + fragment)))
}

pub fn replace(state: &str, fragment: &str) -> Result<(), JsValue> {
    let url = address::base() + fragment;
    window().history()?.replace_state_with_url(&state.into(), "", Some(&url))
}

/// Makes it as if the page had just been opened at `url`.
pub fn restart_at(url: &str) -> Result<(), JsValue> {
    window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(url))
}

/// A `popstate` event says when it is done.
pub fn go_back(entries: u32) -> Result<(), JsValue> {
    window().history()?.go_with_delta(-(entries as i32))
}

/// Whether the page was loaded by a reload, and not by a link, Back or Forward.
pub fn is_reload() -> bool {
    #[wasm_bindgen(js_namespace = performance)]
    extern "C" {
        #[wasm_bindgen(js_name = getEntriesByType)]
        fn entries(kind: &str) -> js_sys::Array;
    }
    let kind = js_sys::Reflect::get(&entries("navigation").get(0), &"type".into());
    kind.ok().and_then(|kind| kind.as_string()).is_none_or(|kind| kind == "reload")
}

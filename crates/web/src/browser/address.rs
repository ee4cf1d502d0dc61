//! The page's own address.

use leptos::prelude::window;

/// The address without its fragment.
pub(super) fn base() -> String {
    let whole = window().location().href().unwrap_or_default();
    whole.split('#').next().unwrap_or_default().into()
}

/// The one address of this page, however it was reached: with no query, and no `index.html`.
pub fn page() -> String {
    let base = base();
    let path = base.split('?').next().unwrap_or_default();
    path.strip_suffix("index.html").filter(|folder| folder.ends_with('/')).unwrap_or(path).into()
}

/// A relative address as a whole one.
pub fn resolve(url: &str) -> String {
    web_sys::Url::new_with_base(url, &base()).map_or_else(|_| url.into(), |whole| whole.href())
}

/// The value of one parameter of the query.
pub fn parameter(name: &str) -> Option<String> {
    web_sys::Url::new(&base()).ok()?.search_params().get(name)
}

/// Loads another page, from which Back returns to this one.
pub fn visit(url: &str) {
    _ = window().location().assign(url);
}

/// Loads another page in the place of this one.
pub fn move_to(url: &str) {
    _ = window().location().replace(url);
}

/// `text` as one part of an address.
pub fn escape(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// The fragment with its `#`, unescaped if it can be.
pub fn fragment() -> String {
    let raw = window().location().hash().unwrap_or_default();
    js_sys::decode_uri_component(&raw).map_or(raw, String::from)
}

pub fn reload() {
    _ = window().location().reload();
}

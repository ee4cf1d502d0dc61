//! Handing things to other apps. A page on plain http has neither the share sheet nor the
//! clipboard API, so nothing here counts on them.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, FilePropertyBag, HtmlInputElement, ShareData};

// Declared here so that a browser which lacks one gives an error, not a crash.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = navigator, js_name = canShare, catch)]
    fn can_share(data: &ShareData) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_namespace = navigator, js_name = share, catch)]
    fn share(data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(js_namespace = document, js_name = execCommand, catch)]
    fn run_command(name: &str) -> Result<bool, JsValue>;
}

/// Whether the system has a share sheet that takes pictures.
pub fn can_send_pictures() -> bool {
    parcel("picture.png", &[]).is_some_and(|parcel| can_share(&parcel) == Ok(true))
}

/// Opens that sheet with the PNG in a `data:` URL.
pub fn send_picture(name: &str, url: &str) {
    let bytes = url.split_once(',').and_then(|(_, text)| BASE64.decode(text).ok());
    bytes.and_then(|bytes| parcel(name, &bytes)).iter().for_each(send);
}

/// Whether it has one that takes links.
pub fn can_send_link(url: &str) -> bool {
    can_share(&link("", url)) == Ok(true)
}

pub fn send_link(title: &str, url: &str) {
    send(&link(title, url));
}

/// Whether it has one that takes text.
pub fn can_send_text() -> bool {
    can_share(&text("text")) == Ok(true)
}

pub fn send_text(words: &str) {
    send(&text(words));
}

fn text(words: &str) -> ShareData {
    let parcel = ShareData::new();
    parcel.set_text(words);
    parcel
}

fn send(parcel: &ShareData) {
    // It fails when the player closes the sheet, which needs no message.
    super::page::ignore_failure(share(parcel));
}

fn link(title: &str, url: &str) -> ShareData {
    let parcel = ShareData::new();
    parcel.set_title(title);
    parcel.set_url(url);
    parcel
}

fn parcel(name: &str, png: &[u8]) -> Option<ShareData> {
    let (options, parcel) = (FilePropertyBag::new(), ShareData::new());
    options.set_type("image/png");
    let parts = Array::of1(&Uint8Array::from(png));
    let file = File::new_with_u8_array_sequence_and_options(&parts, name, &options).ok()?;
    parcel.set_files(&Array::of1(&file));
    Some(parcel)
}

/// Selects the text of the field that `selector` finds, and copies it. If that fails, the player can
/// copy the selection.
pub fn copy_from(selector: &str) -> bool {
    let Some(field) = super::page::find(selector) else { return false };
    let field: HtmlInputElement = field.unchecked_into();
    field.select();
    // iOS ignores `select`.
    _ = field.set_selection_range(0, u32::MAX);
    run_command("copy") == Ok(true)
}

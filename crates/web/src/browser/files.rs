//! Files that the player gives and takes.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, event_target};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, Event, File, FileList, FileReader, HtmlAnchorElement, HtmlInputElement,
    Url,
};

use super::page;

/// Long enough for a browser that asks where to save.
const DOWNLOAD_MS: i32 = 120_000;

pub fn listed(files: Option<FileList>) -> Vec<File> {
    let all = |files: FileList| (0..files.length()).filter_map(move |index| files.get(index));
    files.into_iter().flat_map(all).collect()
}

/// The files of a file input's `change` event. It empties the input, or picking them again would be no change.
pub fn take_picked(event: &Event) -> Vec<File> {
    let input: HtmlInputElement = event_target(event);
    let files = listed(input.files());
    input.set_value("");
    files
}

/// `contents` is text, bytes or another blob.
pub fn blob(contents: &JsValue, media_type: &str) -> Result<Blob, JsValue> {
    joined(&Array::of1(contents), media_type)
}

/// The same for several, one after another.
pub fn joined(parts: &Array, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_blob_sequence_and_options(parts, &options)
}

/// The contents as an `ArrayBuffer`, which stays outside this program's memory.
pub async fn buffer(blob: &Blob) -> Result<JsValue, JsValue> {
    JsFuture::from(blob.array_buffer()).await
}

pub async fn bytes(blob: &Blob) -> Result<Vec<u8>, JsValue> {
    Ok(Uint8Array::new(&buffer(blob).await?).to_vec())
}

/// As UTF-8, unless a byte order mark says otherwise.
pub async fn text(blob: &Blob) -> Result<String, JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text(blob)?;
    page::outcome(|done, _| reader.set_onloadend(Some(&done))).await?;
    reader.result()?.as_string().ok_or(JsValue::NULL)
}

/// A `blob:` URL, which lasts as long as the page unless it is revoked.
pub fn url_of(text: &str, media_type: &str) -> Result<String, JsValue> {
    Url::create_object_url_with_blob(&blob(&text.into(), media_type)?)
}

pub fn from_text(name: &str, text: &str) -> Result<File, JsValue> {
    File::new_with_str_sequence(&Array::of1(&text.into()), name)
}

/// Hands a file to the player. The browser makes `name` safe for its system. Screens go through
/// `ui::Downloads`, since this does nothing inside another app.
pub fn download(name: &str, file: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(file)?;
    save(name, &url)?;
    page::after(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&url));
    Ok(())
}

/// The same for what a `data:` or `blob:` URL holds.
pub fn save(name: &str, url: &str) -> Result<(), JsValue> {
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(url);
    link.set_download(name);
    link.click();
    Ok(())
}

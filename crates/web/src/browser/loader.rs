//! The script that has started this program, which is `page/loader`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = loader)]
extern "C" {
    /// Takes down the copy of the start screen that was shown while this program was on its way.
    #[wasm_bindgen(js_name = removeFirstPaint)]
    pub fn remove_first_paint();

    /// Presses, on the real start screen, what was pressed on that copy.
    #[wasm_bindgen(js_name = repeatPresses)]
    pub fn repeat_presses();

    /// Puts on the `day` or the `night` look, or else the system's.
    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(look: &str);

    /// Says that the program could not start.
    #[wasm_bindgen(js_name = reportFailure)]
    pub fn report_failure();

    /// Whether the host has been found to lack a part, as it does once it has another release.
    #[wasm_bindgen(js_name = isOutdated)]
    pub fn is_outdated() -> bool;

    /// A worker's first message.
    #[wasm_bindgen(js_name = modulesForWorker)]
    pub fn modules_for_worker() -> JsValue;

    #[wasm_bindgen(js_name = waitForRelease)]
    fn promise_release() -> Promise;

    #[wasm_bindgen(js_name = newWorker)]
    fn promise_worker(part: &str) -> Promise;

    #[wasm_bindgen(js_name = embeddedFiles)]
    fn promise_files() -> Promise;
}

/// Waits for the end of a press on that copy, if one is under way.
pub async fn wait_for_release() {
    _ = JsFuture::from(promise_release()).await;
}

pub async fn new_worker(part: &str) -> Result<web_sys::Worker, JsValue> {
    JsFuture::from(promise_worker(part)).await.map(JsCast::unchecked_into)
}

/// Each of the page's files by its plain name, with the WebAssembly packed as a single file has it.
pub async fn embedded_files() -> Result<Vec<(String, Vec<u8>)>, JsValue> {
    let pairs: js_sys::Array = JsFuture::from(promise_files()).await?.unchecked_into();
    let read = |pair: JsValue| {
        let pair: js_sys::Array = pair.unchecked_into();
        Some((pair.get(0).as_string()?, js_sys::Uint8Array::new(&pair.get(1)).to_vec()))
    };
    Ok(pairs.iter().filter_map(read).collect())
}

/// Has those files fetched and kept.
pub fn keep_files() {
    super::page::ignore_failure(Ok(promise_files()));
}

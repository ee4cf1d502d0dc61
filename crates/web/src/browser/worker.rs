//! A copy of this program on another thread, which answers one message at a time.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Element, MessageEvent, Url};

use super::{files, page};

pub struct Worker(web_sys::Worker);

impl Worker {
    /// Runs the program that a `script` tag names. It is a classic worker made from a blob, the only
    /// kind that a page opened from disk may start.
    pub async fn start(script: &Element) -> Result<Self, JsValue> {
        let [script_url, wasm_url] =
            ["src", "data-wasm"].map(|name| script.get_attribute(name).unwrap_or_default());
        let wasm = files::buffer(&files::fetch(&wasm_url).await?).await?;
        let url = Url::create_object_url_with_blob(&files::fetch(&script_url).await?)?;
        let worker = Self(web_sys::Worker::new(&url)?);
        let started = worker.exchange(&wasm).await;
        Url::revoke_object_url(&url)?;
        started.map(|_| worker)
    }

    pub async fn ask(&self, message: &Array) -> Result<Array, JsValue> {
        self.exchange(message).await?.dyn_into()
    }

    async fn exchange(&self, message: &JsValue) -> Result<JsValue, JsValue> {
        let reply = page::outcome(|done, failed| {
            self.0.set_onmessage(Some(&done));
            self.0.set_onerror(Some(&failed));
        });
        self.0.post_message(message)?;
        Ok(reply.await?.unchecked_into::<MessageEvent>().data())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// How many threads can run at once.
pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

/// In the worker: says that it has started, and answers every message from now on.
pub fn serve(answer: fn(Array) -> Array) {
    let scope = || js_sys::global().unchecked_into::<DedicatedWorkerGlobalScope>();
    let handler =
        move |event: MessageEvent| _ = scope().post_message(&answer(event.data().unchecked_into()));
    let handler = Closure::<dyn Fn(MessageEvent)>::new(handler).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    _ = scope().post_message(&JsValue::NULL);
}

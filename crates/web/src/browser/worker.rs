//! A copy of this program on another thread, which answers one message at a time.

use js_sys::{Array, ArrayBuffer};
use leptos::prelude::window;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{loader, page};

pub struct Worker(web_sys::Worker);

impl Worker {
    /// Runs the worker of the feature whose part has that name, and has been loaded.
    pub async fn start(part: &str) -> Result<Self, JsValue> {
        let worker = Self(loader::new_worker(part).await?);
        worker.exchange(&loader::modules_for_worker()).await?;
        Ok(worker)
    }

    pub async fn ask(&self, message: &Array) -> Result<Array, JsValue> {
        self.exchange(message).await?.dyn_into()
    }

    async fn exchange(&self, message: &JsValue) -> Result<JsValue, JsValue> {
        let reply = page::outcome(|done, failed| {
            self.0.set_onmessage(Some(&done));
            self.0.set_onerror(Some(&failed));
        });
        self.0.post_message_with_transfer(message, &buffers_in(message))?;
        Ok(reply.await?.unchecked_into::<MessageEvent>().data())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// A message's `ArrayBuffer`s move to the other thread, and are not copied.
fn buffers_in(message: &JsValue) -> Array {
    let items = message.dyn_ref::<Array>().into_iter().flat_map(Array::iter);
    items.filter(JsValue::is_instance_of::<ArrayBuffer>).collect()
}

/// How many threads can run at once.
pub fn cores() -> usize {
    window().navigator().hardware_concurrency() as usize
}

/// In a worker, the name of the part that it is to run.
pub fn own_part() -> Option<String> {
    web_sys::window().is_none().then(|| scope().name())
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// In the worker: says that it has started, and answers every message from now on.
pub fn serve(answer: fn(Array) -> Array) {
    let handler = move |event: MessageEvent| {
        let reply = answer(event.data().unchecked_into());
        _ = scope().post_message_with_transfer(&reply, &buffers_in(&reply));
    };
    let handler = Closure::<dyn Fn(MessageEvent)>::new(handler).into_js_value();
    scope().set_onmessage(Some(handler.unchecked_ref()));
    _ = scope().post_message(&JsValue::NULL);
}

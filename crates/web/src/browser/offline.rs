//! The service worker, which keeps the site for when there is no network.

use gloo_events::EventListener;
use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{MessageEvent, ServiceWorkerContainer, ServiceWorkerRegistration};

use super::page;

/// So that copying the parts does not compete with the start of the game.
const DELAY_MS: i32 = 2000;

/// Has the site kept, and calls `on_release` with whether each copy is of another release than this page.
/// It does nothing in a single file, or over plain http, where browsers have no service workers.
pub fn keep_site(on_release: impl Fn(bool) + 'static) -> Option<()> {
    let release = page::find("[data-release]")?.get_attribute("data-release");
    // In a sandboxed frame, merely looking throws.
    let workers = Reflect::get(&window().navigator(), &"serviceWorker".into()).ok()?;
    let workers: ServiceWorkerContainer = workers.is_truthy().then(|| workers.unchecked_into())?;
    let hear = move |event: &web_sys::Event| {
        on_release(event.unchecked_ref::<MessageEvent>().data().as_string() != release)
    };
    EventListener::new(&workers, "message", hear).forget();
    // A failure leaves the earlier copy in use, and the next check tries again.
    let check = move || {
        let workers = workers.clone();
        spawn_local(async move { _ = look_for_update(&workers).await })
    };
    page::after(DELAY_MS, check.clone());
    // An installed app may stay open for weeks.
    page::on_show(check);
    Some(())
}

async fn look_for_update(workers: &ServiceWorkerContainer) -> Result<JsValue, JsValue> {
    let registration = JsFuture::from(workers.register("service-worker.js")).await?;
    JsFuture::from(registration.unchecked_into::<ServiceWorkerRegistration>().update()?).await
}

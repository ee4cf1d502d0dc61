//! A picture that the browser fetches and decodes in its own time, and may fail to.

use std::cell::{Cell, OnceCell};
use std::rc::{Rc, Weak};

use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::HtmlImageElement;

use super::page;

/// The wait in ms before each further try.
const RETRY_AFTER: [i32; 3] = [500, 1500, 4500];
/// A small file can unpack to gigabytes, and no sprite needs more pixels a side than this.
const LARGEST_SIDE: u32 = 4096;

#[derive(Clone)]
pub struct Image(Rc<Loading>);

#[derive(Default)]
struct Loading {
    decoded: OnceCell<HtmlImageElement>,
    waiter: Cell<Option<Rc<dyn Fn()>>>,
}

impl Image {
    pub fn load(url: String) -> Self {
        let loading = Rc::default();
        spawn_local(keep_trying(url, Rc::downgrade(&loading)));
        Self(loading)
    }

    pub fn decoded(&self) -> Option<&HtmlImageElement> {
        self.0.decoded.get()
    }

    /// Calls `waiter` if the picture arrives later, in place of any earlier one.
    pub fn when_decoded(&self, waiter: &Rc<dyn Fn()>) {
        self.0.waiter.set(Some(Rc::clone(waiter)));
    }
}

async fn keep_trying(url: String, loading: Weak<Loading>) {
    let mut waits = RETRY_AFTER.into_iter();
    while loading.strong_count() > 0 {
        if let Some((element, loading)) = decode(&url).await.zip(loading.upgrade()) {
            _ = loading.decoded.set(element);
            return loading.waiter.take().into_iter().for_each(|waiter| waiter());
        }
        let Some(wait) = waits.next() else { return };
        page::sleep(wait).await;
    }
}

/// One try at a picture.
pub async fn decode(url: &str) -> Option<HtmlImageElement> {
    let element = fetch(url).await.ok()?;
    let fits = element.natural_width().max(element.natural_height()) <= LARGEST_SIDE;
    JsFuture::from(fits.then(|| element.decode())?).await.ok().map(|_| element)
}

/// A picture whose size is known, though its pixels may not have been decoded.
pub(super) async fn fetch(url: &str) -> Result<HtmlImageElement, JsValue> {
    let element = HtmlImageElement::new()?;
    let loaded = page::outcome(|done, failed| {
        element.set_onload(Some(&done));
        element.set_onerror(Some(&failed));
        element.set_src(url);
    });
    loaded.await.map(|_| element)
}

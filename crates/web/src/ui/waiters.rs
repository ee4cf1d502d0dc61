//! Tasks that wait for some work to end, with no timer.

use js_sys::Function;
use wasm_bindgen::JsValue;

use super::Stored;
use crate::browser::page;

/// A handle, which lasts as long as the page.
#[derive(Clone, Copy, Default)]
pub struct Waiters(Stored<Vec<Function>>);

impl Waiters {
    /// `is_busy` is asked now, and again after each [`wake`](Self::wake).
    pub async fn wait_while(self, is_busy: impl Fn() -> bool) {
        while is_busy() {
            _ = page::outcome(|wake, _| self.0.write().push(wake)).await;
        }
    }

    pub fn wake(self) {
        self.0.write().drain(..).for_each(|wake| _ = wake.call0(&JsValue::NULL));
    }
}

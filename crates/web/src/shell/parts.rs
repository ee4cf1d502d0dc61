//! The parts of the program that a first visit does not download.

use std::pin::Pin;
use std::sync::OnceLock;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use super::{Event, Retry, Shell};
use crate::browser::{loader, page};
use crate::ui::{Waiters, Watched};

/// How many ms after a failure a part is first tried again by itself.
const FIRST_RETRY: i32 = 10_000;
/// Parts are prefetched after this many ms, unless a merge or another screen comes first.
const PREFETCH_DELAY: i32 = 5000;

/// A call to a `#[wasm_split]` function, which fails if its part cannot be downloaded.
pub type Loading<T> = Pin<Box<dyn Future<Output = Result<T, SplitLoaderError>>>>;

pub(super) type View = &'static (dyn Fn() -> AnyView + Send + Sync);
/// What a part can show, by name. A screen's view has the screen's name.
pub type Views = Vec<(&'static str, View)>;

pub fn view_of(view: impl Fn() -> AnyView + Send + Sync + 'static) -> View {
    Box::leak(Box::new(view))
}

/// A handle to one feature's part.
#[derive(Clone, Copy)]
pub struct Part(&'static State);

struct State {
    shell: Shell,
    start: Box<dyn Fn() -> Loading<Views> + Send + Sync>,
    views: OnceLock<Views>,
    is_loading: Watched<bool>,
    has_failed: Watched<bool>,
    retry: Retry,
    waiters: Waiters,
}

impl Part {
    /// `start` calls into the part. It is called again after a failure, and never after a success.
    pub fn new(shell: Shell, start: Box<dyn Fn() -> Loading<Views> + Send + Sync>) -> Self {
        let [is_loading, has_failed] = [false; 2].map(Watched::new);
        let (views, retry, waiters) = Default::default();
        let part = Self(Box::leak(Box::new(State {
            shell,
            start,
            views,
            is_loading,
            has_failed,
            retry,
            waiters,
        })));
        shell.listen(move |event| {
            if matches!(event, Event::MayBeOnline) && has_failed.get() {
                part.load();
            }
        });
        part
    }

    /// Has it fetched once the game is under way, so that it opens at once, and also if the network
    /// goes on a page that has no service worker. It is for small parts.
    pub fn prefetched(self) -> Self {
        self.0.shell.added.write().prefetched.push(self);
        self
    }

    /// Starts to load it, unless that is done or under way.
    pub fn load(self) {
        if self.begin() {
            spawn_local(self.download());
        }
    }

    /// The same, with a wait for the try that it starts.
    pub(super) async fn load_now(self) {
        if self.begin() {
            self.download().await;
        }
    }

    fn begin(self) -> bool {
        let is_due = self.0.views.get().is_none() && !self.0.is_loading.get_untracked();
        if is_due {
            self.0.is_loading.set(true);
            self.0.has_failed.set(false);
        }
        is_due
    }

    async fn download(self) {
        self.finish((self.0.start)().await.ok());
    }

    fn finish(self, views: Option<Views>) {
        self.0.is_loading.set(false);
        self.0.has_failed.set(views.is_none());
        self.0.waiters.wake();
        match views {
            Some(views) => _ = self.0.views.set(views),
            None if loader::is_outdated() => self.0.shell.update_ready.set(true),
            None => self.0.retry.set(FIRST_RETRY, Box::new(move || self.load())),
        }
    }

    /// Waits for the try that is under way, if any.
    pub async fn settled(self) {
        self.0.waiters.wait_while(|| self.0.is_loading.get_untracked()).await;
    }

    /// Whether the last try failed. Reactive.
    pub fn has_failed(self) -> bool {
        self.0.has_failed.get()
    }

    /// `None` until it has loaded. Reactive, though only to that.
    pub fn view(self, name: &str) -> Option<AnyView> {
        let Some(views) = self.0.views.get() else {
            self.0.is_loading.track();
            return None;
        };
        views.iter().find(|(known, _)| *known == name).map(|(_, view)| untrack(view))
    }
}

impl Shell {
    pub fn prefetch_soon(self) {
        page::after(PREFETCH_DELAY, move || self.prefetch());
    }

    /// Loads the parts that asked for it. Only the first call does anything.
    pub fn prefetch(self) {
        let parts = std::mem::take(&mut self.added.write().prefetched);
        parts.into_iter().for_each(Part::load);
    }
}

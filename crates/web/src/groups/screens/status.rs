//! The one request that a screen has under way, and what came of the last.

use std::pin::Pin;

use leptos::prelude::*;
use melonforge_play::online::Failure;
use wasm_bindgen_futures::spawn_local;

use super::text;
use crate::ui::language::sentences;
use crate::ui::{Phrase, live};

#[derive(Clone, Copy)]
pub struct Status {
    is_busy: RwSignal<bool>,
    remark: RwSignal<[Phrase; 2]>,
}

impl Status {
    pub fn new() -> Self {
        Self { is_busy: RwSignal::new(false), remark: RwSignal::new([Phrase::NONE; 2]) }
    }

    /// Does `work`, unless some is under way, and says what it gives. A failure is followed by `comfort`.
    pub fn run(
        self,
        comfort: Phrase,
        work: impl Future<Output = Result<Phrase, Failure>> + 'static,
    ) {
        self.run_boxed(comfort, Box::pin(work));
    }

    fn run_boxed(
        self,
        comfort: Phrase,
        work: Pin<Box<dyn Future<Output = Result<Phrase, Failure>>>>,
    ) {
        if self.is_busy.get_untracked() {
            return;
        }
        self.is_busy.set(true);
        self.remark.set([Phrase::NONE; 2]);
        spawn_local(async move {
            let outcome = work.await;
            // A slow reply may come after the screen has gone.
            self.is_busy.try_set(false);
            self.remark.try_set(
                outcome.map_or_else(|it| [text::describe(it), comfort], |it| [it, Phrase::NONE]),
            );
        });
    }

    /// Reactive.
    pub fn is_busy(self) -> bool {
        self.is_busy.get()
    }

    /// Whether its screen is still there.
    pub fn is_on_show(self) -> bool {
        !self.is_busy.is_disposed()
    }

    pub fn view(self) -> AnyView {
        let remark = move || sentences(&self.remark.get().map(Phrase::get));
        view! { <p class="remark" role="status">{live::text(remark)}</p> }.into_any()
    }
}

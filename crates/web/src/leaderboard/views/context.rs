//! What the parts of a screen share.

use leptos::prelude::*;
use melonforge_play::online::Failure;

use crate::leaderboard::state::{Leaderboard, Shown};
use crate::leaderboard::text;
use crate::ui::language::sentences;
use crate::ui::{Phrase, live};

/// The outcome of the last thing that the player did here.
#[derive(Clone, Copy, Default)]
struct Remark {
    words: Option<Phrase>,
    cause: Option<Failure>,
}

#[derive(Clone, Copy)]
pub struct Context {
    pub leaderboard: Leaderboard,
    remark: RwSignal<Remark>,
}

impl Context {
    pub fn new(leaderboard: Leaderboard) -> Self {
        Self { leaderboard, remark: RwSignal::default() }
    }

    pub fn remark_line(self) -> AnyView {
        let remark = move || {
            let Remark { words, cause } = self.remark.get();
            let cause = cause.map(text::describe).unwrap_or_default();
            sentences(&[&cause, words.map_or("", Phrase::get)])
        };
        view! { <p class="remark" role="status">{live::text(remark)}</p> }.into_any()
    }

    /// A slow reply may come after the screen has gone.
    pub fn say(self, words: Option<Phrase>, cause: Option<Failure>) {
        self.remark.try_set(Remark { words, cause });
    }

    /// Rows that have just been fetched show that the server is back.
    pub fn forget_failure_when_rows_come(self) {
        live::effect(move || {
            let has_rows = matches!(*self.leaderboard.shown.read(), Shown::Listed(_));
            let has_failed = self.remark.get_untracked().cause.is_some();
            if has_rows && has_failed {
                self.say(None, None);
            }
        });
    }
}

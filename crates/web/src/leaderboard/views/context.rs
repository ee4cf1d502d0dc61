//! What the parts of the screen share.

use leptos::prelude::*;
use melonforge_play::online::Failure;

use crate::leaderboard::state::{Leaderboard, Shown};
use crate::ui::{Phrase, live};

/// The outcome of the last thing that the player did here.
#[derive(Clone, Copy, Default)]
pub struct Remark {
    pub words: Option<Phrase>,
    pub cause: Option<Failure>,
}

#[derive(Clone, Copy)]
pub struct Context {
    pub leaderboard: Leaderboard,
    pub remark: RwSignal<Remark>,
    /// Whether the recovery code has the place of the rows.
    pub recovering: RwSignal<bool>,
}

impl Context {
    /// A slow reply may come after the screen has gone.
    pub fn say(self, words: Option<Phrase>, cause: Option<Failure>) {
        self.remark.try_set(Remark { words, cause });
    }

    /// Rows that have just been fetched show that the server is back.
    pub fn forget_failure_when_rows_come(self) {
        live::effect(move || {
            let has_rows = matches!(*self.leaderboard.shown.read(), Shown::Listed(_));
            let has_failed = self.remark.get_untracked().cause.is_some();
            if has_rows && has_failed && !self.recovering.get_untracked() {
                self.say(None, None);
            }
        });
    }
}

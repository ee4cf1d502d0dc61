//! What the parts of the screen share.

use leptos::prelude::*;
use melonforge_play::online::Failure;

use crate::leaderboard::state::Leaderboard;
use crate::ui::Phrase;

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
}

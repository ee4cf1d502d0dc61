//! What is being done on the screen, and how it went.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::failure::{BackupFailure, explain};
use super::file::Backup;
use super::text;
use crate::shell::Shell;
use crate::ui::Phrase;
use crate::ui::art::Mood;

#[derive(Clone, Copy)]
pub struct Work {
    pub shell: Shell,
    /// The file that waits for the player's yes.
    pub picked: RwSignal<Option<Backup>, LocalStorage>,
    /// How the last thing went, unless one is under way or none has been done.
    pub outcome: RwSignal<Option<Result<Phrase, BackupFailure>>>,
    busy: RwSignal<bool>,
}

impl Work {
    pub fn new(shell: Shell) -> Self {
        let (outcome, busy) = (RwSignal::default(), RwSignal::default());
        Self { shell, picked: RwSignal::new_local(None), outcome, busy }
    }

    /// Runs `task`, unless other work is under way. It may end after the screen has gone.
    pub fn run(self, task: impl Future<Output = Result<Phrase, BackupFailure>> + 'static) {
        if !self.busy.get_untracked() {
            self.busy.set(true);
            self.outcome.set(None);
            spawn_local(async move {
                self.outcome.try_set(Some(task.await));
                self.busy.try_set(false);
            });
        }
    }

    /// Reactive.
    pub fn remark(self) -> Phrase {
        match self.outcome.get() {
            _ if self.busy.get() => text::WORKING,
            Some(outcome) => outcome.unwrap_or_else(explain),
            None => Phrase::NONE,
        }
    }

    /// Reactive.
    pub fn mood(self) -> Mood {
        match self.outcome.get() {
            Some(Err(_)) => Mood::Worry,
            Some(Ok(remark)) if remark != Phrase::NONE => Mood::Joy,
            _ => Mood::Calm,
        }
    }
}

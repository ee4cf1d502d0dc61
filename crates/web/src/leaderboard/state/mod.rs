//! The leaderboards' state, and what can be done with it.

mod fetching;
mod identity;
mod recovery;
mod sending;

use leptos::prelude::*;
use melonforge_api::Window;
use melonforge_game::{Format, Mode};
use melonforge_play::online::Failure;

use super::listing::Listing;
use super::submissions::Submissions;
use crate::game::LeaderboardChoice;
use crate::shell::{Event, Retry, Shell};
use crate::ui::{Stored, Waiters, Watched};

/// The leaderboard that the screen shows.
#[derive(Clone)]
pub enum Shown {
    Loading,
    Listed(Listing),
    Failed(Failure),
}

/// A handle to the state, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct Leaderboard(&'static State);

pub struct State {
    pub shell: Shell,
    pub submissions: Submissions,
    pub choice: Watched<LeaderboardChoice>,
    pub shown: Watched<Shown>,
    /// The row last watched and how far the list was scrolled, to come back to.
    pub bookmark: Stored<Option<(usize, i32)>>,
    /// Whether the screen is open, be it under the viewer or not.
    is_open: Stored<bool>,
    queue_retry: Retry,
    player_retry: Retry,
    /// Set while the player is being agreed with the server.
    is_syncing: Stored<bool>,
    /// Woken when that ends, and when a round of sending does.
    waiters: Waiters,
    /// Counts requests for rows and for a replay, so that a slow reply cannot undo a later choice.
    asked: Stored<[u32; 2]>,
}

impl std::ops::Deref for Leaderboard {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Leaderboard {
    pub fn open(submissions: Submissions, needs_sync: bool) -> Self {
        let leaderboard = Self(Box::leak(Box::new(State {
            shell: submissions.shell,
            submissions,
            choice: Watched::new(LeaderboardChoice::public((
                Mode::Classic,
                Format::Endless,
                Window::default(),
            ))),
            shown: Watched::new(Shown::Loading),
            bookmark: Stored::default(),
            is_open: Stored::default(),
            queue_retry: Retry::default(),
            player_retry: Retry::default(),
            is_syncing: Stored::default(),
            waiters: Waiters::default(),
            asked: Stored::default(),
        })));
        leaderboard.shell.listen(move |event| leaderboard.hear(event));
        untrack(|| leaderboard.follow_screens());
        leaderboard.ask_name_if_due();
        leaderboard.send_backlog();
        if needs_sync && !leaderboard.is_open.get() {
            leaderboard.sync_player();
        }
        leaderboard
    }

    fn hear(self, event: &Event) {
        match event {
            Event::Game(melonforge_play::Event::Finished(_)) => {
                self.ask_name_if_due();
                self.send_backlog();
            }
            Event::ScreensChanged => self.follow_screens(),
            Event::SkinChanged => self.follow_skin(),
            Event::StorageChanged => self.look_at_queue(),
            Event::MayBeOnline => self.retry(),
            Event::PlayerChanged => {
                self.reload();
                if !self.is_syncing.get() {
                    self.sync_player();
                }
            }
            Event::Restored => {
                self.sync_player();
                self.send_backlog();
            }
            _ => {}
        }
    }

    /// Tries again whatever has failed.
    pub fn retry(self) {
        self.send_backlog();
        if self.player_retry.is_set() {
            self.sync_player();
        }
        if matches!(*self.shown.read_untracked(), Shown::Failed(_)) {
            self.reload();
        }
    }
}

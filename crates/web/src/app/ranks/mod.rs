//! The page's side of the leaderboards. Nothing here is ever waited for by a game.

mod identity;
mod outbox;
mod recovery;
mod viewing;

use leptos::prelude::*;
use melonforge_api::{BUILT_IN_SHAPES, Backend, Window, shapes_id};
use melonforge_game::{Mode, Replay};
use melonforge_saves::{Player, Site, Unsent};
use melonforge_skin::Pack;

use super::App;
use crate::link;
use crate::ranking::retry::Retry;
use crate::ranking::{Choice, Failure, Listing, Standing};

/// The board that the sheet shows.
#[derive(Clone)]
pub enum Shown {
    Loading,
    Listed(Listing),
    Failed(Failure),
}

/// The games that have not been sent.
#[derive(Clone, Default, PartialEq)]
pub struct Backlog {
    pub games: Vec<Unsent>,
    pub sending: bool,
    /// Why the last try failed.
    pub failure: Option<Failure>,
}

#[derive(Clone, Copy)]
pub struct Ranks {
    pub choice: RwSignal<Choice>,
    pub shown: RwSignal<Shown>,
    /// Of the game that has just ended, unless it is not one to rank.
    pub standing: RwSignal<Option<Standing>>,
    pub backlog: RwSignal<Backlog>,
    /// The row last watched and how far the list was scrolled, to come back to.
    pub bookmark: StoredValue<Option<(usize, i32)>>,
    pub player: RwSignal<Player>,
    site: &'static Site,
    /// The replay that `standing` is about.
    latest: StoredValue<String>,
    /// That game, until this tab has had the answer to it.
    unanswered: StoredValue<Option<Unsent>>,
    outbox_retry: Retry,
    player_retry: Retry,
    /// Set while the player is being agreed with the server.
    is_syncing: StoredValue<bool>,
    /// Counts requests for a board and for a replay, so that a slow reply cannot undo a later choice.
    asked: StoredValue<[u32; 2]>,
}

impl Ranks {
    pub(super) fn new(site: &'static Site, player: Player) -> Self {
        let (window, shapes) = (Window::default(), BUILT_IN_SHAPES.into());
        Self {
            choice: RwSignal::new(Choice { mode: Mode::Classic, window, shapes }),
            shown: RwSignal::new(Shown::Loading),
            standing: RwSignal::new(None),
            backlog: RwSignal::default(),
            bookmark: StoredValue::default(),
            player: RwSignal::new(player),
            site,
            latest: StoredValue::default(),
            unanswered: StoredValue::default(),
            outbox_retry: Retry::default(),
            player_retry: Retry::default(),
            is_syncing: StoredValue::default(),
            asked: StoredValue::default(),
        }
    }

    pub fn backend(self) -> &'static Backend {
        &self.site.backend
    }

    pub fn site(self) -> &'static Site {
        self.site
    }

    /// Sets the standing, if it is still this game's.
    fn stand(self, replay: &str, standing: Standing) {
        if self.is_latest(replay) && self.standing.get_untracked() != Some(standing) {
            self.standing.set(Some(standing));
        }
    }

    fn is_latest(self, replay: &str) -> bool {
        *self.latest.read_value() == replay
    }

    pub(super) fn forget_latest(self) {
        self.latest.write_value().clear();
        self.unanswered.set_value(None);
        self.standing.set(None);
    }
}

impl App {
    pub fn player(self) -> Player {
        self.saves.write_value().identity.get().clone()
    }
}

/// The board and the window that a game counts on.
fn place_of(replay: &Replay) -> Choice {
    let window = if replay.origin.day().is_some() { Window::Daily } else { Window::Recent };
    Choice { mode: replay.mode, window, shapes: shapes_id(replay.mode, replay.shapes.as_ref()) }
}

/// With no server to ask, the shapes that have boards are those that the page came with.
fn comes_with_page(choice: &Choice) -> bool {
    let is_skin = |(_, pack): &(String, String)| {
        pack.parse().is_ok_and(|pack| shapes_of(Some(&pack), choice.mode) == choice.shapes)
    };
    choice.shapes == BUILT_IN_SHAPES || link::offered_skins().iter().any(is_skin)
}

fn shapes_of(skin: Option<&Pack>, mode: Mode) -> String {
    shapes_id(mode, skin.and_then(|pack| pack.shapes(mode).ok()).as_ref())
}

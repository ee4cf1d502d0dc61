//! A group's page up to the first drop: fetching the group, and its start screen.
//!
//! It has 30 KB with its requests, so all that can wait a few seconds is in `screens/`.

mod fetching;
pub mod rows;
pub mod view;

use leptos::prelude::*;
use melonforge_api::groups::Group;
use melonforge_play::Phase;

use super::names::{CARD_LINE, LOBBY, PAUSED};
use super::state::{Fetching, Groups};
use crate::browser::time;
use crate::shell::{Part, Slot, Views, view_of};
use crate::ui::live;

pub async fn open(groups: Groups, screens: Part) -> Views {
    let screens = screens.prefetched();
    for (slot, name) in [(Slot::CardLines, CARD_LINE), (Slot::PauseCard, PAUSED)] {
        groups.shell.add_to_slot(slot, move || live::view(move || screens.view(name)).into_any());
    }
    // What was seen at the last visit is shown at once, and also with no network.
    let has_copy = groups.show_copy().await;
    groups.fetching.set(Fetching::Idle);
    match has_copy {
        true => groups.refresh_soon(),
        false => groups.refresh().await,
    }
    if groups.game.phase.get_untracked() != Phase::Start {
        screens.load();
    }
    vec![(LOBBY, view_of(move || view::screen(groups, screens)))]
}

impl Groups {
    /// That of the group whose page this is.
    pub fn code(self) -> &'static str {
        self.shell.group().unwrap_or_default()
    }

    /// The ms that the round has to go, by the server's clock. Reactive.
    pub fn time_left(self, group: &Group) -> i64 {
        self.clock.track();
        group.ends_at - time::now() as i64 - self.clock_lead.get()
    }
}

//! Keeps a group's page up with its server: the standings, the time, and the player's membership.

use leptos::prelude::*;
use melonforge_api::groups::Role;
use melonforge_play::Event::Left;
use wasm_bindgen_futures::spawn_local;

use crate::browser::{address, page};
use crate::groups::state::Groups;
use crate::shell::Event;

/// How often the standings are fetched while they are in sight, in ms.
const POLL_MS: i64 = 15_000;
/// During play only one in this many is made, to hear of a round that its owner has ended.
const POLLS_APART_IN_PLAY: u32 = 4;

pub fn start(groups: Groups) {
    groups.shell.listen(move |event| {
        use Event::*;
        // A browser may keep the page that was left, and bring it back as it was.
        if matches!(event, MayBeOnline) && groups.has_left.get() {
            address::reload();
        }
        if matches!(
            event,
            Game(Left) | GameAccepted { .. } | PlayerChanged | PlayerSynced | MayBeOnline
        ) {
            spawn_local(catch_up(groups));
        }
    });
    tick(groups, 0);
}

fn tick(groups: Groups, count: u32) {
    let is_due =
        !untrack(|| groups.game.is_playing()) || (count + 1).is_multiple_of(POLLS_APART_IN_PLAY);
    if is_due && !page::is_hidden() && !groups.is_gone() || is_visitor(groups) {
        spawn_local(catch_up(groups));
    }
    groups.clock.notify();
    let left = groups.group.get_untracked().map(|group| untrack(|| groups.time_left(&group)));
    let wait = left.filter(|&left| left > 0).map_or(POLL_MS, |left| POLL_MS.min(left + 500));
    page::after(wait as i32, move || tick(groups, count + 1));
}

/// Whoever stays on the page joins its group, which then follows their recovery code.
async fn catch_up(groups: Groups) {
    if groups.has_left.get() {
        return;
    }
    groups.refresh().await;
    if is_visitor(groups) && !groups.has_left.get() && groups.ask("PUT", "/me", None).await.is_ok()
    {
        groups.refresh().await;
    }
}

fn is_visitor(groups: Groups) -> bool {
    groups.group.read_untracked().as_ref().is_some_and(|group| group.role == Role::Visitor)
}

//! What a game in progress shows of its group: on the pause card, and over the board once it cannot rank.

use leptos::prelude::*;
use melonforge_api::groups::Role;
use melonforge_play::{PlayedFor, Solo};

use super::{earlier_skin, text};
use crate::groups::lobby::view as lobby;
use crate::groups::names::{INVITE, STANDINGS};
use crate::groups::state::Groups;
use crate::groups::text as shared;
use crate::ui::{Icon, Phrase, icon, labelled_button, live, words};

pub fn on_pause_card(groups: Groups) -> AnyView {
    let shell = groups.shell;
    let title = move || groups.title();
    let view = move || {
        let standings = move || shell.open_screen(STANDINGS);
        let invite = move || shell.open_screen_with(INVITE, groups.code());
        view! {
            <div class="group-pause">
                <h3 dir="auto" translate="no">{live::text(title)}</h3>
                <p class="help">{live::text(move || why_unranked(groups).map_or_else(|| lobby::facts(groups), text::not_ranked))}</p>
                {labelled_button("pill", icon(Icon::Trophy), words::STANDINGS.live(), standings)}
                {labelled_button("pill", icon(Icon::Share), shared::INVITE.live(), invite)}
            </div>
        }
        .into_any()
    };
    live::when(move || groups.group.read().is_some(), view).into_any()
}

/// It is there for as long as the page is, and so are the effects that it starts.
pub fn over_board(groups: Groups) -> AnyView {
    earlier_skin::follow(groups);
    live::effect(move || {
        let ended = groups.group.get().filter(|group| groups.time_left(group) <= 0);
        let is_unseen = ended.is_some_and(|group| groups.podium_seen.get() != Some(group.round));
        groups.game.results_wait.set_if_new(is_unseen);
    });
    let reason = Memo::new(move |_| why_unranked(groups));
    let words = move || reason.get().map(text::not_ranked).unwrap_or_default();
    view! { <p class="unranked-game" role="status">{live::text(words)}</p> }.into_any()
}

/// Why the game in progress will not rank, if that is known. Reactive.
fn why_unranked(groups: Groups) -> Option<Phrase> {
    groups.game.status.track();
    groups.failure.track();
    let Some(group) = groups.group.get() else {
        return (groups.is_gone() && groups.game.read(Solo::is_in_progress))
            .then_some(text::GROUP_GONE);
    };
    let played_for = groups.shell.saves().game.played_for.clone();
    match played_for {
        _ if !groups.game.read(Solo::is_in_progress) => None,
        _ if groups.time_left(&group) <= 0 => Some(text::ROUND_IS_OVER),
        PlayedFor::Group(_, Some(round)) if round != group.round => Some(text::NEW_ROUND_BEGAN),
        _ => (group.role == Role::Removed).then_some(text::WAS_REMOVED),
    }
}

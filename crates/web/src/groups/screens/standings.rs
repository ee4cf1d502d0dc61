//! A group's whole leaderboard.

use leptos::prelude::*;
use melonforge_api::groups::GROUP_ROWS;
use melonforge_game::{Mode, Tier};

use super::text;
use crate::groups::lobby::{rows, view as lobby};
use crate::groups::names::STANDINGS;
use crate::groups::state::Groups;
use crate::groups::text as shared;
use crate::shell::{Slot, sheet};
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Phrase, drawn_fruit, live};

pub fn screen(groups: Groups) -> AnyView {
    groups.refresh_soon();
    let players = move || groups.group.read().as_ref().map_or(0, |group| group.players);
    let title = move || groups.group.read().as_ref().map(|it| it.title.clone()).unwrap_or_default();
    let facts = move || [lobby::facts(groups), text::PLAYERS.fill(&[&players()])].join(" · ");
    let help = move || {
        Some(lobby::remark(groups))
            .filter(|it| *it != Phrase::NONE)
            .unwrap_or(text::WATCH_HELP)
            .get()
    };
    let body = view! {
        <div class="about">
            <h3 dir="auto" translate="no">{live::text(title)}</h3>
            <p class="help">{live::text(facts)}</p>
            {groups.shell.slot(Slot::Nickname)}
        </div>
        <div class="table">
            <div class="scroll">
                {live::view(move || Some(rows::view(groups, GROUP_ROWS + 1)))}
                <p class="empty" hidden=live::flag(move || players() > 0)>
                    {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), Mood::Shut, Outline::Wide(5))}
                    {shared::NO_SCORES.live()}
                </p>
            </div>
            <p class="help" role="status">{live::text(help)}</p>
        </div>
    };
    sheet(groups.shell, STANDINGS, shared::STANDINGS, body.into_any())
}

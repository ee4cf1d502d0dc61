//! A group's whole leaderboard, as a screen and beside the board.

use leptos::prelude::*;
use melonforge_api::Row;
use melonforge_api::groups::GROUP_ROWS;
use melonforge_game::{Mode, Tier};
use melonforge_play::standings::{Rival, Standings};

use super::text;
use crate::game::standings::Panels;
use crate::groups::lobby::{rows, view as lobby};
use crate::groups::names::STANDINGS;
use crate::groups::state::Groups;
use crate::groups::text as shared;
use crate::shell::{Slot, sheet};
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Phrase, drawn_fruit, live, words};

pub fn screen(groups: Groups) -> AnyView {
    groups.refresh_soon();
    let players = move || groups.group.read().as_ref().map_or(0, |group| group.players);
    let title = move || groups.title();
    let facts = move || [lobby::facts(groups), text::players(players())].join(" · ");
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
    sheet(groups.shell, STANDINGS, words::STANDINGS, body.into_any())
}

pub fn beside_board(groups: Groups) -> AnyView {
    let fill = move |panels: Panels| {
        let Some(group) = groups.group.get() else { return };
        let rival = |row: &Row| Rival { name: row.name.clone(), score: row.score, is_own: row.own };
        let is_whole = group.rows.len() >= group.players as usize;
        let own_best = group.me.as_ref().map_or(0, |row| row.score);
        panels.setter()(Standings::new(group.rows.iter().map(rival).collect(), is_whole, own_best));
    };
    Panels::new(groups.shell, groups.game, fill).view()
}

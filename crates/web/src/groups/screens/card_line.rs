//! The game-over card's line in a group: the player's place, and whom they have passed.

use std::sync::Arc;

use leptos::prelude::*;
use melonforge_api::groups::{Group, GroupResult, Role};
use melonforge_play::Event::{Finished, Reopened};
use serde::Deserialize;

use super::text;
use crate::groups::names::STANDINGS;
use crate::groups::state::Groups;
use crate::shell::Event;
use crate::ui::{Icon, Phrase, Stored, Watched, icon, live, words};

/// What is needed here of a [`melonforge_api::Receipt`].
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Receipt {
    rank: Option<u32>,
    out_of_date: bool,
    hidden: bool,
    group: Option<GroupResult>,
}

/// Of the game on the card. It is empty if it came before this part was loaded, and `None` until it comes.
pub type ReceiptText = Watched<Option<String>>;

pub fn follow_receipts(groups: Groups) -> ReceiptText {
    let (shell, on_card, receipt) =
        (groups.shell, Stored::<String>::default(), ReceiptText::default());
    let show = move |replay: Option<String>, may_have_arrived: bool| {
        let replay = replay.unwrap_or_default();
        let is_queued = shell.saves().outbox.get().games.iter().any(|it| it.replay == replay);
        receipt.set((may_have_arrived && !is_queued).then(String::new));
        on_card.set(replay);
    };
    show(shell.finished_game(), true);
    shell.listen(move |event| match *event {
        Event::Game(happened @ (Finished(game) | Reopened(game))) => {
            show(game.replay.as_ref().map(|it| it.to_string()), matches!(happened, Reopened(_)));
        }
        Event::GameAccepted { replay, receipt: text, .. } if *on_card.read() == replay => {
            receipt.set(Some(text.into()));
        }
        _ => {}
    });
    receipt
}

pub fn view(groups: Groups, receipt: ReceiptText) -> AnyView {
    let is_gone = Memo::new(move |_| groups.group.read().is_none());
    // There are then no standings for a button to open.
    let gone = || view! { <p>{live::text(|| text::not_ranked(text::GROUP_GONE))}</p> }.into_any();
    let line = live::view(move || {
        let receipt = receipt.get()?;
        if is_gone.get() { Some(gone()) } else { line(groups, &receipt) }
    });
    view! { <div class="card-line group-line" role="status">{line}</div> }.into_any()
}

fn line(groups: Groups, receipt: &str) -> Option<AnyView> {
    let receipt = match receipt {
        "" => Receipt::default(),
        json => match serde_json::from_str(json).ok()? {
            // The group would not take the game, so it was handed in for its loot alone.
            Receipt { group: None, .. } => Receipt { hidden: true, ..Receipt::default() },
            receipt => receipt,
        },
    };
    let class = match receipt.rank {
        Some(_) => "pill two-lines group-place ranked",
        None => "pill two-lines group-place",
    };
    let receipt = Arc::new(receipt);
    let said = move |which: usize| {
        let receipt = receipt.clone();
        live::text(move || words_for(groups, &receipt)[which].clone())
    };
    let view = view! {
        <button type="button" class=class on:click=move |_| groups.shell.open_screen(STANDINGS)>
            {icon(Icon::Trophy)}
            <span>{said(0)} <small>{said(1)}</small></span>
        </button>
    };
    Some(view.into_any())
}

/// A line, and a smaller one under it. Reactive.
fn words_for(groups: Groups, receipt: &Receipt) -> [String; 2] {
    let unranked = |reason: Phrase| [text::NOT_RANKED, reason].map(|it| it.get().into());
    let Some(group) = groups.group.get() else { return Default::default() };
    let passed = receipt.group.as_ref().and_then(passed);
    match receipt.rank.or(group.me.as_ref().map(|me| me.rank)) {
        _ if receipt.out_of_date && groups.time_left(&group) > 0 => unranked(text::NEW_ROUND_BEGAN),
        _ if receipt.out_of_date => unranked(text::ROUND_IS_OVER),
        _ if receipt.hidden && group.role == Role::Removed => unranked(text::WAS_REMOVED),
        _ if receipt.hidden => unranked(Phrase::NONE),
        Some(rank) => {
            [text::PLACE.fill(&[&rank]), passed.or_else(|| gap(&group, rank)).unwrap_or_default()]
        }
        None => [words::STANDINGS.get().into(), String::new()],
    }
}

fn passed(GroupResult { passed, passed_names }: &GroupResult) -> Option<String> {
    let name = |place: usize| passed_names.get(place).map(|name| isolated(name));
    Some(match passed {
        1 => text::PASSED_ONE.fill(&[&name(0)?]),
        2 => text::PASSED_TWO.fill(&[&name(0)?, &name(1)?]),
        _ => text::PASSED_MANY.fill(&[&name(0)?, &(passed - 1)]),
    })
}

/// How far it is to the next place, once the standings have caught up with `rank`.
fn gap(group: &Group, rank: u32) -> Option<String> {
    let me = group.me.as_ref().filter(|me| me.rank == rank)?;
    let Some(above) = (rank as usize).checked_sub(2) else {
        return Some(text::IN_THE_LEAD.get().into());
    };
    let above = group.rows.get(above).filter(|row| row.score > me.score)?;
    Some(text::BEHIND.fill(&[&(above.score - me.score), &isolated(&above.name)]))
}

/// So that a name which is written from the right leaves the rest of the line as it is.
fn isolated(name: &str) -> String {
    ["\u{2068}", words::shown_name(name), "\u{2069}"].concat()
}

//! One page of the warehouse. Equipment and manuals are the same screen.

mod cell;
mod filter_bar;
mod fuse_box;
mod grid;
mod panel;

use leptos::prelude::*;
use melonforge_forge::action::Salvage;
use melonforge_forge::{Action, FUSED_FROM, ItemId, Kind, Stock, Tables};

use super::parts::{button, span, titled_button};
use crate::forge::state::Forge;
use crate::forge::text::{self, number};
use grid::Listed;
pub use panel::close as close_panel;

pub fn screen(forge: Forge, kind: Kind) -> AnyView {
    let listed = Memo::new(move |_| {
        forge.filter.read().apply(kind, &forge.tables.read(), &forge.stock.read())
    });
    view! {
        <section class="wh">
            <div class="wh-main">
                {filter_bar::view(forge, kind)}
                {grid::view(forge, kind, listed)}
                {forge.view(move |tables, stock| footer(forge, tables, stock, listed))}
            </div>
            {panel::view(forge)}
        </section>
    }
    .into_any()
}

/// How full it is, and the two things to do about that.
fn footer(forge: Forge, tables: &Tables, stock: &Stock, listed: Listed) -> AnyView {
    let room = text::ROOM.fill(&[&number(stock.items.len() as u64), &number(tables.capacity)]);
    let collect = (stock.waiting > 0).then(|| {
        let has_room = forge.preview(&Action::Collect).is_ok();
        let label = text::COLLECT.fill(&[&number(stock.waiting)]);
        let press = move || match has_room {
            true => forge.act(Action::Collect),
            false => forge.trouble.set(Some(melonforge_api::Code::WarehouseFull.into())),
        };
        button("pill primary", label, !forge.is_read_only(), press)
    });
    let salvage = forge.filter.read().narrows().then(|| salvage_shown(forge, stock, listed));
    // Until a first fusion. A wide screen says as much in its side panel.
    let is_newcomer = stock.items.iter().all(|item| item.star == 0);
    let has_group = || listed.read().iter().any(|&(_, like)| like >= FUSED_FROM);
    let hint = (is_newcomer && has_group()).then(|| span("wh-lesson", text::FIRST_HINT.get()));
    view! { {hint} <div class="wh-foot">{span("", room)} {salvage} {collect}</div> }.into_any()
}

fn salvage_shown(forge: Forge, stock: &Stock, listed: Listed) -> Option<AnyView> {
    let is_plain =
        |id: &ItemId| stock.spare(*id).is_ok_and(|item| item.star == 0 && item.enhance == 0);
    let items: Vec<_> = listed.read().iter().map(|(id, _)| *id).filter(is_plain).collect();
    let label =
        (items.len() > 1).then(|| text::SALVAGE_SHOWN.fill(&[&number(items.len() as u64)]))?;
    let action = Action::Salvage(Salvage { items, revision: Some(stock.revision) });
    let ask = Box::new(move || forge.confirm(action.clone()));
    Some(titled_button(
        "pill",
        label.into_any(),
        text::SALVAGE_SHOWN_TITLE.get().into(),
        !forge.is_read_only(),
        ask,
    ))
}

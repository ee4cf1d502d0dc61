//! One item in the grid, with its marks. `styles/grid.css` keeps them apart.

use leptos::prelude::*;
use melonforge_forge::{FUSED_FROM, Item, ItemId, Kind};

use crate::forge::state::Forge;
use crate::forge::text;
use crate::forge::views::parts::{item_picture, label_of, span, stars, tinted};
use crate::forge::views::tooltip;
use crate::ui::live;

/// A cell is made anew when any of this changes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Cell {
    pub item: Item,
    /// How many eligible items its group has, or 0 if it is not one of them.
    pub like: usize,
}

impl Cell {
    fn can_fuse(&self) -> bool {
        self.like >= FUSED_FROM
    }
}

pub fn element_id(item: ItemId) -> String {
    format!("item-{item}")
}

pub fn view(forge: Forge, kind: Kind, cell: Cell) -> AnyView {
    let id = cell.item.id;
    let manual = if kind == Kind::Manual { " art-cell" } else { "" };
    let class = tinted(
        &["wh-cell", manual, if cell.can_fuse() { " can-fuse" } else { "" }].concat(),
        &cell.item,
    );
    let (point, leave) = tooltip::handlers(forge, cell.item.clone());
    let choose = move |_| forge.selected.set(Some(id));
    let item = cell.item.clone();
    let label = move || label_of(&item);
    view! {
        <div
            class=class
            id=element_id(id)
            role="option"
            aria-label=live::text(label)
            aria-selected=live::text(move || (forge.selected.get() == Some(id)).to_string())
            on:click=choose
            on:pointermove=point
            on:pointerleave=leave
        >
            {live::view(move || Some(marks(forge, kind, &cell)))}
        </div>
    }
    .into_any()
}

fn marks(forge: Forge, kind: Kind, cell: &Cell) -> AnyView {
    let (tables, item) = (forge.tables.read(), &cell.item);
    let seal = match cell.like {
        _ if cell.can_fuse() => span("art-fuse ready", "合"),
        0 | 1 => None,
        like => span("art-fuse near", format!("{like}/{FUSED_FROM}")),
    };
    let set = tables
        .set_of(&item.template)
        .map(|set| ("wh-set", text::name(&set.id), text::SET_BADGE.get()));
    let badges = [
        set,
        item.locked.then_some(("wh-lock", text::LOCKED.get(), "")),
        (!item.identified).then_some(("wh-unknown", text::UNIDENTIFIED.get(), "")),
    ];
    let badge = |(class, label, words): (&'static str, &str, &'static str)| {
        view! { <i class=class role="img" aria-label=label.to_owned()>{Some(words).filter(|it| !it.is_empty())}</i> }
    };
    let badges: Vec<_> = badges.into_iter().flatten().map(badge).collect();
    let corner = match item.enhance {
        0 if forge.fresh.read().contains(&item.id) => span("wh-level new", text::NEW_ITEM.get()),
        0 => span("wh-level", text::LEVEL.fill(&[&item.level])),
        level => span("wh-enhance", format!("+{level}")),
    };
    view! {
        {span("wh-name", text::name(&item.template))}
        {(item.star > 0).then(|| stars("art-stars", item.star, tables.top_star()))}
        {seal}
        {item.worn_by.and_then(|_| span("wh-worn", text::by_kind(kind, text::WORN, text::PRACTISED).get()))}
        {item_picture("wh-icon", item)}
        {corner}
        <span class="wh-badges">{badges}</span>
        {(kind == Kind::Manual).then(|| view! { <i class="art-dot" /> })}
    }
    .into_any()
}

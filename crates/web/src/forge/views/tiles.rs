//! Items as tiles, outside the warehouse's grid.

use std::cmp::Reverse;

use leptos::prelude::*;
use melonforge_forge::{Item, Loot, Materials};

use super::parts::{button, capsules, item_picture, label_of, span, tinted};
use super::tooltip;
use crate::forge::state::Forge;
use crate::forge::text::{self, number};
use crate::ui::live;

/// An item outside the grid, standing for `count` like it, over a caption.
pub fn tile(forge: Forge, item: &Item, count: usize, caption: String) -> AnyView {
    let (point, leave) = tooltip::handlers(forge, item.clone());
    let label = label_of(item);
    let mark = |class, sign: &str, amount: usize, from| {
        span(class, if amount >= from { format!("{sign}{amount}") } else { String::new() })
    };
    view! {
        <span class="item-tile">
            <span class=tinted("it-frame", item) role="img" aria-label=label on:pointermove=point on:pointerleave=leave>
                {item_picture("", item)}
                {mark("it-star", "★", item.star.into(), 1)}
                {mark("it-enhance", "+", item.enhance.into(), 1)}
            </span>
            {mark("it-count", "×", count, 2)}
            {span("it-caption", caption)}
        </span>
    }
    .into_any()
}

/// Items by name, with like ones as one tile, the best first. A long list starts folded.
pub fn tiles(forge: Forge, items: &[Item]) -> Vec<AnyView> {
    const FOLDED: usize = 11;
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by_key(|item| Reverse((item.group(), item.enhance)));
    let like = items.chunk_by(|a, b| (a.group(), a.enhance) == (b.group(), b.enhance));
    let mut first: Vec<_> = like.map(|like| (like[0].clone(), like.len())).collect();
    let rest = first.split_off(if first.len() > FOLDED + 1 { FOLDED } else { first.len() });
    let list = move |kinds: &[(Item, usize)]| -> Vec<_> {
        let one = |(item, count): &(Item, usize)| {
            tile(forge, item, *count, text::name(&item.template).into())
        };
        kinds.iter().map(one).collect()
    };
    let (mut tiles, is_unfolded) = (list(&first), RwSignal::new(rest.is_empty()));
    let more =
        text::MORE.fill(&[&number(rest.iter().map(|(_, count)| *count as u64).sum::<u64>())]);
    let others = move || match is_unfolded.get() {
        true => Some(list(&rest).into_any()),
        false => Some(button("tile it-more", more.clone(), true, move || is_unfolded.set(true))),
    };
    tiles.push(live::view(others).into_any());
    tiles
}

pub fn loot(forge: Forge, loot: &Loot) -> AnyView {
    view! {
        <span class="tile-row">{tiles(forge, &loot.items)}</span>
        <span class="capsules">{capsules(loot.materials, Materials::default())}</span>
    }
    .into_any()
}

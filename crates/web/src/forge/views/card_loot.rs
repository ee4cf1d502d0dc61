//! Draws a game's loot on the page's game-over card.

use std::cmp::Reverse;

use leptos::prelude::*;
use melonforge_forge::{Item, Kind, Loot};

use super::parts::{capsules, tinted};
use super::tiles::tile;
use crate::forge::names::{EQUIPMENT_TAB, MANUALS_TAB};
use crate::forge::rewards::Payout;
use crate::forge::state::Forge;
use crate::forge::text;
use crate::ui::live;

pub fn card_loot(forge: Forge) -> AnyView {
    let loot = Memo::new(move |_| match forge.rewards.payout.get()? {
        Payout::Paid(json) => serde_json::from_str::<Loot>(&json).ok(),
        _ => None,
    });
    live::effect(move || _ = loot.read().as_ref().map(|loot| forge.mark_as_new(loot)));
    live::view(move || loot.read().as_ref().map(|loot| view(forge, loot))).into_any()
}

/// Each item says which tab holds it, for the button that this is on.
fn view(forge: Forge, loot: &Loot) -> AnyView {
    let mut items: Vec<_> = loot.items.iter().collect();
    items.sort_by_key(|item| Reverse(item.quality));
    let tab = |item: &Item| match forge.tables.read().kind_of(&item.template) {
        Kind::Equipment => EQUIPMENT_TAB,
        Kind::Manual => MANUALS_TAB,
    };
    let named = |item: &&Item| {
        let tile = tile(forge, item, 1, text::name(&item.template).into());
        view! { <span class=tinted("", item) data-tab=tab(item)>{tile}</span> }
    };
    view! {
        <span class="tile-row">{items.iter().map(named).collect_view()}</span>
        <span class="capsules">{capsules(loot.materials, Default::default())}</span>
    }
    .into_any()
}

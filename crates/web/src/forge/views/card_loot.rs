//! Draws a game's loot on the page's game-over card.

use leptos::prelude::*;
use melonforge_forge::Loot;

use super::parts::capsules;
use super::tiles::tile;
use crate::forge::rewards::Payout;
use crate::forge::state::Forge;
use crate::ui::live;

pub fn card_loot(forge: Forge) -> AnyView {
    let loot = Memo::new(move |_| match forge.rewards.payout.get()? {
        Payout::Paid(json) => serde_json::from_str::<Loot>(&json).ok(),
        _ => None,
    });
    live::effect(move || _ = loot.read().as_ref().map(|loot| forge.mark_as_new(loot)));
    live::view(move || loot.read().as_ref().map(|loot| view(forge, loot))).into_any()
}

fn view(forge: Forge, loot: &Loot) -> AnyView {
    let items: Vec<_> = loot.items.iter().map(|item| tile(forge, item, 1, String::new())).collect();
    view! {
        <span class="tile-row">{items}</span>
        <span class="capsules">{capsules(loot.materials, Default::default())}</span>
    }
    .into_any()
}

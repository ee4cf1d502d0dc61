//! The evolution strip: every tier in order, with "?" for those that the player has yet to make.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_play::saves::Tiers;

use crate::game::{CurrentGame, text};
use crate::ui::art::{Mood, Outline};
use crate::ui::live;

pub fn view(game: CurrentGame) -> AnyView {
    let found = live::steady(move || game.status.get().found.0);
    let just_found = live::steady(move || game.status.get().just_found.0);
    let cells = move || {
        let (found, just_found) = (Tiers(found.get()), Tiers(just_found.get()));
        let cell = |tier: Tier| {
            let (class, name, picture) = if found.has(tier) {
                let class = if just_found.has(tier) { "fresh" } else { "" };
                (
                    class,
                    game.board.fruit_name(tier),
                    game.board.fruit(tier, Mood::Calm, Outline::Wide(7)),
                )
            } else {
                let mark = view! { <span aria-hidden="true">"?"</span> };
                ("unknown", text::NOT_FOUND.get().into(), mark.into_any())
            };
            view! { <li class=class aria-label=name>{picture}</li> }
        };
        Some(Tier::all().map(|tier| cell(tier).into_any()).collect_view().into_any())
    };
    view! { <ol class="strip" aria-label=text::EVOLUTION.live()>{live::view(cells)}</ol> }
        .into_any()
}

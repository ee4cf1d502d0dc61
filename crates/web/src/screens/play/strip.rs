//! The evolution strip: every tier in order, with "?" for those that the player has yet to make.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_saves::Tiers;

use crate::app::App;
use crate::art::{Mood, Outline};
use crate::live;
use crate::widgets::fruit;

pub fn view(app: App) -> impl IntoView {
    let found = live::steady(move || app.status.get().found.0);
    let just_found = live::steady(move || app.status.get().just_found.0);
    let cells = move || {
        let (found, just_found) = (Tiers(found.get()), Tiers(just_found.get()));
        let cell = |tier: Tier| {
            let (class, name, picture) = if found.has(tier) {
                let class = if just_found.has(tier) { "fresh" } else { "" };
                (class, app.fruit_name(tier), fruit(app, tier, Mood::Calm, Outline::Wide(7)))
            } else {
                let mark = view! { <span aria-hidden="true">"?"</span> };
                ("unknown", app.text().not_found.into(), mark.into_any())
            };
            view! { <li class=class aria-label=name>{picture}</li> }
        };
        Some(Tier::all().map(|tier| cell(tier).into_any()).collect_view().into_any())
    };
    view! { <ol class="strip" aria-label=app.say(|text| text.evolution)>{live::part(cells)}</ol> }
}

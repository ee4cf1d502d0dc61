//! The evolution strip: every tier in order, with "?" for those that the player has yet to make.

use leptos::prelude::*;
use melonforge_game::Tier;

use crate::app::App;
use crate::art::{Mood, Outline};
use crate::widgets::fruit;

pub fn view(app: App) -> impl IntoView {
    let shown = Memo::new(move |_| {
        let status = app.status.get();
        (status.mode, status.found, status.just_found)
    });
    let cells = move || {
        let ((mode, found, just_found), text) = (shown.get(), app.text());
        let cell = |tier: Tier| {
            let (class, name, picture) = if found.has(tier) {
                let class = if just_found.has(tier) { "fresh" } else { "" };
                (
                    class,
                    text.of(mode).fruit[tier.index()],
                    fruit(mode, tier, Mood::Calm, Outline::Wide(7)),
                )
            } else {
                let mark = view! { <span aria-hidden="true">"?"</span> };
                ("unknown", text.not_found, mark.into_any())
            };
            view! { <li class=class aria-label=name>{picture}</li> }
        };
        Tier::all().map(cell).collect_view()
    };
    view! { <ol class="strip" aria-label=app.say(|text| text.evolution)>{cells}</ol> }
}

//! After a fusion: three fly to the anvil, the hammer falls three times, and the result rises.

use leptos::prelude::*;
use melonforge_forge::{Bonus, FUSED_FROM, Item, Tables};

use super::frame::{frame, leave};
use crate::browser::page;
use crate::forge::state::{Dialog, Forge};
use crate::forge::text::{self, amount};
use crate::forge::views::details;
use crate::forge::views::parts::{item_picture, picture, span, stars, tinted};
use crate::forge::views::tiles::tiles;
use crate::game::Cue;

/// In ms, as the animations in `styles/fusion.css` have them.
const SOUNDS: [(i32, Cue); 4] =
    [(600, Cue::Clang), (850, Cue::Clang), (1100, Cue::Clang), (1150, Cue::NewTier)];
const SPARKS: usize = 10;

pub fn view(forge: Forge, from: &[Item], made: &[Item], fusions: u32) -> Option<AnyView> {
    let tables = forge.tables.read_untracked();
    let best = made.iter().max_by_key(|item| (item.star, item.quality))?;
    sound(forge);
    let framed = |class| view! { <span class=tinted(class, best)>{item_picture("", best)}</span> };
    let show = view! {
        <div class="showcase smithing rays">
            {picture("anvil", "props/", "anvil")}
            <div class="offerings">{[(); FUSED_FROM].map(|()| framed("it-frame"))}</div>
            {picture("hammer", "props/", "hammer")}
            <div class="sparks">{[(); SPARKS].map(|()| view! { <i /> })}</div>
            <div class="result">{framed("it-frame")} {stars("star-row", best.star, tables.top_star())}</div>
        </div>
    };
    let body = match made {
        [only] => view! {
            <strong>{text::name(&only.template).to_owned()}</strong>
            {gains(&tables, from, only)}
            {details::affixes(&tables, only)}
        }
        .into_any(),
        _ => view! { <div class="tile-row">{tiles(forge, made)}</div> }.into_any(),
    };
    let count = (fusions > 1).then(|| span("aside", text::FUSIONS_MADE.fill(&[&fusions])));
    let body = view! { {body} {count} }.into_any();
    Some(frame(
        "fused",
        Some(show.into_any()),
        text::FUSED_TITLE.get().into(),
        body,
        vec![leave(forge, "primary", text::DONE.get())],
    ))
}

/// Each base stat, beside the best that any of the three had.
fn gains(tables: &Tables, from: &[Item], made: &Item) -> Vec<AnyView> {
    let gain = |&base: &Bonus| {
        let before =
            from.iter().flat_map(|item| item.base.iter().map(move |&it| tables.raised(item, it)));
        let value = before.filter(|it| it.stat == base.stat).map(|it| it.value).max().unwrap_or(0);
        view! {
            <p class="stat-gain">
                {text::stat(base.stat)} " " {amount(Bonus { value, ..base })}
                <span class="fp-arrow" />
                <b>{amount(tables.raised(made, base))}</b>
            </p>
        }
        .into_any()
    };
    made.base.iter().map(gain).collect()
}

fn sound(forge: Forge) {
    if page::prefers_reduced_motion() {
        return forge.play(Cue::NewTier);
    }
    for (moment, cue) in SOUNDS {
        page::after(moment, move || {
            if matches!(*forge.dialog.read_untracked(), Some(Dialog::Fused { .. })) {
                forge.play(cue);
            }
        });
    }
}

//! The loot that has built up, and the button that claims it.

use leptos::prelude::*;
use melonforge_forge::{Action, Materials, Stock, Tables};
use wasm_bindgen_futures::spawn_local;

use crate::browser::page;
use crate::forge::state::Forge;
use crate::forge::text;
use crate::forge::views::parts::{button, capsules, picture, span};

/// Loot grows by the minute, and this is how late that may show.
const TICK_MS: i32 = 2000;

pub fn view(forge: Forge) -> impl IntoView {
    let clock = RwSignal::new(());
    spawn_local(async move {
        while clock.try_set(()).is_none() {
            page::sleep(TICK_MS).await;
        }
    });
    let contents = move |tables: &Tables, stock: &Stock| {
        clock.track();
        chest(forge, tables, stock)
    };
    view! { <div class="panel idle-loot">{forge.view(contents)}</div> }
}

fn chest(forge: Forge, tables: &Tables, stock: &Stock) -> AnyView {
    if stock.cleared == 0 {
        return view! { {picture("", "props/", "chest")} <h2>{text::IDLE_LOOT.get()}</h2> <p class="aside">{text::IDLE_HELP.get()}</p> }.into_any();
    }
    let due = stock.idle_loot(tables, forge.now());
    let time = text::IDLE_TIME.fill(&[
        &(due.minutes / 60),
        &(due.minutes % 60),
        &(tables.idle_minutes / 60),
    ]);
    let finds = (!due.finds.is_empty()).then(|| {
        view! { <span class="fc-item" title=text::FINDS.get()>{picture("material", "items/", "unknown")} <span>{text::FINDS.get()}</span> " " <b>{format!("×{}", due.finds.len())}</b></span> }
    });
    let can_claim = forge.preview(&Action::Claim).is_ok() && !forge.is_read_only();
    let none = Materials::default();
    view! {
        {picture("", "props/", if due.finds.is_empty() { "chest" } else { "chest-open" })}
        <h2>{text::IDLE_LOOT.get()} " " <small>{time}</small></h2>
        <progress aria-label=text::IDLE_LOOT.get() max=tables.idle_minutes.to_string() value=due.minutes.to_string() />
        {button("pill primary", text::CLAIM.get(), can_claim, move || forge.act(Action::Claim))}
        <p class="capsules due">{capsules(due.materials, none)} {finds}</p>
        <p class="capsules small">{span("", text::HOURLY.get())} {capsules(stock.hourly(tables), none)}</p>
    }
    .into_any()
}

//! The filters over the grid, and fuse-all at their end.

use leptos::prelude::*;
use melonforge_forge::action::FuseAll;
use melonforge_forge::{Action, Kind, Prospect, Quality, Slot, Stock, Tables};

use crate::forge::{Filter, Forge, Order};
use crate::live;
use crate::screens::forge::parts::span;
use crate::text::forge::{ForgeText, Words, fill};

/// A drop-down list, whose choices are known by their places.
struct Choice {
    name: &'static str,
    label: Words,
    options: fn(&'static ForgeText) -> Vec<&'static str>,
    get: fn(&Filter) -> usize,
    set: fn(&mut Filter, usize),
}

const SLOT: Choice = Choice {
    name: "slot",
    label: |text| text.slot_filter,
    options: |text| {
        [text.all_slots].into_iter().chain(Slot::EQUIPMENT.map(|it| text.slot(it))).collect()
    },
    get: |filter| filter.slot.map_or(0, |slot| slot as usize + 1),
    set: |filter, place| filter.slot = Slot::EQUIPMENT.get(place.wrapping_sub(1)).copied(),
};
const QUALITY: Choice = Choice {
    name: "quality",
    label: |text| text.quality_filter,
    options: |text| {
        [text.all_qualities].into_iter().chain(Quality::ALL.map(|it| text.quality(it))).collect()
    },
    get: |filter| filter.quality.map_or(0, |quality| quality as usize + 1),
    set: |filter, place| filter.quality = Quality::ALL.get(place.wrapping_sub(1)).copied(),
};
const ORDER: Choice = Choice {
    name: "sort",
    label: |text| text.order,
    options: |text| vec![text.by_quality, text.by_stars, text.by_level, text.by_age],
    get: |filter| filter.order as usize,
    set: |filter, place| filter.order = Order::ALL.get(place).copied().unwrap_or_default(),
};

pub fn view(forge: Forge, kind: Kind) -> impl IntoView {
    view! {
        <div class="wh-filter">
            {(kind == Kind::Equipment).then(|| select(forge, SLOT))}
            {select(forge, QUALITY)}
            {select(forge, ORDER)}
            <input
                type="search"
                aria-label=forge.say(|text| text.search)
                placeholder=forge.say(|text| text.search)
                on:input=move |event| forge.filter.write().search = event_target_value(&event)
            />
            <label class="wh-fusable">
                <input type="checkbox" on:change=move |event| forge.filter.write().fusable = event_target_checked(&event) />
                {forge.say(|text| text.fusable)}
            </label>
            {forge.part(move |text, tables, stock| fuse_all(forge, kind, text, tables, stock))}
        </div>
    }
}

fn select(forge: Forge, Choice { name, label, options, get, set }: Choice) -> AnyView {
    let options = move || {
        let chosen = get(&forge.filter.read_untracked());
        let option = |(place, words): (usize, &'static str)| {
            view! { <option value=place.to_string() selected=place == chosen>{words}</option> }
        };
        Some(
            options(forge.text())
                .into_iter()
                .enumerate()
                .map(option)
                .collect::<Vec<_>>()
                .into_any(),
        )
    };
    let choose = move |event| {
        set(&mut forge.filter.write(), event_target_value(&event).parse().unwrap_or(0))
    };
    view! { <select name=name aria-label=forge.say(label) on:change=choose>{live::part(options)}</select> }.into_any()
}

fn fuse_all(forge: Forge, kind: Kind, text: &ForgeText, tables: &Tables, stock: &Stock) -> AnyView {
    let Prospect { possible, affordable } = stock.prospect(tables, kind);
    let shortfall =
        (affordable < possible).then(|| fill(text.materials_for, &[&affordable, &possible]));
    let action = Action::FuseAll(FuseAll { revision: stock.revision, kind });
    view! {
        {span("fa-lack lack", shortfall.unwrap_or_default())}
        <button
            type="button"
            class="wh-fuse-all pill primary"
            data-efuseall=""
            title=text.fuse_all_title
            disabled=affordable == 0 || forge.is_read_only()
            on:click=move |_| forge.confirm(action.clone())
        >
            {text.fuse_all} " "
            <b class="fa-n">{possible.to_string()}</b>
        </button>
    }
    .into_any()
}

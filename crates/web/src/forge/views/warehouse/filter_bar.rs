//! The filters over the grid, and fuse-all at their end.

use leptos::prelude::*;
use melonforge_forge::action::FuseAll;
use melonforge_forge::{Action, FusionCounts, Kind, Quality, Slot, Stock, Tables};

use crate::forge::state::{Filter, Forge, Order};
use crate::forge::text;
use crate::forge::views::parts::span;
use crate::ui::Phrase;
use crate::ui::live;

/// A drop-down list, whose choices are known by their places.
struct Choice {
    name: &'static str,
    label: Phrase,
    options: fn() -> Vec<&'static str>,
    get: fn(&Filter) -> usize,
    set: fn(&mut Filter, usize),
}

const SLOT: Choice = Choice {
    name: "slot",
    label: text::SLOT_FILTER,
    options: || {
        [text::ALL_SLOTS.get()].into_iter().chain(Slot::EQUIPMENT.map(text::slot)).collect()
    },
    get: |filter| filter.slot.map_or(0, |slot| slot as usize + 1),
    set: |filter, place| filter.slot = Slot::EQUIPMENT.get(place.wrapping_sub(1)).copied(),
};
const QUALITY: Choice = Choice {
    name: "quality",
    label: text::QUALITY_FILTER,
    options: || {
        [text::ALL_QUALITIES.get()].into_iter().chain(Quality::ALL.map(text::quality)).collect()
    },
    get: |filter| filter.quality.map_or(0, |quality| quality as usize + 1),
    set: |filter, place| filter.quality = Quality::ALL.get(place.wrapping_sub(1)).copied(),
};
const ORDER: Choice = Choice {
    name: "sort",
    label: text::ORDER,
    options: || {
        vec![text::BY_QUALITY.get(), text::BY_STARS.get(), text::BY_LEVEL.get(), text::BY_AGE.get()]
    },
    get: |filter| filter.order as usize,
    set: |filter, place| filter.order = Order::ALL.get(place).copied().unwrap_or_default(),
};

pub fn view(forge: Forge, kind: Kind) -> impl IntoView {
    let search = NodeRef::<leptos::html::Input>::new();
    // Writing what is there already would break off an input method.
    live::effect(move || {
        let wanted = &forge.filter.read().search;
        search.get().filter(|field| field.value() != *wanted).inspect(|it| it.set_value(wanted));
    });
    view! {
        <div class="wh-filter">
            {(kind == Kind::Equipment).then(|| select(forge, SLOT))}
            {select(forge, QUALITY)}
            {select(forge, ORDER)}
            <input
                type="search"
                node_ref=search
                aria-label=text::SEARCH.live()
                placeholder=text::SEARCH.live()
                on:input=move |event| forge.filter.write().search = event_target_value(&event)
            />
            <label class="wh-fusable">
                <input type="checkbox" prop:checked=live::flag(move || forge.filter.read().fusable) on:change=move |event| forge.filter.write().fusable = event_target_checked(&event) />
                {text::FUSABLE.live()}
            </label>
            {forge.view(move |tables, stock| fuse_all(forge, kind, tables, stock))}
        </div>
    }
}

fn select(forge: Forge, Choice { name, label, options, get, set }: Choice) -> AnyView {
    let options = move || {
        let chosen = get(&forge.filter.read());
        let option = |(place, words): (usize, &'static str)| {
            view! { <option value=place.to_string() prop:selected=place == chosen>{words}</option> }
        };
        Some(options().into_iter().enumerate().map(option).collect::<Vec<_>>().into_any())
    };
    let choose = move |event| {
        set(&mut forge.filter.write(), event_target_value(&event).parse().unwrap_or(0))
    };
    view! { <select name=name aria-label=label.live() on:change=choose>{live::view(options)}</select> }.into_any()
}

fn fuse_all(forge: Forge, kind: Kind, tables: &Tables, stock: &Stock) -> AnyView {
    let FusionCounts { possible, affordable } = stock.fusion_counts(tables, kind);
    let shortfall =
        (affordable < possible).then(|| text::MATERIALS_FOR.fill(&[&affordable, &possible]));
    let action = Action::FuseAll(FuseAll { revision: stock.revision, kind });
    view! {
        {span("fa-lack lack", shortfall.unwrap_or_default())}
        <button
            type="button"
            class="wh-fuse-all pill primary"
            data-efuseall=""
            title=text::FUSE_ALL_TITLE.get()
            disabled=affordable == 0 || forge.is_read_only()
            on:click=move |_| forge.confirm(action.clone())
        >
            {text::FUSE_ALL.get()} " "
            <b class="fa-n">{if possible == 1 { text::ONE_GROUP.get().into() } else { text::GROUP_COUNT.fill(&[&possible]) }}</b>
        </button>
    }
    .into_any()
}

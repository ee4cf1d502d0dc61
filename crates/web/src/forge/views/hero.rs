//! The hero: what he wears, what it adds up to, and the local save.

use leptos::prelude::*;
use melonforge_forge::action::OneItem;
use melonforge_forge::{Action, Item, Kind, Slot, Stock, Tables};

use super::details;
use super::parts::{button, item_picture, picture, span, titled_button};
use super::tiles::tile;
use crate::browser::{files, page};
use crate::forge::state::{Forge, Tab};
use crate::forge::text::{self, amount, number};
use crate::game::Cue;
use crate::ui::paste_field;

pub fn screen(forge: Forge) -> AnyView {
    view! {
        <section class="hero-page forge-page">
            <div class="column">{forge.view(move |tables, stock| equipment(forge, tables, stock))}</div>
            <div class="column" tabindex="0">
                {forge.view(move |tables, stock| bonuses(forge, tables, stock))}
                {forge.is_local().then(|| save(forge))}
            </div>
        </section>
    }
    .into_any()
}

fn worn_in<'a>(tables: &Tables, stock: &'a Stock, slot: Slot) -> Option<&'a Item> {
    stock.worn().find(|item| tables.slot_of(&item.template) == slot)
}

/// He holds the weapon and wears the hat.
pub fn figure(tables: &Tables, stock: &Stock) -> AnyView {
    let held = |slot, class| worn_in(tables, stock, slot).map(|item| item_picture(class, item));
    view! { <div class="figure">{held(Slot::Weapon, "weapon")} {picture("", "", "hero")} {held(Slot::Hat, "hat")}</div> }.into_any()
}

fn equipment(forge: Forge, tables: &Tables, stock: &Stock) -> AnyView {
    let slots = Slot::EQUIPMENT.map(|slot| {
        let worn = worn_in(tables, stock, slot);
        let contents = match worn {
            Some(item) => tile(forge, item, 1, text::slot(slot).into()),
            None => view! { <span class="item-tile"><span class="it-frame vacant" /> {span("it-caption", text::slot(slot))}</span> }.into_any(),
        };
        slot_button(forge, slot, worn, contents)
    });
    let region = tables.stage(stock.cleared.max(1)).map_or("", |stage| &stage.region);
    let (hero, upgrades) = (stock.hero(tables), stock.upgrades(tables));
    let stats = hero
        .listed()
        .map(|stat| view! { <div><dt>{text::stat(stat.stat)}</dt><dd>{amount(stat)}</dd></div> });
    let can_improve = !upgrades.is_empty() && !forge.is_read_only();
    view! {
        <div class="portrait-stage">{picture("scenery", "scenes/", region)} {figure(tables, stock)} {slots}</div>
        <div class="panel hero-sheet">
            <h2>{text::HERO_NAME.get()}</h2>
            <p class="hero-power">{text::POWER.get()} " " <b>{number(hero.power())}</b></p>
            {button("pill primary", text::WEAR_BEST.get(), can_improve, move || wear_all(forge, upgrades.clone()))}
            <dl>{stats}</dl>
        </div>
    }
    .into_any()
}

/// A button that opens the warehouse at what could take a slot.
fn slot_button(forge: Forge, slot: Slot, worn: Option<&Item>, contents: AnyView) -> AnyView {
    let worn = worn.map(|item| item.id);
    let open = move || {
        forge.open_tab(Tab::Items(slot.kind()));
        forge.filter.write().slot = Some(slot).filter(|slot| slot.kind() == Kind::Equipment);
        forge.selected.set(worn);
        page::focus_quietly(".forge-contents h1");
    };
    titled_button("bare gear-slot", contents, String::new(), true, Box::new(open))
}

fn wear_all(forge: Forge, items: Vec<u32>) {
    forge.exclusively(async move || {
        for item in items {
            let Some(outcome) = forge.send(Action::Wear(OneItem { item })).await else { return };
            forge.accept(&outcome).await;
            forge.play(Cue::Drop);
        }
    });
}

fn bonuses(forge: Forge, tables: &Tables, stock: &Stock) -> AnyView {
    let gear: Vec<_> = stock.worn().collect();
    let manuals =
        gear.iter().filter(|item| tables.kind_of(&item.template) == Kind::Manual).map(|item| {
            let gives = item.base.iter().map(|&base| text::bonus(tables.raised(item, base)));
            slot_button(forge, Slot::Manual, Some(item), tile(forge, item, 1, gives.collect()))
        });
    let manuals: Vec<_> = manuals.collect();
    let sets: Vec<_> = tables.sets.iter().map(|set| details::set(tables, stock, set)).collect();
    view! {
        <div class="panel">
            <h2>{text::MANUALS.get()}</h2>
            <p class="aside">{text::NO_MANUALS.get()}</p>
            <div class="tile-row">{manuals}</div>
        </div>
        <div class="panel">
            <h2>{text::SETS.get()}</h2>
            <p class="aside">{text::NO_SETS.get()}</p>
            {sets}
        </div>
    }
    .into_any()
}

fn save(forge: Forge) -> AnyView {
    let input = NodeRef::<leptos::html::Input>::new();
    let take = move |event| {
        files::take_picked(&event).into_iter().for_each(|file| forge.offer_import(file))
    };
    view! {
        <div class="panel">
            <h2>{text::SAVE.live()}</h2>
            <p class="aside">{text::SAVE_HELP.live()}</p>
            <div class="button-row">
                <button type="button" class="pill" on:click=move |_| forge.export()>{text::EXPORT.live()}</button>
                <button type="button" class="pill" on:click=move |_| _ = input.get_untracked().map(|it| it.click())>
                    {text::IMPORT.live()}
                </button>
            </div>
            {paste_field(text::PASTE, move |text| _ = files::from_text("", &text).map(|file| forge.offer_import(file)))}
            <input type="file" hidden accept=".json,application/json,text/plain" node_ref=input on:change=take />
        </div>
    }
    .into_any()
}

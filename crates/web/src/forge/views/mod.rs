//! The forge's screens: the warehouse with its page of manuals, the hero, and the adventure.

mod adventure;
mod card_loot;
mod details;
mod dialogs;
mod hero;
mod parts;
mod tiles;
mod tooltip;
mod warehouse;
pub mod warm_up;

use gloo_events::EventListener;
use leptos::prelude::*;
use melonforge_forge::{Kind, Material};
use melonforge_play::online::Failure;
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::names::SCREEN;
use super::state::{Access, Doubt, Forge, Tab};
use super::text::{self, number};
use crate::browser::page;
use crate::shell::frame;
use crate::ui::language::sentences;
use crate::ui::{Icon, Phrase, icon_button, live, words};
pub use card_loot::card_loot;
use parts::{button, close_button, picture};

pub fn screen(forge: Forge) -> AnyView {
    let close = icon_button(Icon::Close, words::CLOSE, move || forge.shell.close_screen(SCREEN));
    frame(forge.shell, SCREEN, contents(forge), close)
}

fn contents(forge: Forge) -> AnyView {
    live::effect(|| page::focus_quietly(".forge-contents h1"));
    let has_stock = move || forge.access.read().has_stock();
    let on = move |tab| has_stock() && forge.tab.get() == tab;
    let items = move |kind| {
        live::when(move || on(Tab::Items(kind)), move || warehouse::screen(forge, kind))
    };
    view! {
        <div class="forge-contents" inert=live::flag(move || forge.dialog.read().is_some()) aria-busy=live::text(move || forge.busy.get().to_string())>
            <h1 class="spoken" tabindex="-1">{text::TITLE.live()}</h1>
            {live::when(has_stock, move || header(forge))}
            {live::view(move || access_notice(forge))}
            {items(Kind::Equipment)}
            {items(Kind::Manual)}
            {live::when(move || on(Tab::Hero), move || hero::screen(forge))}
            {live::when(move || on(Tab::Adventure), move || adventure::screen(forge))}
        </div>
        {dialogs::view(forge)}
        <div class="forge-trouble" role="alert">{live::view(move || trouble(forge))}</div>
        <div class="forge-doubt" role="status">{live::view(move || forge.doubt.get().map(|it| doubt(forge, it)))}</div>
        {forge.downloads.view()}
        {tooltip::view(forge)}
    }
    .into_any()
}

fn header(forge: Forge) -> AnyView {
    let amount = move |material: Material| {
        let amount = move || forge.stock.read().materials.of(material);
        let name = move || live::text(move || text::material(material));
        view! {
            <li data-material=material.name() title=name()>
                {parts::material_icon(material)}
                <span class="spoken">{name()}</span>
                <b class=live::beat(live::steady(move || amount() as u32))>{live::text(move || number(amount()))}</b>
            </li>
        }
    };
    let tabs: [(Tab, &str, &str, Phrase); 4] = [
        (Tab::Items(Kind::Equipment), "props/", "chest", text::WAREHOUSE),
        (Tab::Items(Kind::Manual), "items/", "seed-sword-art", text::MANUALS),
        (Tab::Hero, "", "hero", text::HERO),
        (Tab::Adventure, "props/", "swords", text::ADVENTURE),
    ];
    let tabs = tabs.map(|(tab, folder, name, words)| {
        view! {
            <button type="button" aria-current=live::text(move || (forge.tab.get() == tab).to_string()) on:click=move |_| forge.open_tab(tab)>
                {picture("", folder, name)}
                <span>{words.live()}</span>
                <i class="dot" aria-hidden="true" title=text::SOMETHING_WAITS.live() hidden=live::flag(move || !has_something_to_do(forge, tab)) />
            </button>
        }
    });
    view! {
        <header>
            <ul class="forge-purse">{Material::ALL.map(amount)}</ul>
            <nav class="forge-tabs" aria-label=text::TITLE.live()>{tabs}</nav>
        </header>
    }
    .into_any()
}

/// Whether a tab has something that is plainly worth doing. Reactive.
fn has_something_to_do(forge: Forge, tab: Tab) -> bool {
    let (tables, stock) = (forge.tables.read(), forge.stock.read());
    match tab {
        Tab::Items(kind) => {
            let is_here =
                |id: &_| stock.item(*id).is_ok_and(|it| tables.kind_of(&it.template) == kind);
            let has_news = forge.tab.get() != tab && forge.fresh.read().iter().any(is_here);
            has_news || stock.fusion_counts(&tables, kind).affordable > 0
        }
        Tab::Hero => {
            let worn: Vec<_> = stock.worn().map(|item| tables.slot_of(&item.template)).collect();
            stock.items.iter().any(|item| !worn.contains(&tables.slot_of(&item.template)))
        }
        Tab::Adventure => {
            let has_result =
                forge.bout.read().as_ref().is_some_and(|it| it.is_over() && !it.was_seen);
            has_result
                || stock.cleared == 0
                || !stock.idle_loot(&tables, forge.now()).finds.is_empty()
        }
    }
}

/// Why there is no warehouse to show, or why it cannot be changed.
fn access_notice(forge: Forge) -> Option<AnyView> {
    let (class, words) =
        match forge.access.get() {
            Access::Open => return None,
            Access::Loading => return Some(
                view! { <div class="forge-missing">{picture("throb", "props/", "anvil")}</div> }
                    .into_any(),
            ),
            Access::Missing(trouble) => ("forge-missing", trouble.describe()),
            Access::ReadOnly => ("forge-offline", text::OFFLINE.get().into()),
        };
    let retry = button("pill", words::RETRY.get(), true, move || forge.refresh_if_shown());
    Some(view! { <div class=class role="status"><p>{words}</p> {retry}</div> }.into_any())
}

fn trouble(forge: Forge) -> Option<AnyView> {
    let trouble = forge.trouble.get()?;
    let class = if trouble.is_settled() { "settled" } else { "" };
    let close = close_button(move || forge.trouble.set(None));
    Some(view! { <p class=class>{trouble.describe()}</p> {close} }.into_any())
}

fn doubt(forge: Forge, Doubt { cause, is_cancelled }: Doubt) -> AnyView {
    let cause = match cause {
        Some(Failure::Status(status) | Failure::Problem(status, _)) => {
            text::SERVER_FAULT.fill(&[&status])
        }
        _ => text::NO_ANSWER.get().into(),
    };
    let doing = if is_cancelled { text::CANCELLING } else { text::ASKING };
    view! {
        {picture("throb", "props/", "anvil")}
        <p>{sentences(&[&cause, doing.get()])}</p>
        <div>
            {button("pill", words::RETRY.get(), true, move || forge.try_to_settle())}
            {button("pill", words::CANCEL.get(), !is_cancelled, move || forge.cancel())}
        </div>
    }
    .into_any()
}

/// It listens below the window, so that the page hears only an Escape that is left for it.
pub fn close_the_top_layer_at_escape(forge: Forge) {
    let close = move |event: &web_sys::Event| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.key() == "Escape");
        if !is_escape || !forge.shown.get_untracked() {
            return;
        }
        forge.tip.set(None);
        if forge.dialog.read_untracked().is_some() {
            forge.cancel();
        } else if page::find(".wh-side.open").is_some() {
            warehouse::close_panel(forge);
        } else {
            return;
        }
        event.stop_propagation();
    };
    EventListener::new(&document(), "keydown", close).forget();
}

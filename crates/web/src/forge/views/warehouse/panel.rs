//! The side panel, which is a sheet on a phone: the chosen item's card and its fuse box.

use leptos::prelude::*;
use melonforge_forge::action::{Enhance, Lock, OneItem, Salvage};
use melonforge_forge::{Action, Item, Materials, Refusal, Stock, Tables};

use super::fuse_box;
use crate::browser::page;
use crate::forge::state::Forge;
use crate::forge::text;
use crate::forge::views::details;
use crate::forge::views::parts::{button, capsules, close_button, picture, titled_button};
use crate::ui::live;

pub fn close(forge: Forge) {
    forge.selected.set(None);
    page::focus_quietly(".wh-grid");
}

pub fn view(forge: Forge) -> impl IntoView {
    let is_open =
        move || forge.selected.get().is_some_and(|id| forge.stock.read().item(id).is_ok());
    let contents = move |tables: &Tables, stock: &Stock| {
        match forge.selected.get().and_then(|id| stock.item(id).ok()) {
            Some(item) => chosen(forge, tables, stock, item),
            None => view! { <div class="wh-hint">{picture("", "props/", "anvil")} <p>{text::PICK_ONE.get()}</p></div> }.into_any(),
        }
    };
    view! {
        <div class="wh-scrim" hidden=live::flag(move || !is_open()) on:click=move |_| close(forge) />
        <aside class=live::text(move || if is_open() { "wh-side open" } else { "wh-side" }) tabindex="-1">
            {forge.view(contents)}
        </aside>
    }
}

fn chosen(forge: Forge, tables: &Tables, stock: &Stock, item: &Item) -> AnyView {
    let (id, kind) = (item.id, tables.kind_of(&item.template));
    let (wear, words, class) = match item.worn_by {
        Some(_) => (
            Action::TakeOff as fn(_) -> _,
            text::by_kind(kind, text::TAKE_OFF, text::PUT_AWAY).get(),
            "cd-wear pill",
        ),
        None => (
            Action::Wear as fn(_) -> _,
            text::by_kind(kind, text::WEAR, text::PRACTISE).get(),
            "cd-wear pill go-on",
        ),
    };
    let actions = [
        (text::IDENTIFY.get(), Action::Identify(OneItem { item: id })),
        (text::ENHANCE.get(), Action::Enhance(Enhance { item: id, to: Some(item.enhance + 1) })),
        (
            if item.locked { text::UNLOCK.get() } else { text::LOCK.get() },
            Action::Lock(Lock { item: id, locked: !item.locked }),
        ),
        (
            text::SALVAGE.get(),
            Action::Salvage(Salvage { items: vec![id], revision: Some(stock.revision) }),
        ),
    ];
    // It flips when the item is improved, which plays the card's flourish again.
    let is_odd = (item.enhance % 2 == 1) != item.identified;
    view! {
        <div class={if is_odd { "wh-card odd" } else { "wh-card" }}>
            {close_button(move || close(forge))}
            {details::view(tables, stock, item)}
            {button(class, words, !forge.is_read_only(), move || forge.act(wear(OneItem { item: id })))}
            <div class="cd-actions">{actions.map(|(label, action)| offer(forge, tables, stock, label, action))}</div>
        </div>
        {fuse_box::view(forge, tables, stock, item)}
    }
    .into_any()
}

/// A button that shows its price, and whose title says why it cannot be pressed.
fn offer(
    forge: Forge,
    tables: &Tables,
    stock: &Stock,
    label: &'static str,
    action: Action,
) -> AnyView {
    let price = stock.draft(tables, &action, 0).map(|plan| plan.cost).unwrap_or_default();
    let preview = forge.preview(&action);
    let title = match &preview {
        Ok(_) if matches!(action, Action::Lock(_)) => text::LOCK_TITLE.get().into(),
        Ok(plan) => text::each(text::PRICE, plan.cost + plan.gain),
        Err(Refusal::Lacking(lacking)) => text::each(text::LACK, *lacking),
        Err(Refusal::TopEnhancement) => text::TOP_ENHANCEMENT.fill(&[&tables.top_enhancement()]),
        Err(Refusal::Worn(_)) => text::IS_WORN.get().into(),
        Err(Refusal::Locked(_)) => text::IS_LOCKED.get().into(),
        Err(Refusal::Identified) => text::IS_IDENTIFIED.get().into(),
        Err(_) => String::new(),
    };
    let lacking =
        if let Err(Refusal::Lacking(lacking)) = preview { lacking } else { Materials::default() };
    let contents = view! { <span>{label}</span> <span class="capsules" aria-hidden="true">{capsules(price, lacking)}</span> };
    let press = move || match action {
        Action::Salvage(_) => forge.confirm(action.clone()),
        _ => forge.act(action.clone()),
    };
    titled_button(
        "",
        contents.into_any(),
        title,
        preview.is_ok() && !forge.is_read_only(),
        Box::new(press),
    )
}

//! The dialogs over the forge.

mod confirm;
mod fused;

use leptos::prelude::*;
use melonforge_forge::{Loot, Stock, Warehouse};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::parts::{button, loot, picture, span};
use crate::browser::page;
use crate::forge::{Dialog, Forge};
use crate::live;
use crate::text::forge::{ForgeText, fill, number};

/// What is being done cannot be called off.
pub fn dismiss(forge: Forge) {
    if !forge.busy.get_untracked() {
        forge.dialog.set(None);
    }
}

pub fn view(forge: Forge) -> impl IntoView {
    hand_the_focus_over(forge);
    live::part(move || {
        let text = forge.text();
        Some(match forge.dialog.get()? {
            Dialog::Confirm { action, plan, goes } => {
                confirm::view(forge, text, action, &plan, &goes)
            }
            Dialog::Fused { from, made, fusions } => {
                fused::view(forge, text, &from, &made, fusions)?
            }
            Dialog::Loot(won) => claimed(forge, text, &won),
            Dialog::Import(warehouse) => import(forge, text, warehouse),
        })
    })
}

/// A dialog takes the focus itself, so that a held key does not answer it, and then gives it back.
fn hand_the_focus_over(forge: Forge) {
    let mut opener = None::<HtmlElement>;
    live::effect(move || {
        if forge.dialog.read().is_some() {
            opener = opener.take().or_else(|| document().active_element()?.dyn_into().ok());
            queue_microtask(|| page::focus_quietly(".forge-dialog"));
        } else if let Some(opener) = opener.take() {
            queue_microtask(move || {
                page::focus_quietly(".smithy h1");
                _ = opener.focus();
            });
        }
    });
}

fn frame(
    class: &str,
    top: Option<AnyView>,
    title: String,
    body: AnyView,
    buttons: Vec<AnyView>,
) -> AnyView {
    view! {
        <div class="forge-scrim">
            <div class=["forge-dialog ", class].concat() role="dialog" aria-labelledby="forge-dialog-title" tabindex="-1">
                {top}
                <h2 id="forge-dialog-title">{title}</h2>
                <div class="body" tabindex="0">{body}</div>
                <div class="button-row">{buttons}</div>
            </div>
        </div>
    }
    .into_any()
}

fn leave(forge: Forge, class: &'static str, label: &'static str) -> AnyView {
    button(class, label, true, move || dismiss(forge))
}

fn claimed(forge: Forge, text: &'static ForgeText, won: &Loot) -> AnyView {
    let waiting = forge.stock.read_untracked().waiting;
    let note = (waiting > 0).then(|| span("aside", fill(text.some_wait, &[&number(waiting)])));
    let top = view! { <div class="showcase rays">{picture("prize", "props/", "chest-open")}</div> };
    let body = view! { {loot(forge, text, won)} {note} };
    frame(
        "claimed",
        Some(top.into_any()),
        text.loot.into(),
        body.into_any(),
        vec![leave(forge, "primary", text.done)],
    )
}

fn import(forge: Forge, text: &ForgeText, warehouse: Warehouse) -> AnyView {
    let summary = |title: &'static str, stock: &Stock| {
        let items = number(stock.items.len() as u64 + u64::from(stock.waiting));
        view! { <h3>{title}</h3> <p>{fill(text.summary, &[&items, &stock.cleared])}</p> }
    };
    let body = view! {
        {summary(text.yours, &forge.stock.read_untracked())}
        {summary(text.theirs, &warehouse.stock())}
        <p class="warning">{text.import_warning}</p>
    };
    let replace = button("primary", text.replace, true, move || forge.import(warehouse.clone()));
    frame(
        "",
        None,
        text.import_question.into(),
        body.into_any(),
        vec![leave(forge, "", text.cancel), replace],
    )
}

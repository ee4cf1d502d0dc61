//! The dialogs over the forge.

mod confirm;
mod frame;
mod fused;

use leptos::prelude::*;
use melonforge_forge::{Loot, Stock, Warehouse};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::parts::{button, picture, span};
use super::tiles::loot;
use crate::browser::page;
use crate::forge::state::{Dialog, Forge};
use crate::forge::text::{self, number};
use crate::ui::live;
use crate::ui::words;
use frame::{frame, leave};

pub fn view(forge: Forge) -> impl IntoView {
    hand_the_focus_over(forge);
    live::view(move || {
        Some(match forge.dialog.get()? {
            Dialog::Confirm { action, plan, goes } => confirm::view(forge, action, &plan, &goes),
            Dialog::Fused { from, made, fusions } => fused::view(forge, &from, &made, fusions)?,
            Dialog::Loot(won) => claimed(forge, &won),
            Dialog::Import(warehouse) => import(forge, warehouse),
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
                page::focus_quietly(".forge-contents h1");
                _ = opener.focus();
            });
        }
    });
}

fn claimed(forge: Forge, won: &Loot) -> AnyView {
    let waiting = forge.stock.read_untracked().waiting;
    let note = (waiting > 0).then(|| span("aside", text::SOME_WAIT.fill(&[&number(waiting)])));
    let top = view! { <div class="showcase rays">{picture("prize", "props/", "chest-open")}</div> };
    let body = view! { {loot(forge, won)} {note} };
    frame(
        "claimed",
        Some(top.into_any()),
        text::LOOT.get().into(),
        body.into_any(),
        vec![leave(forge, "primary", text::DONE.get())],
    )
}

fn import(forge: Forge, warehouse: Warehouse) -> AnyView {
    let summary = |title: &'static str, stock: &Stock| {
        let items = number(stock.items.len() as u64 + u64::from(stock.waiting));
        view! { <h3>{title}</h3> <p>{text::SUMMARY.fill(&[&items, &stock.cleared])}</p> }
    };
    let body = view! {
        {summary(text::YOURS.get(), &forge.stock.read_untracked())}
        {summary(text::THEIRS.get(), &warehouse.stock())}
        <p class="warning">{text::IMPORT_WARNING.get()}</p>
    };
    let replace =
        button("primary", text::REPLACE.get(), true, move || forge.import(warehouse.clone()));
    frame(
        "",
        None,
        text::IMPORT_QUESTION.get().into(),
        body.into_any(),
        vec![leave(forge, "", words::CANCEL.get()), replace],
    )
}

//! The field in which the player names themselves.

use leptos::prelude::*;
use melonforge_api::Backend;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::Desk;
use crate::browser::page;
use crate::text::Phrase;

pub fn field(desk: Desk) -> AnyView {
    let app = desk.app;
    let keep = move |event: Event| {
        let is_new = app.rename(&event_target_value(&event));
        show(&app.player().name);
        if is_new {
            spawn_local(announce(desk));
        }
    };
    let at_enter = move |key: KeyboardEvent| {
        if key.key() == "Enter" && !page::is_composing(&key) {
            keep(key.into());
        }
    };
    view! {
        <label class="nickname">
            <span>{app.say(|text| text.ranks.nickname)}</span>
            <input
                type="text"
                value=app.player().name
                placeholder=app.say(|text| text.ranks.default_name)
                autocomplete="nickname"
                enterkeyhint="done"
                spellcheck="false"
                on:change=keep
                on:blur=move |event| keep(event.into())
                on:keydown=at_enter
            />
        </label>
    }
    .into_any()
}

/// Puts a name in the field.
pub fn show(name: &str) {
    if let Some(field) = page::find(".nickname input") {
        field.unchecked_into::<HtmlInputElement>().set_value(name);
    }
}

async fn announce(desk: Desk) {
    let outcome = desk.app.introduce().await;
    // Rows on TinyWebDB are never written twice.
    let is_later = outcome.is_err() || matches!(desk.app.ranks.backend(), Backend::TinyWebDb(_));
    let words: Phrase =
        if is_later { |text| text.ranks.name_later } else { |text| text.ranks.name_saved };
    desk.say(Some(words), outcome.err());
}

//! The field in which the player names themselves.

use leptos::prelude::*;
use melonforge_api::Backend;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use super::Desk;
use crate::browser::page;
use crate::live;
use crate::text::Phrase;

const EDITED: &str = "data-edited";

pub fn field(desk: Desk) -> AnyView {
    let app = desk.app;
    // The name may change elsewhere while the field has the focus, and leaving it is then no edit.
    // It is kept on the field, which is blurred after the screen's state has gone.
    live::effect(move || {
        let name = app.ranks.player.get().name;
        if page::find(".nickname input[data-edited]").is_none() {
            show(&name);
        }
    });
    let keep = move |event: Event| {
        let field: HtmlInputElement = event_target(&event);
        if !field.has_attribute(EDITED) {
            return;
        }
        _ = field.remove_attribute(EDITED);
        let is_new = app.rename(&field.value());
        show(&app.player().name);
        if is_new {
            spawn_local(announce(desk));
        }
    };
    let note_edit = |event| _ = event_target::<HtmlInputElement>(&event).set_attribute(EDITED, "");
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
                on:input=note_edit
                on:change=keep
                on:blur=move |event| keep(event.into())
                on:keydown=at_enter
            />
        </label>
    }
    .into_any()
}

fn show(name: &str) {
    if let Some(field) = page::find(".nickname input") {
        field.unchecked_into::<HtmlInputElement>().set_value(name);
    }
}

async fn announce(desk: Desk) {
    let outcome = desk.app.sync().await;
    let words: Phrase = match (desk.app.ranks.backend(), outcome) {
        // Rows there are never written twice.
        (Backend::TinyWebDb(_), _) => |text| text.ranks.name_next_game,
        (_, Err(_)) => |text| text.ranks.name_later,
        (_, Ok(())) => |text| text.ranks.name_saved,
    };
    desk.say(Some(words), outcome.err());
}

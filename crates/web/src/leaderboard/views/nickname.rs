//! The field in which the player names themselves.

use leptos::prelude::*;
use melonforge_api::Backend;
use melonforge_play::online::Failure;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, HtmlInputElement, KeyboardEvent};

use crate::browser::page;
use crate::leaderboard::state::Leaderboard;
use crate::leaderboard::text;
use crate::ui::{Phrase, live, words};

const EDITED: &str = "data-edited";

/// `say` is told what came of an edit, and why if that was a failure.
pub fn field(
    leaderboard: Leaderboard,
    say: impl Fn(Phrase, Option<Failure>) + Copy + 'static,
) -> AnyView {
    // The name may change elsewhere while the field has the focus, and leaving it is then no edit.
    // It is kept on the field, which is blurred after the screen's state has gone.
    live::effect(move || {
        let name = leaderboard.shell.player.get().name;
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
        let is_new = leaderboard.rename(&field.value());
        show(&leaderboard.shell.stored_player().name);
        if is_new {
            spawn_local(send(leaderboard, say));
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
            <span>{words::NICKNAME.live()}</span>
            <input
                type="text"
                value=leaderboard.shell.stored_player().name
                placeholder=text::TYPE_NAME.live()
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

async fn send(leaderboard: Leaderboard, say: impl Fn(Phrase, Option<Failure>)) {
    let outcome = leaderboard.sync().await;
    let outcome_words = match (leaderboard.shell.backend(), outcome) {
        // Rows there are never written twice.
        (Backend::TinyWebDb(_), _) => text::NAME_NEXT_GAME,
        (_, Err(_)) => text::NAME_LATER,
        (_, Ok(())) => text::NAME_SAVED,
    };
    say(outcome_words, outcome.err());
}

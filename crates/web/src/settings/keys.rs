//! Changing the keys: a button for each, which listens for one key once it is pressed.

use leptos::prelude::*;
use melonforge_play::keys::{Key, Keys, PAIR_SLOTS};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent};

use super::text;
use crate::browser::page;
use crate::shell::Shell;
use crate::ui::{Phrase, button, live, words};

/// In the order of `melonforge_play::keys::COMMANDS`.
const NAMES: [Phrase; 7] =
    [text::LEFT, text::RIGHT, text::DROP, words::PAUSE, text::RESTART, words::UNDO, words::HINT];

pub fn view(shell: Shell) -> AnyView {
    let listening = RwSignal::new(None);
    let key = |(slot, name)| key_button(shell, listening, slot, name);
    let player = |side: usize| {
        let name = move || live::text(move || words::NUMBERED_PLAYER.fill(&[&(side + 1)]));
        view! {
            <div class="key-row" role="group" aria-label=name()>
                <span aria-hidden="true">{name()}</span>
                {PAIR_SLOTS[side].into_iter().zip(NAMES).map(key).collect_view()}
            </div>
        }
        .into_any()
    };
    let reset = move || shell.change_settings(&mut |settings| settings.keys = Keys::default());
    view! {
        <section class="keys">
            <h3>{text::KEYS.live()}</h3>
            <p class="help">{text::KEY_HELP.live()}</p>
            <div class="key-row">{NAMES.into_iter().enumerate().map(key).collect_view()}</div>
            <h4>{text::PAIR_KEYS.live()}</h4>
            {player(0)} {player(1)}
            {button("pill", text::USUAL_KEYS, reset)}
        </section>
    }
    .into_any()
}

fn key_button(
    shell: Shell,
    listening: RwSignal<Option<usize>>,
    slot: usize,
    name: Phrase,
) -> AnyView {
    let is_listening = move || listening.get() == Some(slot);
    let label =
        move || if is_listening() { text::PRESS.get().into() } else { shell.key_label(slot) };
    let was_taken = RwSignal::new(false);
    let take = move |event: KeyboardEvent| {
        was_taken.set(is_listening() && take_key(shell, listening, slot, &event))
    };
    // A space that was taken would still press the button as it comes up.
    let swallow = move |event: KeyboardEvent| _ = was_taken.get().then(|| event.prevent_default());
    let listen = move |click: MouseEvent| {
        listening.set(Some(slot));
        // Safari does not focus a button that is clicked.
        _ = click.current_target().map(|it| it.unchecked_into::<HtmlElement>().focus());
    };
    let stop = move |_| _ = listening.try_update(|slot_now| slot_now.take_if(|it| *it == slot));
    view! {
        <button type="button" class="tile key" aria-pressed=live::text(move || is_listening().to_string()) on:click=listen on:keydown=take on:keyup=swallow on:blur=stop>
            <span>{name.live()}</span> " " <kbd aria-live="polite">{live::text(label)}</kbd>
        </button>
    }
    .into_any()
}

/// False if the key is left to the page.
fn take_key(
    shell: Shell,
    listening: RwSignal<Option<usize>>,
    slot: usize,
    event: &KeyboardEvent,
) -> bool {
    let key = Key { key: &event.key(), code: &event.code() };
    let is_chosen = key.can_be_chosen() && !page::is_taken(event) && !event.repeat();
    if !is_chosen && key.key != "Escape" {
        return false;
    }
    event.prevent_default();
    event.stop_propagation();
    listening.set(None);
    let mut is_refused = false;
    if is_chosen {
        shell.change_settings(&mut |settings| is_refused = !settings.keys.choose(slot, key));
    }
    if is_refused {
        shell.notify(text::PAUSE_CLASH);
    }
    true
}

//! Buttons.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::app::App;
use crate::text::Phrase;

/// A button with words on it. `class` is `primary` for the one that most players want.
pub fn button(app: App, class: &'static str, label: Phrase, action: fn(App)) -> AnyView {
    view! {
        <button type="button" class=class on:click=move |_| action(app)>
            {app.say(label)}
        </button>
    }
    .into_any()
}

pub fn icon_button(app: App, picture: Icon, label: Phrase, action: fn(App)) -> AnyView {
    view! {
        <button type="button" class="round" aria-label=app.say(label) title=app.say(label) on:click=move |_| action(app)>
            {icon(picture)}
        </button>
    }
    .into_any()
}

/// A button with an icon and a word. `class` says how they are laid out: `pill` or `tile`.
pub fn labelled_button(
    app: App,
    class: &'static str,
    picture: Icon,
    label: Phrase,
    action: fn(App),
) -> AnyView {
    view! {
        <button type="button" class=class on:click=move |_| action(app)>
            {icon(picture)}
            <span>{app.say(label)}</span>
        </button>
    }
    .into_any()
}

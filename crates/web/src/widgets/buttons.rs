//! Buttons.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::app::App;
use crate::text::Phrase;

/// A button with words on it. `class` is `primary` for the one that most players want.
pub fn button(app: App, class: &'static str, label: Phrase, action: fn(App)) -> impl IntoView {
    view! {
        <button type="button" class=class on:click=move |_| action(app)>
            {app.say(label)}
        </button>
    }
}

pub fn icon_button(app: App, picture: Icon, label: Phrase, action: fn(App)) -> impl IntoView {
    view! {
        <button type="button" class="round" aria-label=app.say(label) title=app.say(label) on:click=move |_| action(app)>
            {icon(picture)}
        </button>
    }
}

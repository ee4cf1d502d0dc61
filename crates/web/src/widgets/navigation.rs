//! The bar at the foot of every screen.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::app::App;

/// Mute and language on the left, and the screen's own buttons on the right, Home last.
pub fn navigation(app: App, buttons: Option<AnyView>) -> impl IntoView {
    view! { <nav class="toolbar">{mute_button(app)} {language_button(app)} {buttons}</nav> }
}

fn mute_button(app: App) -> impl IntoView {
    let label = app.say(|text| text.mute);
    view! {
        <button
            type="button"
            class="round mute"
            aria-label=label
            title=label
            aria-pressed=move || if app.muted.get() { "true" } else { "false" }
            on:click=move |_| app.toggle_mute()
        >
            {icon(Icon::Sound)}
            {icon(Icon::Muted)}
        </button>
    }
}

/// Speaks the language that it switches to, since that is what its user can read.
fn language_button(app: App) -> impl IntoView {
    let other = move || app.language.get().other().catalogue();
    view! {
        <button
            type="button"
            class="round language"
            lang=move || other().tag
            aria-label=move || other().switch_here
            on:click=move |_| app.switch_language()
        >
            {move || other().short_name}
        </button>
    }
}

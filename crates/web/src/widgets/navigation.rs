//! The bar at the foot of every screen.

use leptos::prelude::*;

use super::{Icon, icon};
use crate::app::App;
use crate::live;

/// Mute and language on the left, and the screen's own buttons on the right, Home last.
pub fn navigation(app: App, buttons: Option<AnyView>) -> AnyView {
    view! { <nav class="toolbar">{mute_button(app)} {language_button(app)} {buttons}</nav> }
        .into_any()
}

fn mute_button(app: App) -> impl IntoView {
    view! {
        <button
            type="button"
            class="round mute"
            aria-label=app.say(|text| text.mute)
            title=app.say(|text| text.mute)
            aria-pressed=live::text(move || if app.muted.get() { "true" } else { "false" })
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
            lang=live::text(move || other().tag)
            aria-label=live::text(move || other().switch_here)
            on:click=move |_| app.switch_language()
        >
            {live::text(move || other().short_name)}
        </button>
    }
}

//! The bar at the foot of every screen.

use leptos::prelude::*;

use super::{Shell, text};
use crate::ui::language::Language;
use crate::ui::{Icon, icon, live};

/// Mute and language on the left, and the screen's own buttons on the right, Home last. The language
/// button speaks the language that it switches to, since that is what its user can read.
pub fn toolbar(shell: Shell, buttons: Vec<AnyView>) -> AnyView {
    let other = || Language::current().other();
    view! {
        <nav class="toolbar">
            <button
                type="button"
                class="round mute"
                aria-label=text::MUTE.live()
                title=text::MUTE.live()
                aria-pressed=live::text(move || if shell.settings.read().muted { "true" } else { "false" })
                on:click=move |_| shell.toggle_mute()
            >
                {icon(Icon::Sound)}
                {icon(Icon::Muted)}
            </button>
            <button
                type="button"
                class="round language"
                lang=live::text(move || other().tag())
                aria-label=live::text(move || text::SWITCH_HERE.in_language(other()))
                on:click=move |_| shell.choose_language(other())
            >
                {live::text(move || text::SHORT_NAME.in_language(other()))}
            </button>
            {buttons}
        </nav>
    }
    .into_any()
}

//! What every dialog has.

use leptos::prelude::*;

use crate::forge::state::Forge;
use crate::forge::views::parts::button;

pub fn frame(
    class: &str,
    top: Option<AnyView>,
    title: String,
    body: AnyView,
    buttons: Vec<AnyView>,
) -> AnyView {
    view! {
        <div class="forge-scrim">
            <div class=["forge-dialog ", class].concat() role="dialog" aria-labelledby="forge-dialog-title" tabindex="-1">
                {top}
                <h2 id="forge-dialog-title">{title}</h2>
                <div class="body" tabindex="0">{body}</div>
                <div class="button-row">{buttons}</div>
            </div>
        </div>
    }
    .into_any()
}

pub fn leave(forge: Forge, class: &'static str, label: &'static str) -> AnyView {
    button(class, label, true, move || forge.cancel())
}

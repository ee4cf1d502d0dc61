//! A dialog, with a picture peeping over its top.

use leptos::prelude::*;

use super::language::Phrase;

/// The card itself takes the focus, not one of its buttons, so that a player who is still pressing
/// Space does not answer it unseen. It is not modal: the toolbar stays in reach.
pub fn card(class: &'static str, mascot: AnyView, title: Phrase, body: AnyView) -> AnyView {
    view! {
        <div class="scrim">
            <div class=["card ", class].concat() role="dialog" aria-labelledby="card-title" tabindex="-1">
                <div class="mascot">{mascot}</div>
                <h2 id="card-title">{title.live()}</h2>
                {body}
            </div>
        </div>
    }
    .into_any()
}

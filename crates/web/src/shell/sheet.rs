//! The two shapes of a whole screen.

use leptos::prelude::*;

use super::{Shell, toolbar};
use crate::browser::page;
use crate::ui::{Icon, Phrase, icon_button, live, words};

/// A title over a body. `name` is the screen's, and its class.
pub fn sheet(shell: Shell, name: &'static str, title: Phrase, body: AnyView) -> AnyView {
    live::effect(|| page::focus_quietly(".sheet h2"));
    let close = icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(name));
    view! {
        <section class=["layer sheet ", name].concat() role="dialog" aria-labelledby="sheet-title">
            <h2 id="sheet-title" tabindex="-1">{title.live()}</h2>
            <div class="body">{body}</div>
            {toolbar(shell, vec![close])}
        </section>
    }
    .into_any()
}

/// A screen that lays itself out, over a toolbar with the button that leaves it.
pub fn frame(shell: Shell, class: &str, contents: AnyView, exit: AnyView) -> AnyView {
    view! { <section class=["layer frame ", class].concat()>{contents} {toolbar(shell, vec![exit])}</section> }
        .into_any()
}

//! A whole screen that lies over another until it is closed.

use leptos::prelude::*;

use super::{Icon, icon_button, navigation};
use crate::app::App;
use crate::browser::page;
use crate::live;
use crate::text::Phrase;

pub fn sheet(app: App, class: &'static str, title: Phrase, body: AnyView) -> AnyView {
    live::effect(|| page::focus_quietly(".sheet h2"));
    let close = icon_button(app, Icon::Close, |text| text.close, App::close_sheet);
    view! {
        <section class=["layer sheet ", class].concat() role="dialog" aria-labelledby="sheet-title">
            <h2 id="sheet-title" tabindex="-1">{app.say(title)}</h2>
            <div class="body">{body}</div>
            {navigation(app, Some(close))}
        </section>
    }
    .into_any()
}

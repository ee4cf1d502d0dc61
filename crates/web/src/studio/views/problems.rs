//! What has gone wrong, in a row of its own so that it covers nothing.

use leptos::prelude::*;

use crate::studio::state::Studio;
use crate::ui::{Icon, icon_button, live, words};

pub fn view(studio: Studio) -> AnyView {
    let list = live::view(move || {
        let lines: Vec<_> = studio.problems.read().iter().map(|it| it.describe()).collect();
        let dismiss = move || studio.problems.write().clear();
        (!lines.is_empty()).then(|| {
            view! {
                // A long list scrolls, which takes the focus to do by keyboard.
                <ul tabindex="0">{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
                {icon_button(Icon::Close, words::DISMISS, dismiss)}
            }
            .into_any()
        })
    });
    view! { <div class="problems" role="alert">{list}</div> }.into_any()
}

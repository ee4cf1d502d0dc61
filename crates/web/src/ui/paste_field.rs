//! A field that hands on what is put in it, and is then empty again.

use leptos::prelude::*;
use web_sys::{Event, HtmlInputElement};

use super::Phrase;

/// More characters than this have been pasted, not typed.
const TYPED: usize = 24;

/// Text that is pasted is taken at once, and text that is typed at Enter.
pub fn paste_field(label: Phrase, take: impl Fn(String) + Copy + 'static) -> AnyView {
    let take_over = move |length: usize| {
        move |event: Event| {
            let field = event_target::<HtmlInputElement>(&event);
            let text = field.value();
            if text.len() > length {
                field.set_value("");
                take(text);
            }
        }
    };
    view! {
        <input type="text" class="paste" aria-label=label.live() placeholder=label.live() on:input=take_over(TYPED) on:change=take_over(0) />
    }
    .into_any()
}

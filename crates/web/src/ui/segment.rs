//! One option of a row of them.

use leptos::prelude::*;

use super::live::Live;

pub fn segment(
    group: &'static str,
    name: Live<String>,
    on: bool,
    choose: Box<dyn Fn()>,
) -> AnyView {
    view! { <label><input type="radio" name=group checked=on on:change=move |_| choose() /> {name}</label> }
        .into_any()
}

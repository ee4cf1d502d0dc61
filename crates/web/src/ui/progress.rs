//! How far some long work has got.

use leptos::prelude::*;

use super::{Phrase, live};

pub fn progress_bar(label: Phrase, percent: Memo<u32>) -> AnyView {
    let value = live::text(move || percent.get().to_string());
    view! { <progress max="100" aria-label=label.live() value=value /> }.into_any()
}

//! Good news, one piece at a time.

use leptos::prelude::*;
use melonforge_game::Tier;

use crate::app::{App, Toast};
use crate::live;

/// The toast's animation repeats, and each round of it shows the next in line.
pub fn toasts(app: App) -> impl IntoView {
    let words = move |toast| match toast {
        Toast::LargestPair => match app.costume.read().name(Tier::LARGEST) {
            Some(name) => app.text().pair_of.join(name),
            None => app.text().of(app.mode()).largest_pair.into(),
        },
        Toast::Coin => app.text().coin_earned.into(),
    };
    let next = move |_| app.toasts.update(|toasts| _ = toasts.pop_front());
    let show = move |toast| {
        view! { <p class="toast" on:animationiteration=next>{words(toast)}</p> }
    };
    view! { <div class="toasts" aria-live="polite">{live::part(move || app.toasts.read().front().copied().map(show).map(IntoAny::into_any))}</div> }
}

//! Good news over a board, one piece at a time.

use leptos::prelude::*;
use melonforge_game::{Event, Mode, Tier};

use super::skins::Appearance;
use super::text;
use crate::ui::{Watched, live};

#[derive(Clone, Copy)]
enum Toast {
    LargestPair,
    Coin,
}

/// The one on show, then those that wait.
#[derive(Clone, Copy, Default)]
pub struct Toasts(Watched<Vec<Toast>>);

impl Toasts {
    pub fn hear(self, event: Event) {
        match event {
            Event::Cleared { .. } => self.0.write().push(Toast::LargestPair),
            Event::CoinEarned => self.0.write().push(Toast::Coin),
            _ => {}
        }
    }

    pub fn clear(self) {
        self.0.write().clear();
    }

    /// The toast's animation repeats, and each round of it shows the next in line.
    pub(super) fn view(self, appearance: Watched<Appearance>) -> AnyView {
        let next = move |_| {
            let mut toasts = self.0.write();
            if !toasts.is_empty() {
                toasts.remove(0);
            }
        };
        let first = move || {
            let words = words(*self.0.read().first()?, &appearance.read());
            Some(view! { <p class="toast" on:animationiteration=next>{words}</p> }.into_any())
        };
        view! { <div class="toasts" aria-live="polite">{live::view(first)}</div> }.into_any()
    }
}

fn words(toast: Toast, appearance: &Appearance) -> String {
    match (toast, appearance.skin_name(Tier::LARGEST), appearance.mode) {
        (Toast::Coin, ..) => text::COIN_EARNED.get().into(),
        (Toast::LargestPair, Some(name), _) => text::PAIR_OF.fill(&[&name]),
        (Toast::LargestPair, None, Mode::Classic) => text::CLASSIC_PAIR.get().into(),
        (Toast::LargestPair, None, Mode::Tumble) => text::TUMBLE_PAIR.get().into(),
    }
}

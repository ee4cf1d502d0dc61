//! The whole page: the game, the top screen over it, and the notices over that.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};

use super::{ScreenKind, Shell, frame, notices, text};
use crate::browser::{address, loader};
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Icon, button, drawn_fruit, icon_button, live, words};

/// `is_playing` is reactive.
pub fn view(
    shell: Shell,
    game: AnyView,
    is_playing: Box<dyn Fn() -> bool + Send + Sync>,
) -> AnyView {
    let top = live::steady(move || shell.top_screen().map_or(u32::MAX, |(place, _)| place as u32));
    let screen = move || {
        top.get();
        let (_, kind) = untrack(|| shell.top_screen())?;
        Some(kind.part.view(kind.name).unwrap_or_else(|| waiting(shell, kind)))
    };
    view! { <main>{live::view(screen)} {game} {notices::view(shell, is_playing)}</main> }.into_any()
}

/// What stands in for a screen until its part has loaded. Reactive.
fn waiting(shell: Shell, kind: ScreenKind) -> AnyView {
    let (words, remedy) = match kind.part.has_failed() {
        false => (kind.opening, None),
        // A reload comes back to this screen.
        true if loader::is_outdated() => {
            (text::UPDATE_READY, Some(button("primary", text::UPDATE, address::reload)))
        }
        true => (kind.failed, Some(button("", words::RETRY, move || kind.part.load()))),
    };
    let mood = if remedy.is_some() { Mood::Worry } else { Mood::Calm };
    let mascot = drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), mood, Outline::Wide(5));
    let contents =
        view! { <div class="waiting" role="status">{mascot} <p>{words.live()}</p> {remedy}</div> };
    let close = icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(kind.name));
    frame(shell, "", contents.into_any(), close)
}

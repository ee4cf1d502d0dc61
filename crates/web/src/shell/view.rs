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
        let close =
            || icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(kind.name));
        Some(kind.part.view(kind.name).unwrap_or_else(|| waiting(shell, kind, close())))
    };
    view! { <main>{live::view(screen)} {game} {notices::view(shell, is_playing)}</main> }.into_any()
}

impl Shell {
    /// The start screen, if a feature has put another in the place of the game's own.
    pub fn replaced_start_screen(self) -> Option<AnyView> {
        let kind = self.added.read().start_screen?;
        Some(self.start_screen_of(kind))
    }

    /// One of a part's views as the start screen, with a stand-in until that has loaded.
    pub fn start_screen_of(self, kind: ScreenKind) -> AnyView {
        let screen = move || {
            kind.part.view(kind.name).or_else(|| Some(waiting(self, kind, self.home_button())))
        };
        live::view(screen).into_any()
    }

    /// Leads from such a screen to the game's own.
    pub fn home_button(self) -> AnyView {
        icon_button(Icon::Home, words::HOME, move || address::visit(&self.site.page))
    }
}

/// What stands in for a screen until its part has loaded. Reactive.
fn waiting(shell: Shell, kind: ScreenKind, exit: AnyView) -> AnyView {
    let (words, remedy) = match kind.part.has_failed() {
        false => (kind.opening, None),
        // A reload comes back to this screen.
        true if loader::is_outdated() => {
            (text::UPDATE_READY, Some(button("primary", words::UPDATE, address::reload)))
        }
        true => (kind.failed, Some(button("", words::RETRY, move || kind.part.load()))),
    };
    let mood = if remedy.is_some() { Mood::Worry } else { Mood::Calm };
    let mascot = drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), mood, Outline::Wide(5));
    let contents =
        view! { <div class="waiting" role="status">{mascot} <p>{words.live()}</p> {remedy}</div> };
    frame(shell, "", contents.into_any(), exit)
}

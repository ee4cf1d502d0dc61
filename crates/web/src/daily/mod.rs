//! The daily challenge: its bar on the start screen, and its result to paste into a chat. A date is the
//! player's own, and `melonforge_play::daily` knows the streak.

mod bar;
mod names;
mod result;
mod screen;
mod state;
mod text;

use leptos::prelude::*;
use melonforge_game::Format;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, icon, labelled_button, live, words};
use names::{CARD_LINE, SCREEN, STATUS};
use state::Daily;

pub const FEATURE: Feature = Feature { install, worker: None };

fn install(shell: Shell, game: CurrentGame) {
    // A group's page plays for its group alone.
    if shell.site.group.is_some() {
        return;
    }
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game)))).prefetched();
    shell.add_screen(ScreenKind::new(SCREEN, part));
    shell.add_to_slot(Slot::StartDaily, move || start_bar(game, part));
    shell.add_to_slot(Slot::CardLines, move || live::view(move || part.view(CARD_LINE)).into_any());
    shell.listen(move |event| match event {
        Event::Link { name: SCREEN, argument } => shell.open_linked_screen(SCREEN, argument),
        Event::Loaded | Event::CareerChanged if shell.saves().has_played() => part.load(),
        _ => {}
    });
}

#[wasm_split(daily, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    let daily = Daily::open(shell, game);
    Ok(vec![
        (SCREEN, view_of(move || screen::view(daily))),
        (STATUS, view_of(move || bar::status(daily))),
        (CARD_LINE, view_of(move || screen::card_line(daily))),
    ])
}

/// Its button needs no part. Until that has come, the rest of it says what the daily is.
fn start_bar(game: CurrentGame, part: Part) -> AnyView {
    let play = move || game.start(game.mode(), Format::Endless, true);
    view! {
        <div class="daily-bar">
            {labelled_button("pill", icon(Icon::Calendar), words::DAILY.live(), play)}
            <div data-from-part="">{live::view(move || part.view(STATUS))}</div>
            <p class="pitch">{text::PITCH.live()}</p>
        </div>
    }
    .into_any()
}

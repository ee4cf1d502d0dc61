//! Playing against someone: the computer, a friend here or online, a ghost, or in a sprint the clock.
//! What happens in a match is decided by `melonforge_play::Versus`, or by its `online_match`.

mod cards;
mod choice;
mod computer;
mod controls;
mod current_match;
mod names;
mod online;
mod result;
mod screen;
mod setup;
mod sprint;
mod text;
mod waiting;

use leptos::prelude::*;
use melonforge_api::matches;
use melonforge_game::Format;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::{address, history};
use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, icon, labelled_button, live};
use current_match::CurrentMatch;
use names::{MATCH, ONLINE, SETUP, SPRINT_CLOCK, online_address};

pub const FEATURE: Feature = Feature { install, worker: Some(|| Box::pin(think())) };

const BOLT: Icon = Icon::Own(&["icon sun", "M14 2.5 5 13.5h6l-1 8 9-11h-6z", ""]);

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game))));
    shell.add_screen(ScreenKind::new(SETUP, part));
    for name in [MATCH, ONLINE] {
        shell.add_screen(ScreenKind { closes_at_escape: false, ..ScreenKind::new(name, part) });
    }
    for (slot, class) in [(Slot::StartTogether, "pill to-versus"), (Slot::GroupStart, "tile")] {
        shell.add_to_slot(slot, move || {
            let open = move || shell.open_screen(SETUP);
            labelled_button(class, icon(BOLT), text::VERSUS.live(), open)
        });
    }
    // As a fragment, the code leaves the address when its screen is closed.
    if let Some(code) = address::parameter(matches::PARAMETER) {
        _ = history::restart_at(&online_address(&shell.site.address(), &code));
    }
    shell.add_to_slot(Slot::OverBoard, move || {
        let clock = move || {
            part.load();
            live::view(move || part.view(SPRINT_CLOCK)).into_any()
        };
        live::when(move || game.status.get().format == Format::Sprint, clock).into_any()
    });
    shell.listen(move |event| match event {
        Event::PlayMatch(id) => shell.open_screen_with(MATCH, id),
        Event::Link { name: ONLINE, argument } => shell.open_linked_screen(ONLINE, argument),
        _ => {}
    });
}

#[wasm_split(versus, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    let (current, online) = (CurrentMatch::new(shell, game), online::Online::new(shell, game));
    Ok(vec![
        (SETUP, view_of(move || setup::screen(shell, game))),
        (MATCH, view_of(move || screen::view(current))),
        (ONLINE, view_of(move || online::screen(online))),
        (SPRINT_CLOCK, view_of(move || sprint::clock(game))),
    ])
}

#[wasm_split(versus, fallible)]
fn think() -> Result<(), SplitLoaderError> {
    crate::browser::worker::serve(computer::answer);
    Ok(())
}

//! The leaderboards: handing finished games in, showing the ranks, the nickname and the recovery
//! code. No game ever waits for any of it.

mod backends;
mod finished;
mod listing;
mod names;
mod state;
mod text;
mod views;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, Watched, button, icon, labelled_button, live, words};
use finished::FinishedGames;
use names::{NAME, STANDING};
use state::Leaderboard;

pub const FEATURE: Feature = Feature { install, worker: Some(|| Box::pin(check_replays())) };

fn install(shell: Shell, game: CurrentGame) {
    let finished = FinishedGames::new(shell, game);
    // One who has played here before has a cookie to renew, and perhaps a name and bests to fetch.
    let is_known = !shell.stored_player().unused;
    let needs_sync = Watched::new(is_known);
    let part =
        Part::new(shell, Box::new(move || Box::pin(start(finished, needs_sync)))).prefetched();
    shell.add_screen(ScreenKind::new(NAME, part));
    shell.add_to_slot(Slot::StartToolbar, move || {
        let open = move || shell.open_screen(NAME);
        labelled_button("tile", icon(Icon::Trophy), text::TITLE.live(), open)
    });
    shell.add_to_slot(Slot::CardLines, move || card_line(part, finished));
    shell.listen(move |event| {
        let is_wanted = match event {
            Event::Game(event) => finished.hear(event),
            Event::PlayerChanged | Event::Restored => {
                needs_sync.set(true);
                true
            }
            Event::Loaded if is_known && shell.site.server().is_some() => true,
            Event::Loaded | Event::StorageChanged => !shell.saves().outbox.get().games.is_empty(),
            _ => false,
        };
        if is_wanted {
            part.load();
        }
    });
}

#[wasm_split(leaderboard, fallible)]
fn start(finished: FinishedGames, needs_sync: Watched<bool>) -> Result<Views, SplitLoaderError> {
    let leaderboard = Leaderboard::open(finished, needs_sync.get_untracked());
    Ok(vec![
        (NAME, view_of(move || views::screen(leaderboard))),
        (STANDING, view_of(move || views::standing(leaderboard))),
    ])
}

#[wasm_split(leaderboard, fallible)]
fn check_replays() -> Result<(), SplitLoaderError> {
    crate::browser::worker::serve(backends::replay_checker::answer);
    Ok(())
}

/// The game is safe in its queue while the part that would send it cannot be loaded.
fn card_line(part: Part, finished: FinishedGames) -> AnyView {
    let trouble = move || {
        let retry = button("pill", words::RETRY, move || part.load());
        view! { <p>{text::UNREACHABLE.live()}</p> {retry} }.into_any()
    };
    let line = move || {
        part.view(STANDING)
            .or_else(|| (part.has_failed() && finished.standing().is_some()).then(trouble))
    };
    view! { <div class="standing" role="status">{live::view(line)}</div> }.into_any()
}

//! The leaderboards: handing finished games in, showing the ranks, the nickname and the recovery
//! code. No game ever waits for any of it.

mod backends;
mod listing;
mod names;
mod state;
mod submissions;
mod text;
mod views;

use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, Watched, button, icon, labelled_button, live, words};
use names::{BESIDE, NAME, NAME_OFFER, NICKNAME, RECOVERY, STANDING, TO_RECOVERY};
use state::Leaderboard;
use submissions::Submissions;

pub const FEATURE: Feature = Feature { install, worker: Some(|| Box::pin(check_replays())) };

fn install(shell: Shell, game: CurrentGame) {
    let submissions = Submissions::new(shell, game);
    // One who has played here before has a cookie to renew, and perhaps a name and bests to fetch.
    let is_known = !shell.stored_player().unused;
    let needs_sync = Watched::new(is_known);
    let part =
        Part::new(shell, Box::new(move || Box::pin(start(submissions, needs_sync)))).prefetched();
    shell.add_screen(ScreenKind::new(NAME, part));
    // Only a server knows a player by their code.
    if shell.site.server().is_some() {
        shell.add_screen(ScreenKind::new(RECOVERY, part));
    }
    shell.add_to_slot(Slot::StartToolbar, move || {
        let open = move || shell.open_screen(NAME);
        labelled_button("tile", icon(Icon::Trophy), text::TITLE.live(), open)
    });
    shell.add_to_slot(Slot::CardLines, move || card_line(part, submissions));
    let view = move |name| live::view(move || part.view(name)).into_any();
    shell.add_to_slot(Slot::Nickname, move || view(NICKNAME));
    shell.add_to_slot(Slot::Settings, move || view(TO_RECOVERY));
    shell.add_to_slot(Slot::BesideBoard, move || view(BESIDE));
    let asks_name = move || submissions.asks_name.get() && shell.player.read().name.is_empty();
    shell.add_offer(asks_name, move || view(NAME_OFFER));
    shell.listen(move |event| {
        let is_wanted = match event {
            Event::Game(event) => submissions.hear(event),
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
fn start(submissions: Submissions, needs_sync: Watched<bool>) -> Result<Views, SplitLoaderError> {
    let leaderboard = Leaderboard::open(submissions, needs_sync.get_untracked());
    Ok(vec![
        (NAME, view_of(move || views::screen(leaderboard))),
        (RECOVERY, view_of(move || views::recovery::screen(leaderboard))),
        (STANDING, view_of(move || views::standing(leaderboard))),
        (BESIDE, view_of(move || views::beside_board(leaderboard))),
        (NICKNAME, view_of(move || views::nickname::field(leaderboard, |_, _| {}))),
        (TO_RECOVERY, view_of(move || views::recovery::labelled_opener(leaderboard.shell))),
        (NAME_OFFER, view_of(move || views::name_offer(leaderboard))),
    ])
}

#[wasm_split(leaderboard, fallible)]
fn check_replays() -> Result<(), SplitLoaderError> {
    crate::browser::worker::serve(backends::replay_checker::answer);
    Ok(())
}

/// The game is safe in its queue while the part that would send it cannot be loaded.
fn card_line(part: Part, submissions: Submissions) -> AnyView {
    let trouble = move || {
        let retry = button("pill", words::RETRY, move || part.load());
        view! { <p>{text::UNREACHABLE.live()}</p> {retry} }.into_any()
    };
    let line = move || {
        part.view(STANDING)
            .or_else(|| (part.has_failed() && submissions.standing().is_some()).then(trouble))
    };
    view! { <div class="standing card-line short-line" role="status">{live::view(line)}</div> }
        .into_any()
}

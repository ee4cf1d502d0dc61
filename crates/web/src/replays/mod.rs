//! The last ten games, the viewer, links to replays, sharing a game, and learning from one by practice and review.

mod coach;
mod link;
mod list;
mod names;
mod portrait;
mod practice;
mod review;
mod share;
mod text;
mod viewer;

use leptos::prelude::*;
use melonforge_game::{Replay, ReplayError};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::time;
use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, Phrase, icon, labelled_button, words};
use names::{LIST, PRACTICE, REVIEW, SHARE, VIEWER};
use practice::PracticeGame;
use review::Reviewer;

pub const FEATURE: Feature = Feature { install, worker: Some(|| Box::pin(serve_coach())) };

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game)))).prefetched();
    game.verifier.load_with(part);
    for name in [LIST, VIEWER, SHARE, PRACTICE, REVIEW] {
        shell.add_screen(ScreenKind::new(name, part));
    }
    shell.add_to_slot(Slot::StartToolbar, move || {
        let open = move || shell.open_screen(LIST);
        labelled_button("tile", icon(Icon::Play), text::REPLAYS.live(), open)
    });
    shell.add_to_slot(Slot::CardTiles, move || card_tiles(shell, game));
    shell.listen(move |event| match *event {
        Event::Game(melonforge_play::Event::Finished(game)) => {
            shell.saves().history.add(game, time::now() as i64);
        }
        Event::WatchReplay(link) => watch(shell, link, Shell::open_screen_with),
        Event::ShareReplay(replay) => shell.open_screen_with(SHARE, replay),
        Event::Link { name: VIEWER, argument } => watch(shell, argument, Shell::open_linked_screen),
        _ => {}
    });
}

#[wasm_split(replays, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    let (viewer, games) = (viewer::ReplayViewer::new(shell, game), list::follow_games(shell));
    let (practice, review) = (PracticeGame::new(shell, game), Reviewer::new(shell, game));
    Ok(vec![
        (LIST, view_of(move || list::screen(shell, games))),
        (VIEWER, view_of(move || viewer::screen(viewer, review))),
        (PRACTICE, view_of(move || practice::screen(practice))),
        (REVIEW, view_of(move || review::screen(review))),
        (SHARE, view_of(move || share::screen(shell, game, viewer))),
    ])
}

#[wasm_split(replays, fallible)]
fn serve_coach() -> Result<(), SplitLoaderError> {
    crate::browser::worker::serve(coach::answer);
    Ok(())
}

fn card_tiles(shell: Shell, game: CurrentGame) -> AnyView {
    let tile = |picture, label: Phrase, screen| {
        labelled_button("tile", icon(picture), label.live(), move || {
            let replay = game.read(|solo| solo.game().replay());
            shell.open_screen_with(screen, &replay.map(|it| it.to_string()).unwrap_or_default());
        })
    };
    let watch = game.status.get().legal.then(|| tile(Icon::Play, words::REPLAY, VIEWER));
    Vec::from_iter(watch.into_iter().chain([tile(Icon::Share, words::SHARE, SHARE)])).into_any()
}

/// Opens the viewer on a replay or a link to one, or else says what is wrong and changes nothing.
fn watch(shell: Shell, link: &str, open: fn(Shell, &str, &str)) {
    match link::whole(link).parse::<Replay>().and_then(|replay| replay.start()) {
        // The viewer checks those of two boards, which the first download cannot read.
        Ok(_) | Err(ReplayError::NotOneGame) => open(shell, VIEWER, link),
        Err(error) => shell.notify(text::explain(error)),
    }
}

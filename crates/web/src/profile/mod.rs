//! The player's record: the story of a game on its card, and the profile, which a server keeps too.

mod calendar;
mod counting;
mod names;
mod opponents;
mod plots;
mod screen;
mod state;
mod story;
mod syncing;
mod text;

use leptos::prelude::*;
use melonforge_play::daily::LocalTime;
use melonforge_play::saves::KeptGame;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::time;
use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, icon_button, live};
use names::{SCREEN, STORY};
use state::Profile;

pub const FEATURE: Feature = Feature { install, worker: None };

const PERSON: Icon =
    Icon::Own(&["icon leaf", "M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5a7.5 6.5 0 0 1 15 0z", ""]);

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game)))).prefetched();
    shell.add_screen(ScreenKind::new(SCREEN, part));
    shell.add_to_slot(Slot::StartCorner, move || {
        icon_button(PERSON, text::TITLE, move || shell.open_screen(SCREEN))
    });
    shell.add_to_slot(Slot::CardStory, move || live::view(move || part.view(STORY)).into_any());
    shell.listen(move |event| match event {
        Event::Game(melonforge_play::Event::Finished(game)) => {
            let LocalTime { moment, zone } = time::local_now();
            if let Some(game) = KeptGame::of(game, moment) {
                shell.saves().count_later(&KeptGame { zone: Some(zone), ..game });
            }
            part.load();
        }
        Event::Loaded | Event::PlayerChanged | Event::Restored if shell.saves().has_played() => {
            part.load()
        }
        _ => {}
    });
}

#[wasm_split(profile, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    let profile = Profile::open(shell, game);
    Ok(vec![
        (SCREEN, view_of(move || screen::view(profile))),
        (STORY, view_of(move || story::view(profile))),
    ])
}

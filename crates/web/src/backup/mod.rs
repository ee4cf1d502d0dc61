//! Saving all that the browser keeps as one file, and restoring it.

mod confirm;
mod failure;
mod file;
mod names;
mod screen;
mod text;
mod transfer;
mod work;

use melonforge_play::{Phase, PlayedFor, Solo};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{self, Icon, Watched, icon, labelled_button};
use names::SCREEN;

pub const FEATURE: Feature = Feature { install, worker: None };

/// After this many games a player has something to lose, and has shown that they mean to stay.
const GAMES_BEFORE_OFFER: usize = 3;

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell)))).prefetched();
    shell.add_screen(ScreenKind::new(SCREEN, part));
    let open = move || shell.open_screen(SCREEN);
    shell.add_to_slot(Slot::Settings, move || {
        labelled_button("pill to-backup", icon(Icon::Shield), text::TITLE.live(), open)
    });
    let is_offered = Watched::new(false);
    shell.add_offer(
        move || is_offered.get(),
        move || {
            let dismiss = Box::new(move || is_offered.set(false));
            ui::offer("safe", text::OFFER, (text::ACCEPT, Box::new(open)), Some(dismiss))
        },
    );
    shell.listen(move |event| match event {
        Event::Game(melonforge_play::Event::Finished(_)) if is_time_to_offer(shell, game) => {
            shell.saves().settings.change(&mut |settings| settings.backup_offered = true);
            is_offered.set(true);
        }
        Event::Game(melonforge_play::Event::Started) => is_offered.set(false),
        Event::ScreensChanged if shell.is_on_top(SCREEN) => is_offered.set(false),
        _ => {}
    });
}

#[wasm_split(backup, fallible)]
fn start(shell: Shell) -> Result<Views, SplitLoaderError> {
    Ok(vec![(SCREEN, view_of(move || screen::screen(shell)))])
}

/// It is offered once, at a game-over card: after a few games, or the first with the player's own pictures.
fn is_time_to_offer(shell: Shell, game: CurrentGame) -> bool {
    let has_own_skin = game.played_for() == PlayedFor::Nothing;
    let mut saves = shell.saves();
    matches!(game.read(Solo::phase), Phase::Over(_))
        && !saves.settings.get().backup_offered
        && (has_own_skin || saves.history.games().len() >= GAMES_BEFORE_OFFER)
}

//! The settings screen. The shell keeps the settings, and puts them into effect.

mod keys;
mod names;
mod screen;
mod text;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, icon_button};
use names::SCREEN;

pub const FEATURE: Feature = Feature { install, worker: None };

const GEAR: Icon = Icon::Own(&[
    "icon sky",
    "M10 2.5h4l.7 3 1.5 .8 3-1 2 3.5-2.3 2.2v2l2.3 2.2-2 3.5-3-1-1.5 .8-.7 3h-4l-.7-3-1.5-.8-3 1-2-3.5L5 13v-2L2.8 8.8l2-3.5 3 1 1.5-.8z",
    "M12 9.5a2.5 2.5 0 1 0 .1 0",
]);

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game)))).prefetched();
    shell.add_screen(ScreenKind::new(SCREEN, part));
    for slot in [Slot::StartCorner, Slot::PauseCard] {
        shell.add_to_slot(slot, move || {
            icon_button(GEAR, text::TITLE, move || shell.open_screen(SCREEN))
        });
    }
}

#[wasm_split(settings, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    Ok(vec![(SCREEN, view_of(move || screen::view(shell, game)))])
}

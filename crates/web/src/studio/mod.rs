//! The studio, which turns the player's pictures into skins. The pipeline is `melonforge_skin`.

mod draft;
mod fitter;
mod hints;
mod merge;
mod names;
mod problem;
mod state;
mod text;
mod views;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::{Icon, icon, labelled_button, live};
use names::{EDITOR, NAME, PHOTO};
use state::Studio;

pub const FEATURE: Feature = Feature { install, worker: Some(|| Box::pin(fit_pictures())) };

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game))));
    for name in [NAME, EDITOR, PHOTO] {
        let (opening, failed) = (text::OPENING_STUDIO, text::STUDIO_FAILED);
        shell.add_screen(ScreenKind { name, part, opening, failed, closes_at_escape: false });
    }
    shell.listen(move |event| {
        if matches!(event, Event::MakeSkin) {
            shell.open_screen(NAME);
        }
    });
    shell.add_to_slot(Slot::StartExtras, move || {
        let label = live::text(move || match &*game.skin.read() {
            Some(skin) => [text::SKIN_IN_USE.get(), &skin.pack.name].concat(),
            None => text::MAKE_A_SKIN.get().into(),
        });
        labelled_button("pill to-studio", icon(Icon::Brush), label, move || shell.open_screen(NAME))
    });
}

#[wasm_split(studio, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    let studio = Studio::open(shell, game);
    let hovering = views::take_files_from_anywhere(studio);
    views::undo_by_keyboard(studio);
    Ok(vec![
        (NAME, view_of(move || views::shelf_screen(studio, hovering))),
        (EDITOR, view_of(move || views::editor_screen(studio, hovering))),
        (PHOTO, view_of(move || views::photo_screen(studio, hovering))),
    ])
}

#[wasm_split(studio, fallible)]
fn fit_pictures() -> Result<(), SplitLoaderError> {
    crate::browser::worker::serve(fitter::answer);
    Ok(())
}

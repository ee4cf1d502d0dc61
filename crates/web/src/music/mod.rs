//! The music. `melonforge_play::music` composes it.

mod player;
mod voices;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::page;
use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Event, Part, Shell, Views};
use crate::ui::Stored;

pub const FEATURE: Feature = Feature { install, worker: None };

/// The first fruit has landed before the music is fetched.
const AFTER_DROP_MS: i32 = 700;

fn install(shell: Shell, game: CurrentGame) {
    let volume = move || shell.settings.read_untracked().music_volume();
    let (first_volume, is_for_sample, is_wanted) =
        (volume(), Stored::new(false), Stored::new(false));
    let part =
        Part::new(shell, Box::new(move || Box::pin(start(shell, game, is_for_sample.get()))));
    shell.listen(move |event| {
        let is_changed = matches!(event, Event::SettingsChanged) && volume() != first_volume;
        let is_due = (is_changed || matches!(event, Event::FruitDropped)) && volume() > 0;
        if is_due && !std::mem::replace(&mut *is_wanted.write(), true) {
            is_for_sample.set(is_changed);
            page::after(if is_changed { 0 } else { AFTER_DROP_MS }, move || part.load());
        }
    });
}

#[wasm_split(music, fallible)]
fn start(shell: Shell, game: CurrentGame, is_for_sample: bool) -> Result<Views, SplitLoaderError> {
    player::start(shell, game, is_for_sample);
    Ok(Vec::new())
}

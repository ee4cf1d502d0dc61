//! Gamepads, which play games and work the menus. Nothing of it is loaded until one is connected.

mod menus;
mod polling;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::browser::page;
use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Part, Shell, Views};

pub const FEATURE: Feature = Feature { install, worker: None };

fn install(shell: Shell, game: CurrentGame) {
    let part = Part::new(shell, Box::new(move || Box::pin(start(shell, game))));
    page::listen("gamepadconnected", move |_: &web_sys::Event| part.load());
}

#[wasm_split(gamepads, fallible)]
fn start(shell: Shell, game: CurrentGame) -> Result<Views, SplitLoaderError> {
    polling::start(shell, game);
    Ok(Views::new())
}

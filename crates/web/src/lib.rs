//! The page: Leptos for the screens and Canvas 2D for the board.

mod app;
mod art;
mod board;
mod browser;
mod console;
mod saves;
mod screens;
mod sound;
mod text;
mod widgets;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(|| {
        let app = app::App::open();
        console::install(app);
        screens::page(app)
    });
}

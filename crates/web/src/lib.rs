//! The page: Leptos for the screens and Canvas 2D for the board.

mod app;
mod art;
mod board;
mod browser;
mod console;
mod forge;
mod link;
mod live;
mod ranking;
mod screens;
mod sound;
mod studio;
mod text;
mod widgets;

use leptos::prelude::document;
use wasm_bindgen::JsCast;

/// Starts the game in the document's body, or in a worker, checks replays for it.
pub fn run_page() {
    console_error_panic_hook::set_once();
    if web_sys::window().is_none() {
        return browser::worker::serve(ranking::referee::answer);
    }
    wasm_bindgen_futures::spawn_local(async {
        let open = app::App::load().await;
        leptos::mount::mount_to_body(|| {
            let app = open();
            wasm_bindgen_futures::spawn_local(async move {
                app.settle().await;
                console::install(app);
            });
            screens::page(app)
        });
    });
}

/// Starts the studio in the frame that the page has made for it, or in a worker, takes its jobs.
pub fn run_studio() {
    console_error_panic_hook::set_once();
    if web_sys::window().is_none() {
        browser::worker::serve(studio::fitter::answer);
    } else if let Some(frame) = document().get_element_by_id(link::STUDIO) {
        let screen = || screens::studio::screen(studio::Studio::open());
        leptos::mount::mount_to(frame.unchecked_into(), screen).forget();
    }
}

/// Starts the forge in the frame that the page has made for it.
pub fn run_forge() {
    console_error_panic_hook::set_once();
    if let Some(frame) = document().get_element_by_id(link::FORGE) {
        let screen = || screens::forge::screen(forge::Forge::open());
        leptos::mount::mount_to(frame.unchecked_into(), screen).forget();
    }
}

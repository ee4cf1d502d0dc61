//! The page: Leptos for the screens and Canvas 2D for the board.
//!
//! It is one program. A feature's `mod.rs` is what a first visit needs of it; all that only its
//! `#[wasm_split]` functions reach is a part, which is downloaded later.

mod browser;
mod feature;
mod game;
mod shell;
mod ui;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use browser::{loader, worker};
use game::CurrentGame;
use shell::Shell;

// In this order they hear events, and their buttons stand side by side.
feature::list! {
    replays,
    profile,
    leaderboard,
    daily,
    groups,
    versus,
    forge,
    studio,
    settings,
    backup,
    music,
    gamepads,
}

/// It is a smaller download than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    console_error_panic_hook::set_once();
    spawn_local(async {
        let started = match worker::own_part() {
            Some(part) => feature::run_worker(FEATURES, &part).await,
            None => run_page().await,
        };
        if started.is_none() {
            loader::report_failure();
        }
    });
}

async fn run_page() -> Option<()> {
    let shell = Shell::open();
    let game = CurrentGame::open(shell).await?;
    FEATURES.iter().for_each(|(_, feature)| (feature.install)(shell, game));
    shell.start();
    let player = shell.restore_player();
    shell.load_start_screen().await;
    loader::wait_for_release().await;
    mount_to_body(move || {
        shell::view(shell, game::view(game), Box::new(move || game.is_playing()))
    });
    loader::remove_first_paint();

    game.put_on_saved_skin().await;
    loader::repeat_presses();
    game.finish_resuming().await;
    player.await;
    shell.screen_loaded().await;
    game::install_console(game);
    shell.prefetch_soon();
    Some(())
}

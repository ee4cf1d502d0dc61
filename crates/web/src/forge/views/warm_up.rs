//! Gets the warehouse ready between games, so that it opens at once.
//!
//! A first opening spends most of its time on what is done only once: reading the save, compiling the
//! views, finding fonts and parsing pictures. Laying the screen out unseen for a moment does all that.

use leptos::prelude::*;
use melonforge_play::Event::{Finished, Left};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

use crate::browser::page;
use crate::forge::art;
use crate::forge::rewards::Payout;
use crate::forge::state::Forge;
use crate::shell::Event;

/// A card has come up by then, and one who starts another game at once is not held up.
const DELAY_MS: i32 = 500;
/// Enough rounds of effects for the grid to measure itself and make its cells.
const EFFECT_ROUNDS: usize = 4;

pub fn between_games(forge: Forge, screen: fn(Forge) -> AnyView) {
    let plan = move || page::after(DELAY_MS, move || spawn_local(warm_up(forge, screen)));
    plan();
    forge.shell.listen(move |event| {
        if matches!(event, Event::Game(Finished(_) | Left) | Event::GameAccepted { .. }) {
            plan();
        }
    });
}

async fn warm_up(forge: Forge, screen: fn(Forge) -> AnyView) {
    let is_free = || untrack(|| !forge.rewards.game.is_playing() && !forge.shell.is_covered());
    // Loot that is on its way would be missing from it.
    let is_settled = *forge.rewards.payout.read_untracked() != Some(Payout::Pending);
    if is_free() && is_settled && forge.prefetch().await && is_free() {
        art::preload(&["items/", "props/"]);
        rehearse(forge, screen).await;
    }
}

/// All in one task, so that no tap or timer meets a second forge in the document, with the real one's ids.
async fn rehearse(forge: Forge, screen: fn(Forge) -> AnyView) -> Option<()> {
    let holder = document().create_element("div").ok()?;
    holder.set_class_name("unseen");
    document().body()?.append_child(&holder).ok()?;
    let mounted = leptos::mount::mount_to(holder.clone().unchecked_into(), move || screen(forge));
    for _ in 0..EFFECT_ROUNDS {
        leptos::task::tick().await;
    }
    // No frame is drawn with it, and asking for its size is what lays the cells out.
    holder.get_bounding_client_rect();
    drop(mounted);
    holder.remove();
    Some(())
}

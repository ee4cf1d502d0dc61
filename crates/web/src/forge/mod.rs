//! The forge: what a game earns, the warehouse, the hero and the adventure. Its rules are in
//! `melonforge_forge`.

mod art;
mod backend;
mod names;
mod pouch;
mod rewards;
mod state;
mod text;
mod views;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::feature::Feature;
use crate::game::CurrentGame;
use crate::shell::{Part, ScreenKind, Shell, Slot, Views, view_of};
use crate::ui::labelled_button;
use names::{LOOT, SCREEN};
use rewards::Rewards;
use state::Forge;

pub const FEATURE: Feature = Feature { install, worker: None };

fn install(shell: Shell, game: CurrentGame) {
    let rewards = Rewards::new(shell, game);
    let part = Part::new(shell, Box::new(move || Box::pin(start(rewards))));
    let (opening, failed) = (text::OPENING_FORGE, text::FORGE_FAILED);
    shell.add_screen(ScreenKind { opening, failed, ..ScreenKind::new(SCREEN, part) });
    shell.add_to_slot(Slot::StartExtras, move || {
        let open = move || shell.open_screen(SCREEN);
        labelled_button("pill to-forge", pouch::picture("anvil"), text::TITLE.live(), open)
    });
    shell.add_to_slot(Slot::GameToolbar, move || pouch::view(rewards));
    for slot in [Slot::CardLines, Slot::MatchCardLines] {
        shell.add_to_slot(slot, move || pouch::card_line(rewards, part));
    }
    shell.listen(move |event| {
        // From a game's first find, so that it is there to show the loot.
        if rewards.hear(event) {
            part.load();
        }
    });
}

#[wasm_split(forge, fallible)]
fn start(rewards: Rewards) -> Result<Views, SplitLoaderError> {
    let forge = Forge::open(rewards);
    views::close_the_top_layer_at_escape(forge);
    views::warm_up::between_games(forge, views::screen);
    Ok(vec![
        (SCREEN, view_of(move || views::screen(forge))),
        (LOOT, view_of(move || views::card_loot(forge))),
    ])
}

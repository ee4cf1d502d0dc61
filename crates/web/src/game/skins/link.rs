//! `?skin=NAME`, which opens the page with one of the skins that it comes with, and so with its leaderboards.

use melonforge_play::{Phase, Solo};
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::first_id;
use crate::browser::{address, history};
use crate::game::{CurrentGame, text};
use crate::shell::Event;
use crate::ui::Stored;

const PARAMETER: &str = "skin";

impl CurrentGame {
    /// Only on arriving by the link, so that a reload keeps what the player has chosen since.
    pub(in crate::game) async fn follow_skin_link(self) {
        let has_arrived = history::state().is_none() && self.shell.site.group.is_none();
        if let Some(name) = address::parameter(PARAMETER).filter(|_| has_arrived) {
            _ = choose_by_name(self, name).await;
        }
    }

    /// The page's address, naming the skin that is on if others would not get that one anyway.
    pub fn address_with_skin(self) -> String {
        let page = &self.shell.site.page;
        match self.offered_skin_in_use().filter(|skin| skin.id != first_id(&self.offered_skins)) {
            Some(skin) => [page, "?", PARAMETER, "=", &address::escape(&skin.pack.name)].concat(),
            None => page.clone(),
        }
    }
}

/// A game in progress keeps its skin until it is left for the start screen.
#[wasm_split(skins, fallible)]
fn choose_by_name(game: CurrentGame, name: String) -> Result<(), SplitLoaderError> {
    let linked = game.0.offered_skins.iter().find(|skin| skin.pack.name == name);
    if linked.is_none() {
        game.shell.notify(text::NO_SUCH_SKIN);
    }
    let waiting = Stored::new(linked);
    let choose_at_start = move || {
        let skin = waiting.write().take_if(|_| game.read(Solo::phase) == Phase::Start);
        skin.map(|skin| game.shell.saves().choose_skin(&skin.id, first_id(&game.offered_skins)))
    };
    choose_at_start();
    game.shell.listen(move |event| {
        if matches!(event, Event::Game(melonforge_play::Event::Left)) && choose_at_start().is_some()
        {
            spawn_local(game.put_on_saved_skin());
        }
    });
    Ok(())
}

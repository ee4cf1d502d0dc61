//! Finds the skin to show a replay or a kept match with, whatever skin is on now.

use std::pin::Pin;
use std::rc::Rc;

use melonforge_game::Game;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{Appearance, Skin, group_copy};
use crate::game::CurrentGame;
use crate::ui::Stored;

/// That of one screen, which shows one game at a time. It lasts as long as the page.
#[derive(Clone, Copy)]
pub struct SkinLookup {
    current: CurrentGame,
    found: Stored<Option<Rc<Skin>>>,
    /// Counts searches, so that a slow one cannot undo a later one.
    searches: Stored<u32>,
}

impl SkinLookup {
    pub fn new(current: CurrentGame) -> Self {
        Self { current, found: Stored::default(), searches: Stored::default() }
    }

    /// Starts a [search](CurrentGame::find_skin), and calls `done` after it, unless another has begun.
    pub fn search(self, names: Vec<String>, game: Game, done: Box<dyn FnOnce()>) {
        self.clear();
        let search = self.searches.get();
        spawn_local(async move {
            let found = self.current.find_skin(&names, &game).await;
            if self.searches.get() == search {
                self.found.set(found);
                done();
            }
        });
    }

    /// Forgets what was found, and any search that is under way.
    pub fn clear(self) {
        *self.searches.write() += 1;
        self.found.set(None);
    }

    /// The one that was found, and else the one that is on.
    pub fn skin(self) -> Option<Rc<Skin>> {
        self.found.get().or_else(|| self.current.skin.get_untracked())
    }
}

impl CurrentGame {
    /// The first skin that is kept under one of `names`, or else one of the page's own or of the
    /// player's groups that `game` needs.
    pub async fn find_skin(self, names: &[String], game: &Game) -> Option<Rc<Skin>> {
        for name in names {
            if let Some(kept) = self.kept_skin(name).await {
                return Some(kept);
            }
        }
        self.skin_with_shapes_of(game).await
    }

    /// Discs are also the built-in shapes, so they do not tell which skin was on.
    async fn skin_with_shapes_of(self, game: &Game) -> Option<Rc<Skin>> {
        let (mode, shapes) = (game.rules().mode, game.shapes());
        if shapes.is_built_in(mode) || Appearance::of(game, self.skin.get_untracked()).has_skin() {
            return None;
        }
        match self.offered_skins.iter().find(|skin| skin.pack.has_shapes(mode, shapes)) {
            Some(offered) => Some(self.load_skin(offered.id.clone(), offered.pack.clone())),
            None => search_groups(self, game.clone()).await.ok()?.await,
        }
    }
}

type Search = Pin<Box<dyn Future<Output = Option<Rc<Skin>>>>>;

#[wasm_split(skins, fallible)]
fn search_groups(current: CurrentGame, game: Game) -> Result<Search, SplitLoaderError> {
    Ok(Box::pin(async move {
        let (code, pack) = group_copy::skin_for(&game).await?;
        Some(current.load_skin(code, pack))
    }))
}

//! The chosen skin: remembering it, finding it again, and putting it on.

mod appearance;
pub mod files;
pub mod group_copy;
mod link;
mod lookup;
mod played;
mod skin;

use std::pin::Pin;
use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::Replay;
use melonforge_play::saves::database_keys::PACKS;
use melonforge_play::{Phase, Solo};
use melonforge_skin::Pack;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{CurrentGame, text};
use crate::browser::{database, page};
use crate::shell::Event;
use crate::ui::{self, words};
pub use appearance::{Appearance, Artwork};
pub use lookup::SkinLookup;
pub use skin::{Skin, picture_url};

/// The id that stands for no skin.
pub const BUILT_IN: &str = "";

/// A skin that comes with the page.
pub struct OfferedSkin {
    pub id: String,
    pub pack: Pack,
}

/// Reading a skin and putting it on are a part of their own, since most first visits have none.
#[wasm_split(skins, fallible)]
fn read_pack(text: String) -> Result<Option<Pack>, SplitLoaderError> {
    Ok(text.parse().ok())
}

/// `None` if there are some, and they cannot be read just now.
pub(super) async fn read_offered() -> Option<Vec<OfferedSkin>> {
    let mut offered = Vec::new();
    for tag in page::find_all(&document().body()?.into(), "script[data-skin]") {
        let pack = read_pack(tag.text_content()?).await.ok()?;
        offered.extend(
            tag.get_attribute("data-skin").zip(pack).map(|(id, pack)| OfferedSkin { id, pack }),
        );
    }
    Some(offered)
}

/// The id of the skin that the page opens with.
pub(super) fn first_id(offered: &[OfferedSkin]) -> &str {
    offered.first().map_or(BUILT_IN, |skin| &skin.id)
}

/// Whether a game was played with fruit that this page comes with.
pub(super) fn is_offered(offered: &[OfferedSkin], replay: &Replay) -> bool {
    match &replay.shapes {
        Some(played) => {
            offered.iter().any(|skin| skin.pack.has_shapes(replay.ruleset.mode, played))
        }
        None => offered.is_empty(),
    }
}

impl CurrentGame {
    /// Waits until it is on, or is known to be gone. The player's own skins take a moment. A group's page
    /// has the group's instead.
    pub async fn put_on_saved_skin(self) {
        if self.shell.site.group.is_some() {
            return;
        }
        let first = first_id(&self.offered_skins);
        let id = self.shell.saves().skin(first).unwrap_or_else(|| first.into());
        // With no skin wanted and none on, there is nothing to redo.
        if id != BUILT_IN || self.skin.read_untracked().is_some() {
            let started = find_and_put_on(self, id).await;
            self.lacks_skin.set(started.is_err());
            if let Ok(putting_on) = started {
                putting_on.await;
            }
        }
    }

    /// Plays with the skin in `pack` from now on, or with the built-in fruit if there is none. A group's
    /// page keeps the group's, and only remembers the choice for the ordinary one.
    pub fn choose_skin(self, id: String, pack: Option<Pack>) {
        self.shell.saves().choose_skin(&id, first_id(&self.offered_skins));
        self.lacks_skin.set(false);
        if self.shell.site.group.is_none() {
            self.put_on(id, pack);
        }
    }

    /// Starts to fetch its pictures, and announces each that arrives.
    fn load_skin(self, id: String, pack: Pack) -> Rc<Skin> {
        Rc::new(Skin::load(id, pack, move || self.shell.announce(Event::SkinChanged)))
    }

    pub(super) fn put_on(self, id: String, pack: Option<Pack>) {
        self.skin.set(pack.map(|pack| self.load_skin(id, pack)));
        if self.read(Solo::phase) == Phase::Start {
            self.show_start_screen(self.mode());
        }
        // A game that is on the board keeps its own pictures, unless the new ones fit it too.
        let fits =
            self.read(|solo| Appearance::of(solo.game(), self.skin.get_untracked()).has_skin());
        if fits || !self.board.appearance.read_untracked().has_skin() {
            self.update_appearance();
        }
        self.shell.announce(Event::SkinChanged);
        self.refresh();
    }

    pub(super) fn update_appearance(self) {
        self.read(|solo| self.board.show(solo.game(), self.skin.get_untracked()));
    }

    pub(super) fn offer_to_retry_skin(self) {
        let view = move || {
            let retry = Box::new(move || spawn_local(self.put_on_saved_skin()));
            let dismiss = Box::new(move || self.lacks_skin.set(false));
            ui::offer("skin", text::SKIN_FAILED, (words::RETRY, retry), Some(dismiss))
        };
        self.shell.add_offer(move || self.lacks_skin.get(), view);
    }
}

#[wasm_split(skins, fallible)]
fn find_and_put_on(
    game: CurrentGame,
    id: String,
) -> Result<Pin<Box<dyn Future<Output = ()>>>, SplitLoaderError> {
    Ok(Box::pin(async move {
        let pack = match game.offered_skins.iter().find(|skin| skin.id == id) {
            Some(offered) => Some(offered.pack.clone()),
            None if id == BUILT_IN => None,
            None => own_pack(&id).await,
        };
        if pack.is_some() || game.skin.read_untracked().is_some() {
            game.put_on(id, pack);
        }
    }))
}

/// One of the player's own skins, by its id.
pub async fn own_pack(id: &str) -> Option<Pack> {
    database::get(&[PACKS, id].concat()).await.ok()?.as_string()?.parse().ok()
}

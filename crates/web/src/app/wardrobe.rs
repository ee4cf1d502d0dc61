//! Which skin is worn: remembering it, finding it again, and putting it on.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_game::{Game, Mode, Origin, Replay, Shapes, Tier};
use melonforge_skin::Pack;

use super::{App, Phase};
use crate::art::{Costume, Skin};
use crate::browser::database;
use crate::link::{self, BUILT_IN};

impl App {
    /// Waits until it is on, or is known to be gone. The player's own skins take a moment.
    pub(super) async fn put_on_saved_skin(self) {
        let id = self.saves.write_value().skin(&first_offer()).unwrap_or_else(first_offer);
        let pack = match link::offered_skins().into_iter().find(|(offered, _)| *offered == id) {
            Some((_, pack)) => Some(pack),
            None if id == BUILT_IN => None,
            None => {
                database::get(&[link::PACKS, &id].concat()).await.ok().and_then(|it| it.as_string())
            }
        };
        // With no pack and no skin on, there is nothing to redo.
        if pack.is_some() || self.skin.read_untracked().is_some() {
            self.wear(id, &pack.unwrap_or_default());
        }
    }

    /// Wears the skin in `pack` from now on, or the built-in fruit if that is no pack.
    pub fn choose_skin(self, id: String, pack: &str) {
        self.saves.write_value().choose_skin(&id, &first_offer());
        self.wear(id, pack);
    }

    /// The name of a tier of this game. Reactive.
    pub fn fruit_name(self, tier: Tier) -> String {
        self.costume
            .read()
            .name(tier)
            .unwrap_or(self.text().of(self.mode()).fruit[tier.index()])
            .into()
    }

    fn wear(self, id: String, pack: &str) {
        let arrived = move || {
            self.costume.notify();
            self.changed.notify();
        };
        self.skin.set(pack.parse().ok().map(|pack| Rc::new(Skin::load(id, pack, arrived))));
        if self.read(|session| session.phase()) == Phase::Start {
            self.show_start_screen(self.mode());
        } else {
            self.dress();
            self.publish();
        }
    }

    pub(super) fn new_game(self, mode: Mode, origin: Origin) -> Game {
        let shapes = self.skin.get_untracked().and_then(|skin| skin.pack.shapes(mode).ok());
        Game::with_shapes(mode.rules(), origin, shapes.unwrap_or_else(|| Shapes::built_in(mode)))
    }

    /// Brings the costume up to date with the game and the skin.
    pub(super) fn dress(self) {
        let costume = self.read(|session| Costume::of(&session.game, self.skin.get_untracked()));
        if costume != *self.costume.read_untracked() {
            self.costume.set(costume);
        }
    }
}

/// Whether a game was played with fruit that this page comes with.
pub(super) fn is_offered(replay: &Replay) -> bool {
    let offers = link::offered_skins();
    let shapes = |(_, pack): &(String, String)| pack.parse::<Pack>().ok()?.shapes(replay.mode).ok();
    match &replay.shapes {
        Some(played) => offers.iter().filter_map(shapes).any(|shapes| shapes == *played),
        None => offers.is_empty(),
    }
}

pub(super) fn first_offer() -> String {
    link::offered_skins().into_iter().next().map_or(BUILT_IN.into(), |(id, _)| id)
}

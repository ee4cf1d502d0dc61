//! The page's side of the forge: what a game is earning, what it has earned, and the backdrop.
//!
//! A server pays for a game as it takes it. With no server, a finished game is stored as owed until
//! the forge says that it has stored the loot.

use leptos::prelude::*;
use melonforge_api::Backend;
use melonforge_forge::{Harvest, Material};
use melonforge_game::{Game, Vec2};
use melonforge_saves::Backdrop;

use super::App;
use crate::link;
use crate::sound::Cue;

/// How the loot of the game that has just ended stands.
#[derive(Clone, PartialEq)]
pub enum Payout {
    Pending,
    /// The server has had more play from this player than there was time for.
    Withheld,
    /// As JSON, which only the forge reads. It is empty if another tab has done the paying.
    Paid(String),
}

#[derive(Clone, Copy)]
pub struct Spoils {
    /// Materials that have dropped, and where, until the pouch sets them flying.
    pub finds: RwSignal<Vec<(Material, Vec2)>>,
    pub payout: RwSignal<Option<Payout>>,
    pub backdrop: RwSignal<Backdrop>,
    pub forge_is_up: RwSignal<bool>,
    /// The name of the game that `payout` is about.
    latest: StoredValue<String>,
    /// Counts the games that have been handed in, each of which changes the warehouse.
    games: RwSignal<u32>,
}

impl Spoils {
    pub(super) fn new(backdrop: Backdrop) -> Self {
        Self {
            finds: RwSignal::default(),
            payout: RwSignal::default(),
            backdrop: RwSignal::new(backdrop),
            forge_is_up: RwSignal::default(),
            latest: StoredValue::default(),
            games: RwSignal::default(),
        }
    }

    pub(super) fn forget_latest(self) {
        self.latest.write_value().clear();
        self.payout.set(None);
    }

    /// A server has taken a game. It is shown if that is the one on the board.
    pub(super) fn note_run(self, payout: Option<Payout>) {
        *self.games.write() += 1;
        if payout.is_some() {
            self.payout.set(payout);
        }
    }
}

impl App {
    fn has_server(self) -> bool {
        matches!(self.ranks.backend(), Backend::Server(_))
    }

    /// Sees to a finished game's loot once, however often it is called.
    pub(super) fn reap(self, game: &Game) {
        let Some((_, nonce)) = game.origin().run() else { return };
        let name = nonce.to_string();
        if !game.is_legal() || game.score() == 0 || *self.spoils.latest.read_value() == name {
            return;
        }
        if !self.has_server() {
            let debt =
                (name.clone(), serde_json::to_string(&Harvest::of(game)).unwrap_or_default());
            self.saves.write_value().owed.change(&mut |owed| owed.push(debt.clone()));
            *self.spoils.games.write() += 1;
        }
        self.spoils.latest.set_value(name);
        self.spoils.payout.set(Some(Payout::Pending));
    }

    pub fn listen_to_forge(self) {
        link::PAID.listen(move |[name, loot, stored]| {
            if !stored.is_empty() {
                self.saves
                    .write_value()
                    .owed
                    .change(&mut |owed| owed.retain(|debt| debt.0 != name));
            }
            let is_pending = *self.spoils.payout.read_untracked() == Some(Payout::Pending);
            if is_pending && *self.spoils.latest.read_value() == name {
                self.spoils.payout.set(Some(Payout::Paid(loot)));
            }
        });
        link::BACKDROP.listen(move |[id, picture]| {
            let backdrop = Backdrop { id, picture };
            self.saves.write_value().backdrop.change(&mut |stored| *stored = backdrop.clone());
            self.spoils.backdrop.set(backdrop);
        });
        link::CUE
            .listen(move |[name]| Cue::named(&name).into_iter().for_each(|cue| self.play(cue)));
    }

    /// Reactive.
    pub fn tell_forge(self, shown: &str) {
        self.spoils.forge_is_up.maybe_update(|is_up| !std::mem::replace(is_up, true));
        let (games, backdrop) = (self.spoils.games.get().to_string(), self.spoils.backdrop.get());
        if !shown.is_empty() {
            self.saves.write_value().identity.put_to_use();
        }
        link::FORGE_STATE.send([
            self.text().tag,
            &self.ranks.player.get().secret,
            &backdrop.id,
            &games,
            shown,
        ]);
        if !self.has_server() {
            let owed = self.saves.write_value().owed.get().clone();
            owed.iter().for_each(|(name, harvest)| link::PAY.send([name, harvest]));
        }
    }
}

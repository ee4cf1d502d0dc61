//! The last ten games.

use melonforge_game::Game;
use serde::{Deserialize, Serialize};

use super::slot::Slot;
use crate::browser::time;

const KEPT: usize = 10;

/// A finished game. The score and the tier only label it in the list; the viewer computes its own.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptGame {
    pub replay: String,
    pub score: u32,
    /// The largest tier that it ended with.
    pub tier: u8,
    /// When it ended, in minutes since 1970.
    pub minute: u32,
}

pub struct History {
    /// Newest first.
    games: Vec<KeptGame>,
    /// Whether storage lacks some of them.
    unsaved: bool,
    pub(super) slot: Slot,
}

impl History {
    pub(super) fn open() -> Self {
        Self { games: Vec::new(), unsaved: false, slot: Slot::new("history") }
    }

    /// With any that another tab has added.
    pub fn games(&mut self) -> &[KeptGame] {
        if !self.unsaved {
            self.games = self.slot.read(Ok).unwrap_or_default();
        }
        self.games.truncate(KEPT);
        &self.games
    }

    /// Keeps a game, unless it has no replay or is kept already.
    pub fn add(&mut self, game: &Game) {
        let Some(replay) = game.replay().map(|replay| replay.to_string()) else { return };
        if self.games().iter().all(|kept| kept.replay != replay) {
            let tier = game.largest().number();
            let minute = (time::now() / time::MINUTE) as u32;
            self.games.insert(0, KeptGame { replay, score: game.score(), tier, minute });
            self.games.truncate(KEPT);
            self.unsaved = !self.slot.write(&self.games);
        }
    }
}

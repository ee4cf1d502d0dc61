//! The last ten games.

use melonforge_game::Game;
use serde::{Deserialize, Serialize};

use super::shared::Shared;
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

/// Newest first.
pub type History = Shared<Vec<KeptGame>>;

impl History {
    pub fn games(&mut self) -> &[KeptGame] {
        let games = self.get();
        &games[..games.len().min(KEPT)]
    }

    /// Keeps a game, unless it has no replay or is kept already.
    pub fn add(&mut self, game: &Game) {
        let Some(replay) = game.replay().map(|replay| replay.to_string()) else { return };
        if self.games().iter().all(|kept| kept.replay != replay) {
            let (tier, minute) = (game.largest().number(), (time::now() / time::MINUTE) as u32);
            let kept = KeptGame { replay, score: game.score(), tier, minute };
            self.change(&mut |games| {
                games.insert(0, kept.clone());
                games.truncate(KEPT);
            });
        }
    }
}

//! The last ten games.

use serde::{Deserialize, Serialize};

use crate::finished::FinishedGame;
use crate::saves::shared::Shared;

const KEPT: usize = 10;

/// A finished game, or a match with the figures of its first side. The score and the tier only label it in the list; the viewer computes its own.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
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

    /// Keeps a game that ended at `now`, in ms since 1970, unless it has no replay.
    pub fn add(&mut self, game: &FinishedGame, now: i64) {
        let Some(replay) = game.replay.as_ref().map(|replay| replay.to_string()) else { return };
        let (tier, minute) = (game.largest.number(), (now / 60_000) as u32);
        self.add_latest(KeptGame { replay, score: game.score, tier, minute });
    }

    pub(crate) fn add_latest(&mut self, game: KeptGame) {
        self.insert(game, |_| 0);
    }

    /// Keeps a game from a backup, among those of its time.
    pub(crate) fn restore(&mut self, game: KeptGame) {
        let minute = game.minute;
        self.insert(game, |games| games.iter().take_while(|kept| kept.minute >= minute).count());
    }

    fn insert(&mut self, game: KeptGame, place: impl Fn(&[KeptGame]) -> usize) {
        self.change(&mut |games| {
            if games.iter().all(|kept| kept.replay != game.replay) {
                games.insert(place(games), game.clone());
                games.truncate(KEPT);
            }
        });
    }
}

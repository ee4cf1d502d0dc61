//! The last ten games.

use melonforge_game::{Game, Tier};
use serde::{Deserialize, Serialize};

use crate::finished::FinishedGame;
use crate::saves::shared::Shared;

const KEPT: usize = 10;

/// A finished game, or a match with the figures of the player's side. The score and the tier only label it in the list; the viewer computes its own.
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
        self.add_latest(replay, game.score, game.largest, now);
    }

    /// The same for a match, which is labelled by the player's `own` board.
    pub(crate) fn add_match(&mut self, replay: String, own: &Game, now: i64) {
        self.add_latest(replay, own.score(), own.largest(), now);
    }

    fn add_latest(&mut self, replay: String, score: u32, largest: Tier, now: i64) {
        let (tier, minute) = (largest.number(), (now / 60_000) as u32);
        self.insert(KeptGame { replay, score, tier, minute }, |_| 0);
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

//! The last ten games.

use melonforge_game::{Game, Tier};
use serde::{Deserialize, Serialize};

use crate::finished::FinishedGame;
use crate::saves::Saves;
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
    /// Whether the player had the second side of a match.
    #[serde(default, rename = "isSecond", skip_serializing_if = "std::ops::Not::not")]
    pub is_second: bool,
}

impl KeptGame {
    /// Of a game that ended at `now`, in ms since 1970, unless it has no replay.
    pub fn of(game: &FinishedGame, now: i64) -> Option<Self> {
        Some(Self::new(game.replay.as_ref()?.to_string(), game.score, game.largest, now))
    }

    fn new(replay: String, score: u32, largest: Tier, now: i64) -> Self {
        let (tier, minute) = (largest.number(), (now / 60_000) as u32);
        Self { replay, score, tier, minute, is_second: false }
    }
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
        KeptGame::of(game, now).into_iter().for_each(|game| self.insert(game, &|_| 0));
    }

    /// Keeps a game from a backup, among those of its time.
    pub(crate) fn restore(&mut self, game: KeptGame) {
        let minute = game.minute;
        self.insert(game, &|games| games.iter().take_while(|kept| kept.minute >= minute).count());
    }

    fn insert(&mut self, game: KeptGame, place: &dyn Fn(&[KeptGame]) -> usize) {
        self.change(&mut |games| {
            if games.iter().all(|kept| kept.replay != game.replay) {
                games.insert(place(games), game.clone());
                games.truncate(KEPT);
            }
        });
    }
}

impl Saves {
    /// Keeps a match among the last games and for the career. The player's `own` board is that of `side`.
    pub(crate) fn keep_match(&mut self, replay: String, side: usize, own: &Game, now: i64) {
        let game = KeptGame::new(replay, own.score(), own.largest(), now);
        let game = KeptGame { is_second: side == 1, ..game };
        self.count_later(&game);
        self.history.insert(game, &|_| 0);
    }
}

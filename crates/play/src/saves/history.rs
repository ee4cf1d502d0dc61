//! The last ten games.

use melonforge_game::{Games, Outcome, Tier};
use serde::{Deserialize, Serialize};

use crate::finished::FinishedGame;
use crate::saves::Saves;
use crate::saves::shared::Shared;

const KEPT: usize = 10;

/// A finished game, or a match with the figures of the player's side. The score, the tier and who won only
/// label it in the list; the viewer computes its own.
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
    /// Whether that side won. `None` for a draw, and for a game played alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub won: Option<bool>,
    /// How many minutes the player's clock was ahead of UTC then, if that was noted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<i32>,
}

impl KeptGame {
    /// Of a game that ended at `now`, in ms since 1970, unless it has no replay.
    pub fn of(game: &FinishedGame, now: i64) -> Option<Self> {
        Some(Self::new(game.replay.as_ref()?.to_string(), game.score, game.largest, now))
    }

    /// The same for a match, in whose replay the player has `side`. Their board is the first of `games`.
    pub(crate) fn of_match(replay: String, side: usize, games: &Games, now: i64) -> Self {
        let (own, winner) = (games.game(0), games.outcome().and_then(Outcome::winner));
        let won = winner.map(|winner| winner == 0);
        Self { is_second: side == 1, won, ..Self::new(replay, own.score(), own.largest(), now) }
    }

    fn new(replay: String, score: u32, largest: Tier, now: i64) -> Self {
        let (tier, minute) = (largest.number(), (now / 60_000) as u32);
        Self { replay, score, tier, minute, is_second: false, won: None, zone: None }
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

    /// Keeps the last games of a backup, each among those of its time.
    pub(crate) fn restore(&mut self, theirs: &[KeptGame]) {
        for game in theirs.iter().take(KEPT) {
            let is_later = |kept: &&KeptGame| kept.minute >= game.minute;
            self.insert(game.clone(), &|games| games.iter().take_while(is_later).count());
        }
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
    /// Keeps a match among the last games, and for the career if it `counts`.
    pub(crate) fn keep_match(&mut self, game: KeptGame, counts: bool) {
        self.start_queue();
        if counts {
            self.count_later(&game);
        }
        self.history.insert(game, &|_| 0);
    }
}

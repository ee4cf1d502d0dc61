//! What the leaderboards keep in the browser.

use melonforge_api::Code;
use serde::{Deserialize, Serialize};

use crate::played_for::PlayedFor;

/// Finished games that have not reached their backend.
#[derive(Default, Serialize, Deserialize)]
pub struct Outbox {
    /// Oldest first.
    pub games: Vec<Unsent>,
    /// An open tab of 1.0.0 takes a record without it for damaged.
    sent_at: i64,
}

impl Outbox {
    /// Adds a game, unless it is there already.
    pub fn add(&mut self, game: &Unsent) {
        if self.games.iter().all(|other| other.replay != game.replay) {
            self.games.push(game.clone());
        }
    }

    /// Those that have not been refused.
    pub fn waiting(&self) -> impl Iterator<Item = &Unsent> {
        self.games.iter().filter(|game| game.refusal.is_none())
    }

    /// Queues again the games that were refused for a reason which this release does not have,
    /// such as a daily challenge that came late.
    pub(crate) fn forgive(&mut self) {
        for game in &mut self.games {
            game.refusal.take_if(|code| *code == Code::Unknown);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    pub replay: String,
    pub score: u32,
    /// That of the player who began it.
    pub secret: String,
    /// Set when it is refused for good. It then waits only to be dismissed.
    pub refusal: Option<Code>,
    #[serde(default, rename = "playedFor")]
    pub played_for: PlayedFor,
}

/// A game on this device's own leaderboards.
#[derive(Clone, Serialize, Deserialize)]
pub struct RankedGame {
    /// Mode, rules version and shapes.
    pub board: String,
    /// The date, if it was a daily challenge.
    pub day: Option<u32>,
    pub replay: String,
    pub score: u32,
    /// When it ended, in ms since 1970.
    pub at: i64,
}

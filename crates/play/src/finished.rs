//! The summary of a game that has ended, for the features that keep, rank and pay it.

use melonforge_game::{Game, Replay, Tier};

use crate::played_for::PlayedFor;

pub struct FinishedGame {
    /// A game with placed fruit has none.
    pub replay: Option<Replay>,
    pub score: u32,
    /// The largest tier that it ended with.
    pub largest: Tier,
    /// How many fruit of each tier were made by merging.
    pub merged: [u32; Tier::COUNT],
    pub played_for: PlayedFor,
}

impl FinishedGame {
    pub fn of(game: &Game, played_for: PlayedFor) -> Self {
        let (score, largest, merged) = (game.score(), game.largest(), game.merged());
        Self { replay: game.replay(), score, largest, merged, played_for }
    }
}

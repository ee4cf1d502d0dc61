//! The rows of this device's own leaderboards, which `melonforge_play::device_leaderboards` ranks.

use melonforge_play::device_leaderboards::ranked;
use melonforge_play::saves::RankedGame;

use crate::game::LeaderboardChoice;
use crate::leaderboard::listing::{Line, Listing, Owner, Proof, Source};

pub fn listing(games: &[RankedGame], choice: &LeaderboardChoice, name: &str, now: i64) -> Listing {
    let places = ranked(games, &choice.key(), choice.window, choice.day, now);
    let line = |(&place, rank): (&usize, u32)| {
        let RankedGame { ref replay, score, at, .. } = games[place];
        // All are the reader's, so marking more than the latest would say nothing.
        let owner = Owner::of(false, Some(&place) == places.iter().max());
        let game = Source::Here(replay.clone());
        Line { rank: Some(rank), name: name.into(), score, at, owner, game, proof: Proof::Given }
    };
    Listing { lines: places.iter().zip(1..).map(line).collect(), ..Listing::default() }
}

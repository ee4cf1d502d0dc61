//! One player's place in a match.

use melonforge_forge::GameTally;
use melonforge_game::{Game, PlayerId};
use serde::{Deserialize, Serialize};

use super::SILENCE_MS;
use crate::matches::Emote;

/// Its times are in the ms of [`MatchState::time`](super::MatchState::time).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Whose it is.
    pub player: PlayerId,
    /// Their nickname.
    pub name: String,
    /// The one socket that plays it.
    pub socket: Option<u64>,
    /// When that socket's server last said that it has it.
    pub(super) seen_at: u64,
    pub(super) is_hidden: bool,
    /// How many ticks they have run.
    pub tick: u32,
    /// How many drops they have made.
    pub drops: u32,
    pub(super) last_drop: Option<u32>,
    /// Whether no drop of theirs is still to come.
    pub is_done: bool,
    /// For how long they have held the match up.
    pub(super) held: u64,
    /// More of that, which counts once their server is known to have been up.
    pub(super) unconfirmed: u64,
    pub(super) emote: Option<(u32, Emote)>,
    pub(super) emoted_at: u64,
    pub(super) wants_rematch: bool,
    /// From the result until they are paid: what they have earned, and in how many ticks.
    pub owed: Option<(GameTally, u32)>,
    /// From then on, their loot as JSON.
    pub loot: Option<String>,
}

impl Seat {
    pub(super) fn new(player: PlayerId, name: String) -> Self {
        Self {
            player,
            name,
            socket: None,
            seen_at: 0,
            is_hidden: false,
            tick: 0,
            drops: 0,
            last_drop: None,
            is_done: false,
            held: 0,
            unconfirmed: 0,
            emote: None,
            emoted_at: 0,
            wants_rematch: false,
            owed: None,
            loot: None,
        }
    }

    /// For how long the server that has its socket has said nothing.
    pub(super) fn silence(&self, time: u64) -> u64 {
        self.socket.map_or(0, |_| time - self.seen_at)
    }

    pub(super) fn confirm_presence(&mut self, time: u64) {
        if self.silence(time) <= SILENCE_MS {
            self.held += self.unconfirmed;
        }
        (self.unconfirmed, self.seen_at) = (0, time);
    }

    pub(super) fn earn(&mut self, game: &Game) {
        self.owed = Some((GameTally::of(game), game.tick()));
    }
}

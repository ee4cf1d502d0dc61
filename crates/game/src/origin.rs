//! Where a game's seed comes from, which decides whether it can be ranked.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A player's public name: a hash of a secret that only the player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId([u8; 16]);

impl PlayerId {
    /// The id that belongs to `secret`.
    pub fn from_secret(secret: &str) -> Self {
        Self(digest("player", &[secret.as_bytes()]))
    }

    /// The id that is stored as `bytes`.
    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        Self(bytes)
    }

    /// The id as it is stored.
    pub fn to_bytes(self) -> [u8; 16] {
        self.0
    }
}

/// The source of a seed. Replays store a variant by its place in this list, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    /// A seed that someone chose. Never ranked.
    Free {
        /// The seed itself.
        seed: u64,
    },
    /// A seed bound to one player, so that nobody else can hand the game in.
    Owned {
        /// Who plays.
        player: PlayerId,
        /// Tells this player's games apart.
        nonce: u64,
    },
    /// The seed that everyone shares on one date.
    Daily {
        /// The date on its player's own calendar, in days since 1970-01-01.
        day: u32,
        /// Who plays.
        player: PlayerId,
        /// Tells this player's games apart.
        nonce: u64,
    },
}

impl Origin {
    /// The seed that picks the fruit.
    pub fn seed(&self) -> u64 {
        match *self {
            Self::Free { seed } => seed,
            Self::Owned { player, nonce } => {
                u64::from_le_bytes(digest("owned", &[&player.0, &nonce.to_le_bytes()]))
            }
            Self::Daily { day, .. } => u64::from_le_bytes(digest("daily", &[&day.to_le_bytes()])),
        }
    }

    /// The date of a daily challenge, in days since 1970-01-01.
    pub fn day(&self) -> Option<u32> {
        match *self {
            Self::Daily { day, .. } => Some(day),
            Self::Free { .. } | Self::Owned { .. } => None,
        }
    }

    /// The player and the nonce, which together name a run. A free game has neither.
    pub fn run(&self) -> Option<(PlayerId, u64)> {
        match *self {
            Self::Owned { player, nonce } | Self::Daily { player, nonce, .. } => {
                Some((player, nonce))
            }
            Self::Free { .. } => None,
        }
    }

    /// `free`, `owned` or `daily`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Free { .. } => "free",
            Self::Owned { .. } => "owned",
            Self::Daily { .. } => "daily",
        }
    }
}

/// The start of a SHA-256. `purpose` keeps hashes that are made for different ends apart.
pub(crate) fn digest<const BYTES: usize>(purpose: &str, parts: &[&[u8]]) -> [u8; BYTES] {
    let mut hasher = Sha256::new_with_prefix(["melonforge ", purpose, "\0"].concat());
    parts.iter().for_each(|part| hasher.update(part));
    let hash = hasher.finalize();
    std::array::from_fn(|index| hash[index])
}

//! Players, who are known by a secret and need no sign-up.

use std::ops::RangeInclusive;

use melonforge_game::Mode;
use serde::{Deserialize, Serialize};

use crate::groups::JoinedGroup;

/// How many characters a secret may have.
pub const SECRET_LENGTH: RangeInclusive<usize> = 32..=256;

/// Whether `text` is long enough, and made of URL-safe characters.
pub fn is_secret(text: &str) -> bool {
    SECRET_LENGTH.contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte))
}

/// What a player can change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Profile {
    /// The nickname. Control and direction characters are removed, it is cut to 12 user-perceived
    /// characters, and an empty one becomes "Player".
    pub name: String,
}

/// What a server remembers of a player, for a device that has forgotten it or has never known it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PlayerRecord {
    /// The nickname, or null if nobody has used this secret.
    pub name: Option<String>,
    /// The best score of any of the player's endless games, ranked or not.
    pub bests: PerMode,
    /// The same for sprints.
    #[serde(default, rename = "sprintBests")]
    pub sprint_bests: PerMode,
    /// The last 100 groups that the player has joined or made, the latest first.
    #[serde(default)]
    pub groups: Vec<JoinedGroup>,
}

/// The player whom a browser's cookie holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Remembered {
    /// Their secret.
    pub secret: String,
}

/// A number for each mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct PerMode {
    classic: u32,
    tumble: u32,
}

impl PerMode {
    /// `number` in `mode`, and 0 in the other.
    pub fn only(mode: Mode, number: u32) -> Self {
        match mode {
            Mode::Classic => Self { classic: number, tumble: 0 },
            Mode::Tumble => Self { classic: 0, tumble: number },
        }
    }

    /// One mode's number.
    pub fn of(self, mode: Mode) -> u32 {
        match mode {
            Mode::Classic => self.classic,
            Mode::Tumble => self.tumble,
        }
    }

    /// Combines the two, mode by mode.
    pub fn join(self, other: Self, by: fn(u32, u32) -> u32) -> Self {
        Self { classic: by(self.classic, other.classic), tumble: by(self.tumble, other.tumble) }
    }
}

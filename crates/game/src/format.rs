//! The formats, which say when a game ends and who has won. Each goes with either mode.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::board::TICKS_PER_SECOND;
use crate::tier::Tier;

/// What is played for. Replays store a format by its place in this list, so new ones go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// One player, until the box overflows.
    #[default]
    Endless,
    /// Two minutes, alone or in a match. The higher score wins.
    Sprint,
    /// The higher score wins, however long that takes.
    Duel,
    /// Merges send stones, and the first to overflow loses.
    Attack,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; 4] = [Self::Endless, Self::Sprint, Self::Duel, Self::Attack];
    /// Those that one player can play alone.
    pub const SOLO: [Self; 2] = [Self::Endless, Self::Sprint];
    /// Those that a [`Match`](crate::Match) can have.
    pub const VERSUS: [Self; 3] = [Self::Sprint, Self::Duel, Self::Attack];

    /// The name used on the command line, in JSON and in the console.
    pub fn name(self) -> &'static str {
        match self {
            Self::Endless => "endless",
            Self::Sprint => "sprint",
            Self::Duel => "duel",
            Self::Attack => "attack",
        }
    }

    /// The version that new games are played under.
    pub const fn version(self) -> u16 {
        match self {
            Self::Endless | Self::Sprint | Self::Duel | Self::Attack => 1,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A name that is not a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no format called \"{0}\"; choose endless, sprint, duel or attack")]
pub struct UnknownFormat(String);

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let found = Self::ALL.into_iter().find(|format| format.name() == name);
        found.ok_or_else(|| UnknownFormat(name.into()))
    }
}

/// How stones are sent and fall. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StoneRules {
    /// A stone is a disc as large as this tier, whatever the skin.
    pub size: Tier,
    /// How many a pair of each tier sends.
    pub for_pair: [u8; Tier::COUNT],
    /// A fruit that merges this soon after a merge made it continues a chain. Each link after the
    /// first sends one stone more than the link before would.
    pub chain_within: u32,
    /// Each time that this long has been played, what a merge sends after cancelling counts once
    /// more. Good players would otherwise hold each other off for many minutes.
    pub rises_every: u32,
    /// How long one waits above the box before it falls.
    pub wait: u32,
    /// The least time between two falls.
    pub interval: u32,
    /// One that lies within this many px of a merging fruit crumbles.
    pub crumble_gap: f32,
}

impl StoneRules {
    /// How many stones each point of a merge sends at `tick`.
    pub fn factor_at(&self, tick: u32) -> u32 {
        1 + tick / self.rises_every
    }
}

pub(crate) const STONES: StoneRules = StoneRules {
    size: Tier::ALL[1],
    for_pair: [0, 0, 0, 0, 0, 1, 2, 4, 6, 8, 12],
    chain_within: TICKS_PER_SECOND,
    rises_every: 100 * TICKS_PER_SECOND,
    wait: 5 * TICKS_PER_SECOND,
    interval: 15,
    crumble_gap: 6.0,
};

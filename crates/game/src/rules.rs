//! The modes, each as one value that the same game loop reads, and what a format changes in those.

use std::fmt;
use std::str::FromStr;

use melonforge_physics::Settings;
use serde::{Deserialize, Serialize};

use crate::board::TICKS_PER_SECOND;
use crate::format::{Format, STONES, StoneRules};
use crate::tier::Tier;

/// A way to play. Replays store a mode by its place in this list, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Round, soft fruit, and one life.
    Classic,
    /// Bouncy fruit, and coins that buy a second chance.
    Tumble,
}

impl Mode {
    /// Every mode.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Tumble];

    /// The name used on the command line, in JSON and in the console.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Tumble => "tumble",
        }
    }

    /// The rules for a new endless game.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => CLASSIC,
            Self::Tumble => TUMBLE,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A name that is not a [`Mode`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no mode called \"{0}\"; choose classic or tumble")]
pub struct UnknownMode(String);

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Self, UnknownMode> {
        Self::ALL
            .into_iter()
            .find(|mode| mode.name() == name)
            .ok_or_else(|| UnknownMode(name.into()))
    }
}

/// What runs a fruit's danger timer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Losing {
    /// The timer counts ticks in a row with the fruit's centre above the line, and a fruit wholly
    /// above the board's top loses at once.
    CentreAboveLine {
        /// For how many ticks after its drop a fruit's timer does not run.
        exemption: u32,
    },
    /// The timer rises while a landed fruit's top is above the line and the fruit is slow.
    /// Otherwise it falls twice as fast.
    SettledAboveLine {
        /// The speed, in px/s, under which a fruit is slow.
        speed: f32,
    },
}

/// Everything that a mode and a format decide. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// The mode that these are the rules of.
    pub mode: Mode,
    /// The version of its rules and physics.
    pub version: u16,
    /// The format.
    pub format: Format,
    /// The version of that.
    pub format_version: u16,
    /// The built-in fruit, by tier.
    pub fruit_names: [&'static str; Tier::COUNT],
    /// Gravity, bounce and friction.
    pub physics: Settings,
    /// The chance of each tier that spawns, in percent, from tier 0.
    pub spawn_weights: [u32; 5],
    /// The least time between two drops.
    pub cooldown: u32,
    /// The score for a pair of each tier.
    pub pair_points: [u32; Tier::COUNT],
    /// Whether a pair of the largest tier earns a revive coin.
    pub coin_for_largest_pair: bool,
    /// The scores at which a coin is earned, in rising order.
    pub coin_scores: &'static [u32],
    /// What runs a danger timer.
    pub losing: Losing,
    /// The game is lost when a danger timer reaches this.
    pub danger_limit: u32,
    /// This long after the last drop, revive or merge, with no danger, the game waits for input.
    pub idle_after: u32,
    /// A fruit that has been held this long drops by itself, where the last one did.
    pub longest_hold: Option<u32>,
    /// Whether merges send stones, and how.
    pub stones: Option<&'static StoneRules>,
    /// The game ends with this drop.
    pub max_drops: u32,
    /// The game ends at this tick.
    pub max_ticks: u32,
}

impl Rules {
    /// The tiers that the player is given to drop. The rest come only from merging.
    pub fn dropped_tiers(&self) -> impl Iterator<Item = Tier> + use<> {
        Tier::all().take(self.spawn_weights.len())
    }

    /// Whether the cooldown allows a drop at `tick`, after the player's own at `previous`. It takes no
    /// board to tell, since a fruit that drops by itself does so at known ticks.
    pub fn allows_drop_at(&self, tick: u32, previous: Option<u32>) -> bool {
        let hold = self.longest_hold.unwrap_or(u32::MAX);
        let waited = tick.checked_sub(previous.unwrap_or(0));
        waited.is_some_and(|it| it % hold >= self.cooldown || previous.is_none() && it < hold)
    }

    /// A mode's rules, for a game in `format`.
    pub const fn in_format(self, format: Format) -> Self {
        let against_someone = Self {
            format,
            format_version: format.version(),
            coin_for_largest_pair: false,
            coin_scores: &[],
            idle_after: u32::MAX,
            longest_hold: Some(8 * TICKS_PER_SECOND),
            // Too short for anyone to reach the limit on drops, which would end only their side.
            max_ticks: 60 * 60 * TICKS_PER_SECOND,
            ..self
        };
        match format {
            Format::Endless => self,
            Format::Sprint => Self { max_ticks: 120 * TICKS_PER_SECOND, ..against_someone },
            Format::Duel => against_someone,
            Format::Attack => Self { stones: Some(&STONES), ..against_someone },
        }
    }
}

const fn pair_points(largest_pair: u32) -> [u32; Tier::COUNT] {
    [1, 3, 6, 10, 15, 21, 28, 36, 45, 55, largest_pair]
}

const CLASSIC: Rules = Rules {
    mode: Mode::Classic,
    version: 1,
    format: Format::Endless,
    format_version: Format::Endless.version(),
    #[rustfmt::skip]
    fruit_names: [
        "cherry", "strawberry", "grape", "orange", "persimmon", "apple",
        "pear", "peach", "pineapple", "melon", "watermelon",
    ],
    physics: Settings { body_bounce: 0.15, container_bounce: 0.15, ..Settings::DEFAULT },
    spawn_weights: [30, 26, 20, 14, 10],
    cooldown: 30,
    pair_points: pair_points(66 + 100),
    coin_for_largest_pair: false,
    coin_scores: &[],
    losing: Losing::CentreAboveLine { exemption: 72 },
    danger_limit: 90,
    idle_after: 10 * TICKS_PER_SECOND,
    longest_hold: None,
    stones: None,
    max_drops: 10_000,
    max_ticks: 2 * 60 * 60 * TICKS_PER_SECOND,
};

const TUMBLE: Rules = Rules {
    mode: Mode::Tumble,
    version: 1,
    #[rustfmt::skip]
    fruit_names: [
        "grape", "cherry", "orange", "lemon", "kiwi", "tomato",
        "peach", "pineapple", "coconut", "half frog", "frog god",
    ],
    physics: Settings { body_bounce: 0.38, container_bounce: 0.45, ..Settings::DEFAULT },
    spawn_weights: [28, 24, 20, 16, 12],
    cooldown: 22,
    pair_points: pair_points(500),
    coin_for_largest_pair: true,
    coin_scores: &[2_000, 4_000, 6_000],
    losing: Losing::SettledAboveLine { speed: 140.0 },
    // The first tick past 1.5 s.
    danger_limit: 91,
    ..CLASSIC
};

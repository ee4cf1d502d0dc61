//! The players that come with the game, by name.

use std::fmt;
use std::str::FromStr;

use super::search::Search;
use super::simple::{Greedy, Random, Unsteady};
use super::{Autoplayer, Player, play_match};
use crate::dice::Dice;
use crate::versus::Match;

/// A way to choose where to drop, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Anywhere.
    Random,
    /// On a like fruit if one can be hit, else low down and not on anything smaller.
    Greedy,
    /// Where trying the held fruit and the next one out leaves the best board.
    Search,
    /// Anywhere, as fast as the rules allow.
    Blind,
    /// The page's easy opponent: greedy, slow, and with a poor aim.
    Sprout,
    /// Its medium one, which tries the held fruit in a few places.
    Chestnut,
    /// Its hard one: `Search`, as often as a quick person drops.
    Dragonfruit,
}

impl Policy {
    /// Every policy.
    pub const ALL: [Self; 7] = [
        Self::Random,
        Self::Greedy,
        Self::Search,
        Self::Blind,
        Self::Sprout,
        Self::Chestnut,
        Self::Dragonfruit,
    ];
    /// The page's opponents, weakest first.
    pub const OPPONENTS: [Self; 3] = [Self::Sprout, Self::Chestnut, Self::Dragonfruit];

    /// The name used on the command line and in a match's replay.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Blind => "blind",
            Self::Sprout => "sprout",
            Self::Chestnut => "chestnut",
            Self::Dragonfruit => "dragonfruit",
        }
    }

    /// The ticks from one drop to the next.
    pub fn drop_interval(self) -> u32 {
        match self {
            Self::Random | Self::Greedy | Self::Search => 60,
            Self::Blind => 1,
            Self::Sprout => 130,
            Self::Chestnut => 95,
            Self::Dragonfruit => 70,
        }
    }

    /// Plays a match until it is decided. The two have dice of their own, so that like policies
    /// do not mirror each other.
    pub fn play_match(played: &mut Match, policies: [Self; 2]) {
        let seed = played.game(0).origin().seed();
        let player =
            |side: usize| Autoplayer::new(policies[side], if side == 0 { seed } else { !seed });
        play_match(played, &mut [player(0), player(1)]);
    }

    /// A player whose choices `seed` fixes.
    pub fn player(self, seed: u64) -> Box<dyn Player + Send> {
        let (dice, hand) = (Dice::new(seed, 1), Dice::new(seed, 3));
        match self {
            Self::Random | Self::Blind => Box::new(Random(dice)),
            Self::Greedy => Box::new(Greedy(dice)),
            Self::Search | Self::Dragonfruit => Box::new(Search::full(dice)),
            Self::Sprout => Box::new(Unsteady { player: Greedy(dice), error: 110.0, dice: hand }),
            Self::Chestnut => {
                let player = Search { columns: 10, followed: 0, ..Search::full(dice) };
                Box::new(Unsteady { player, error: 8.0, dice: hand })
            }
        }
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// A name that is not a [`Policy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no policy called \"{0}\"")]
pub struct UnknownPolicy(String);

impl FromStr for Policy {
    type Err = UnknownPolicy;

    fn from_str(name: &str) -> Result<Self, UnknownPolicy> {
        let found = Self::ALL.into_iter().find(|policy| policy.name() == name);
        found.ok_or_else(|| UnknownPolicy(name.into()))
    }
}

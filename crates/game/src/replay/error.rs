//! Why a replay is refused.

use crate::format::Format;
use crate::game::Refusal;
use crate::shapes::ShapesError;

/// Why text is not a replay, or a replay is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum ReplayError {
    #[error("the replay is empty")]
    Empty,
    #[error("the replay is too large: the limit is 256 KB")]
    TooLarge,
    #[error("this is not a Melonforge replay: one starts with \"MF\"")]
    NotAReplay,
    #[error("the replay is truncated: at least {missing} characters are missing; copy all of it")]
    Truncated { missing: usize },
    #[error("the replay has {extra} characters too many; remove any text that was added to it")]
    ExtraText { extra: usize },
    #[error(
        "the replay is garbled: it holds the character {0:?}, which no replay does; copy it again"
    )]
    ForeignCharacter(char),
    #[error("the replay is garbled: its checksum does not match; copy it again")]
    Checksum,
    #[error("the replay is garbled: its checksum matches, but its contents are malformed")]
    Malformed,
    #[error(
        "the replay is in format version {0}, which this release cannot read; update Melonforge"
    )]
    UnknownFormat(u8),
    #[error(
        "the replay uses rules version {0}, which this release does not have; update Melonforge"
    )]
    UnknownRules(u16),
    #[error(
        "the replay uses a mode or a format that this release does not have; update Melonforge"
    )]
    UnknownRuleset,
    #[error("this is the replay of two players' games, where that of one is needed")]
    NotOneGame,
    #[error("the replay breaks the rules: its format, {0}, is not for that number of players")]
    WrongFormat(Format),
    #[error("the replay's shapes cannot be used: {0}")]
    Shapes(ShapesError),
    #[error("the replay is too long: the limit is {limit} drops")]
    TooManyDrops { limit: u32 },
    #[error("the replay is too long: the limit is {limit} ticks")]
    TooManyTicks { limit: u32 },
    #[error("the replay breaks the rules at tick {tick}: {cause}")]
    IllegalInput { tick: u32, cause: Refusal },
    #[error("the replay breaks the rules at tick {tick}: the drop is not between the walls")]
    DropInWall { tick: u32 },
    #[error(
        "the replay breaks the rules: it goes on to tick {wanted}, but the game ends at {ended}"
    )]
    PastTheEnd { ended: u32, wanted: u32 },
    #[error(
        "the replay breaks the rules: it goes to tick {wanted}, but the game waits for input at {stopped}"
    )]
    UnreachableTick { stopped: u32, wanted: u32 },
}

impl ReplayError {
    /// Whether a later release made the replay, so that it may be sound although it fails here.
    pub fn is_from_newer_release(self) -> bool {
        matches!(self, Self::UnknownFormat(_) | Self::UnknownRules(_) | Self::UnknownRuleset)
    }
}

//! Which leaderboard is meant: its ruleset, its scope and its window.

use melonforge_game::{Format, Mode, Replay, Ruleset, Shapes};
use serde::{Deserialize, Serialize};

/// Names the shapes that a mode has with no skin.
pub const BUILT_IN_SHAPES: &str = "built-in";

/// A short name for a set of shapes. `None` stands for the built-in ones, as in a replay.
pub fn shapes_id(mode: Mode, shapes: Option<&Shapes>) -> String {
    shapes.and_then(|shapes| shapes.digest(mode)).unwrap_or_else(|| BUILT_IN_SHAPES.into())
}

/// Names one leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeaderboardId {
    /// What is played on it.
    pub ruleset: Ruleset,
    /// Whose it is.
    pub scope: Scope,
    /// Which of its runs it shows.
    pub window: Window,
}

impl LeaderboardId {
    /// The name that its runs are stored under, in a database or in a browser. All its windows share it.
    pub fn key(&self) -> String {
        let rules = ruleset_key(self.ruleset);
        match &self.scope {
            Scope::Public => format!("{rules}/{BUILT_IN_SHAPES}"),
            Scope::Skin(id) => format!("{rules}/{id}"),
            Scope::Group { id, round } => format!("{rules}/group-{id}-round-{round}"),
        }
    }
}

/// The start of a [`LeaderboardId::key`]: `classic/1` for endless games, and `classic-sprint-1/1` for sprints.
fn ruleset_key(Ruleset { mode, version, format, format_version }: Ruleset) -> String {
    match format {
        Format::Endless => format!("{mode}/{version}"),
        _ => format!("{mode}-{format}-{format_version}/{version}"),
    }
}

/// The mode and the format of the leaderboard that has this [key](LeaderboardId::key).
pub fn played_on(key: &str) -> Option<(Mode, Format)> {
    let mut words = key.split('/').next()?.split('-');
    let mode = words.next()?.parse().ok()?;
    Some((mode, words.next().map_or(Ok(Format::Endless), str::parse).ok()?))
}

/// Whose a leaderboard is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Everyone's, with the built-in fruit.
    Public,
    /// A hosted skin's, by its value for `?shapes=`.
    Skin(String),
    /// One round of a group's.
    Group {
        /// The server's number for the group, which is not its code.
        id: i64,
        /// From 1.
        round: u32,
    },
}

impl Scope {
    /// The scope that a value of `?shapes=` stands for.
    pub fn of_shapes(id: &str) -> Self {
        if id == BUILT_IN_SHAPES { Self::Public } else { Self::Skin(id.into()) }
    }

    /// The group's number, if it is a group's.
    pub fn group(&self) -> Option<i64> {
        match *self {
            Self::Group { id, .. } => Some(id),
            Self::Public | Self::Skin(_) => None,
        }
    }
}

/// Which runs a leaderboard shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Window {
    /// The latest 20 submissions, ranked by score. A player's sixth and older ones only fill the room that is left.
    #[default]
    Recent,
    /// Each player's best in one date's challenge, which by default is today's in UTC.
    Daily,
    /// Each player's best of this UTC month.
    Month,
    /// Each player's best ever.
    All,
}

impl Window {
    /// Every window.
    pub const ALL: [Self; 4] = [Self::Recent, Self::Daily, Self::Month, Self::All];

    /// Where a game's rank is counted as it arrives, unless it is a group's.
    pub fn of(replay: &Replay) -> Self {
        if replay.origin.day().is_some() { Self::Daily } else { Self::Recent }
    }

    /// Its name in `?window=`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Recent => "recent",
            Self::Daily => "daily",
            Self::Month => "month",
            Self::All => "all",
        }
    }
}

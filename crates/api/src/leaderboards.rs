//! Leaderboards. There is one for each mode, rules version and set of collision shapes.

use melonforge_game::{Mode, Shapes};
use serde::{Deserialize, Serialize};

/// The most rows on a leaderboard.
pub const LEADERBOARD_ROWS: usize = 20;
/// The most rows of [`Window::Recent`] that one player gets while others have games to show.
pub const RECENT_ROWS_EACH: usize = 5;
/// Names the shapes that a mode has with no skin.
pub const BUILT_IN_SHAPES: &str = "built-in";

/// The name of a set of shapes in `?shapes=`. `None` stands for the built-in ones, as in a replay.
pub fn shapes_id(mode: Mode, shapes: Option<&Shapes>) -> String {
    shapes.and_then(|shapes| shapes.digest(mode)).unwrap_or_else(|| BUILT_IN_SHAPES.into())
}

/// The name that a leaderboard is stored under, in a database or in a browser.
pub fn leaderboard_key(mode: Mode, rules_version: u16, shapes: &str) -> String {
    format!("{mode}/{rules_version}/{shapes}")
}

/// Which runs a leaderboard shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Window {
    /// The latest 20 submissions, ranked by score. A player's sixth and older ones only fill the room that is left.
    #[default]
    Recent,
    /// Each player's best in today's challenge.
    Daily,
    /// Each player's best of this UTC month.
    Month,
    /// Each player's best ever.
    All,
}

impl Window {
    /// Every window.
    pub const ALL: [Self; 4] = [Self::Recent, Self::Daily, Self::Month, Self::All];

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

/// One window of one leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Board))]
pub struct Leaderboard {
    /// Up to 20, best first. Of equal scores the earlier ranks higher.
    pub rows: Vec<Row>,
    /// The caller's own row, whatever its rank. In `recent`, the caller's latest among the rows.
    pub me: Option<Row>,
}

/// A run on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// From 1.
    pub rank: u32,
    /// The player's present nickname. It is any text, and must be shown as text.
    pub name: String,
    /// What the verifier computed.
    pub score: u32,
    /// For `/api/runs/{id}`.
    pub run_id: i64,
    /// When the server took the run, in ms since 1970.
    pub at: i64,
    /// Whether it is the caller's.
    #[serde(default)]
    pub own: bool,
}

/// The skins that a server ranks, besides the built-in fruit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Skins {
    /// In the order in which the server was given them.
    pub skins: Vec<RankedSkin>,
}

/// A skin that has leaderboards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RankedSkin {
    /// What it is called.
    pub name: String,
    /// For each mode, the value of `?shapes=` that selects its leaderboard.
    pub shapes: std::collections::BTreeMap<String, String>,
}

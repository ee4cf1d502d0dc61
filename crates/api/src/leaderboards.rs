//! What a leaderboard shows, and which skins have one.

use serde::{Deserialize, Serialize};

/// The most rows on a leaderboard.
pub const LEADERBOARD_ROWS: usize = 20;
/// The most rows of [`Window::Recent`](crate::Window::Recent) that one player gets while others have games to show.
pub const RECENT_ROWS_EACH: usize = 5;

/// One window of one leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = Board))]
pub struct Leaderboard {
    /// Up to 20, best first. Of equal scores the earlier ranks higher.
    pub rows: Vec<Row>,
    /// The caller's own row, whatever its rank. In `recent`, the caller's latest among the rows.
    pub me: Option<Row>,
    /// How many players are ranked, if it was asked for with `day`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub players: Option<u32>,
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
    /// What it is called, which is its value for `?skin=` and for a run's `skin`.
    pub name: String,
    /// For each mode, the value of `?shapes=` that selects its leaderboard.
    pub shapes: std::collections::BTreeMap<String, String>,
}

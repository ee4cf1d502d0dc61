//! Handing a game in, and getting it back.

use melonforge_forge::Loot;
use melonforge_game::MAX_REPLAY_BYTES;
use serde::{Deserialize, Serialize};

use crate::groups::GroupResult;
use crate::leaderboard_id::Window;

/// The most bytes in a request: the longest replay, and room for a name and the JSON around them.
pub const MAX_BODY_BYTES: usize = MAX_REPLAY_BYTES + 2048;
/// The least time between two of one player's runs, unless a server is told otherwise.
pub const RUN_INTERVAL_MS: i64 = 3_000;

/// A finished game. It holds no score: the server computes that. With no `group`, `skin` or
/// `unranked`, its shapes choose its leaderboard.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Submission {
    /// The replay's text, of at most 256 KB.
    pub replay: String,
    /// The player's nickname from now on. Without it the name stays as it is.
    pub name: Option<String>,
    /// The code of the group that it was played for. It ranks there and nowhere else.
    pub group: Option<String>,
    /// The round of that group in which it began. Without it the present one is meant.
    pub round: Option<u32>,
    /// The name of the hosted skin that it was played with.
    pub skin: Option<String>,
    /// True for a game that is to be paid and not ranked, as one with a skin of the player's own is.
    #[serde(default)]
    pub unranked: bool,
}

/// The answer to a run. It is the same however often the run is sent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    /// For `/api/runs/{id}`.
    pub run_id: i64,
    /// What the verifier computed.
    pub score: u32,
    /// The place in `window` when the run arrived. Null if it has no leaderboard here, or it is
    /// `outOfDate` or `hidden`.
    pub rank: Option<u32>,
    /// `recent`; or `daily` for a daily challenge and `all` in a group, where the place is that of the player's best.
    pub window: Window,
    /// True for a daily challenge that came before its date had begun anywhere, or over an hour after
    /// it had ended everywhere, and for a game of a past round, a replaced skin or a deleted group.
    /// It is paid, but not ranked.
    pub out_of_date: bool,
    /// True if it has no rank because the host has hidden its player, or the group's owner has removed
    /// them. It is paid all the same.
    pub hidden: bool,
    /// False if the player has handed in more play than there was time for, so that it earns nothing.
    pub rewarded: bool,
    /// What it earned, which is in the player's warehouse.
    pub loot: Loot,
    /// Only a run that was played for a group has this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupResult>,
}

/// The game behind a row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RunReplay {
    /// Its text, which `melonforge verify` reads.
    pub replay: String,
}

//! Online matches: their codes and routes here, what is said over a socket in `messages.rs`, and the
//! rules that a server keeps in `state/`.

mod judging;
mod messages;
mod state;

use melonforge_game::{Format, Mode};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use judging::{Plays, play_on};
pub use messages::{
    Closing, Command, Drop, Emote, Hello, Hold, MAX_COMMAND_BYTES, MatchResult, PROTOCOL, Play,
    Progress, SeatStatus, Status, Update,
};
pub use state::{COUNTDOWN_MS, Client, HOLD_MS, MatchState, SERVER_WAIT_MS, SILENCE_MS, Seat};

use crate::groups;

/// The query parameter that holds a match's code, in its link.
pub const PARAMETER: &str = "match";
/// Where a WebSocket is opened, under `/api/`.
pub const SOCKET_ROUTE: &str = "match-socket";
/// An invitation lasts this many ms, unless its match starts.
pub const INVITATION_MS: i64 = 10 * 60_000;
/// A finished match is kept for this many days.
pub const KEPT_DAYS: i64 = 30;
/// The characters of a short code. No two of them look alike.
pub const SHORT_CODE_ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";
/// How many of those it has.
pub const SHORT_CODE_LENGTH: usize = 6;

/// A match's link, from the address of the game's page.
pub fn link(page: &str, code: &str) -> String {
    [page, "?", PARAMETER, "=", code].concat()
}

/// The code in what someone has typed or pasted: a link's in lower case, or a short one in upper.
pub fn code_in(text: &str) -> Option<String> {
    let text = text.split_once(&[PARAMETER, "="].concat()).map_or(text, |(_, end)| end);
    let long = groups::code_in(text);
    if groups::is_code(&long) {
        return Some(long);
    }
    let typed = text.chars().map(half_width).filter(|&it| !it.is_whitespace() && it != '-');
    let short: String = typed.take(SHORT_CODE_LENGTH + 1).collect::<String>().to_ascii_uppercase();
    let is_short = short.len() == SHORT_CODE_LENGTH
        && short.bytes().all(|letter| SHORT_CODE_ALPHABET.contains(&letter));
    is_short.then_some(short)
}

/// A Chinese keyboard may type letters and digits at full width.
fn half_width(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

/// Tells someone who has a group's code that a match is that group's. The code cannot be had from it.
pub fn group_tag(group: &str) -> String {
    derived_code(&["group ", group].concat())
}

/// Every server gives a match's rematch this code, so it is made only once.
pub fn rematch_code(code: &str) -> String {
    derived_code(&["rematch ", code].concat())
}

fn derived_code(text: &str) -> String {
    let hash = Sha256::digest(text);
    crate::hex(&hash[..groups::CODE_LENGTH / 2])
}

/// A match to invite to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewMatch {
    /// `sprint`, `duel` or `attack`.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "attack"))]
    pub format: Format,
    /// What is played.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "classic"))]
    pub mode: Mode,
    /// The code of a group whose fruit is played with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

/// An invitation that has been made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CreatedMatch {
    /// What its link has in `?match=`. Whoever has it can take a free seat, or watch.
    pub code: String,
    /// Six characters that stand for the code until the match starts.
    pub short_code: String,
}

/// A quick match to look for. Only those who want the same format and mode are paired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Search {
    /// `sprint`, `duel` or `attack`.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "attack"))]
    pub format: Format,
    /// What is played.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "classic"))]
    pub mode: Mode,
    /// The caller's nickname.
    #[serde(default)]
    pub name: String,
}

/// What has come of looking for a quick match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Pairing {
    /// The match that has a seat for the caller, or null while nobody else is looking.
    pub code: Option<String>,
}

/// How far a match has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = MatchPhase))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// For two players to be ready.
    Waiting,
    /// From the countdown until the server has its result.
    Playing,
    /// It has one.
    Over,
}

/// A match as anyone with its code sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MatchView {
    /// What its link has in `?match=`.
    pub code: String,
    /// Its format.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "attack"))]
    pub format: Format,
    /// Its mode.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "classic"))]
    pub mode: Mode,
    /// How far it has got.
    pub phase: Phase,
    /// The nickname in each seat, or null for a free one. It is any text, and must be shown as text.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Option<String>>))]
    pub players: [Option<String>; 2],
    /// Its fields are there once it is over.
    #[serde(flatten)]
    pub result: Option<MatchResult>,
}

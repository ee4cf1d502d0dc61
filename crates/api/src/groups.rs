//! Groups: friends who play for one leaderboard, with their own pictures, behind one link.

use melonforge_game::Mode;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::leaderboards::Row;
use crate::nickname;

/// The query parameter that holds a group's code, in its link.
pub const PARAMETER: &str = "group";
/// The hexadecimal digits of a code, which make 96 bits.
pub const CODE_LENGTH: usize = 24;
/// How long a round may last.
pub const ROUND_DAYS: [u8; 3] = [1, 7, 30];
/// A group is deleted this long after its last round has ended.
pub const KEPT_DAYS: i64 = 30;
/// The most user-perceived characters in a title.
pub const MAX_TITLE_CHARACTERS: usize = 40;
/// The title of a group that was given none.
pub const DEFAULT_TITLE: &str = "Friends";
/// The most bytes in a pack as it is sent.
pub const MAX_SENT_PACK_BYTES: usize = 6_000_000;
/// The most bytes in a pack as the server has encoded it.
pub const MAX_STORED_PACK_BYTES: usize = 2_000_000;
/// The most pixels on a side of one of its pictures.
pub const MAX_PICTURE_SIDE: u32 = 1024;
/// The most rows on a group's leaderboard: enough for a whole class.
pub const GROUP_ROWS: usize = 100;

/// The code in a link's `?group=`, less whatever a messenger or a sentence has put after it.
pub fn code_in(value: &str) -> String {
    let code = value.trim_start().bytes().take_while(u8::is_ascii_alphanumeric);
    code.map(|digit| char::from(digit.to_ascii_lowercase())).collect()
}

/// Whether `text` could be a group's code.
pub fn is_code(text: &str) -> bool {
    text.len() == CODE_LENGTH && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// A group's link, from the address of the game's page.
pub fn link(page: &str, code: &str) -> String {
    [page, "?", PARAMETER, "=", code].concat()
}

/// `text` as a title, tidied as a nickname is.
pub fn tidy_title(text: &str) -> String {
    nickname::tidy_to(text, MAX_TITLE_CHARACTERS).unwrap_or_else(|| DEFAULT_TITLE.into())
}

/// A group to make.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct NewGroup {
    /// It is tidied as a nickname is, to 40 characters.
    pub title: String,
    /// What is played.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "classic"))]
    pub mode: Mode,
    /// How long its first round lasts: 1, 7 or 30.
    pub days: u8,
    /// A one-file skin pack of at most 6 MB. Without one the group plays with the built-in fruit.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<Box<RawValue>>,
}

/// A group that has been made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CreatedGroup {
    /// What its link has in `?group=`. Whoever has it sees the group.
    pub code: String,
    /// When its first round ends.
    pub ends_at: i64,
}

/// Another round for a group whose last has ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewRound {
    /// Its number, which is one more than the last. So sending this again starts no second round.
    pub round: u32,
    /// How long it lasts: 1, 7 or 30.
    pub days: u8,
    /// A pack to replace the group's skin with.
    #[cfg_attr(feature = "openapi", schema(value_type = Option<Object>))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<Box<RawValue>>,
    /// With no `pack`, true goes back to the built-in fruit, and false keeps the skin.
    #[serde(default)]
    pub drop_skin: bool,
}

/// A group, as one player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Group {
    /// It is any text, and must be shown as text.
    pub title: String,
    /// What is played.
    #[cfg_attr(feature = "openapi", schema(value_type = String, example = "classic"))]
    pub mode: Mode,
    /// The present round, from 1.
    pub round: u32,
    /// When that ends or has ended.
    pub ends_at: i64,
    /// The server's clock.
    pub now: i64,
    /// The round in which its skin was put on, or null for the built-in fruit.
    pub skin: Option<u32>,
    /// Each player's best of this round, up to 100. Of equal scores the earlier ranks higher.
    pub rows: Vec<Row>,
    /// The caller's own row, whatever its rank.
    pub me: Option<Row>,
    /// How many players have a score in this round.
    pub players: u32,
    /// The top row of the round before.
    pub last_winner: Option<Row>,
    /// What the caller is to it.
    pub role: Role,
    /// For its owner, the best game of each player who has been removed. Their `rank` is 0.
    pub removed: Vec<Row>,
}

/// What a player is to a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// They made it.
    Owner,
    /// It is among their groups.
    Member,
    /// It is not.
    Visitor,
    /// Its owner has removed them, so their games are paid but not ranked.
    Removed,
}

/// One of a player's groups.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct JoinedGroup {
    /// What its link has in `?group=`.
    pub code: String,
    /// Its title.
    pub title: String,
    /// When its present round ends or has ended.
    pub ends_at: i64,
}

/// What a run did in its group.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct GroupResult {
    /// The players whom this run took its player past.
    pub passed: u32,
    /// The nicknames of the highest three of them.
    pub passed_names: Vec<String>,
}

/// A group's new title.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GroupTitle {
    /// It is tidied as a nickname is, to 40 characters.
    pub title: String,
}

/// A round that is to end now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct RoundToEnd {
    /// Its number, so that a late request ends no later round.
    pub round: u32,
}

/// Whether a player is removed from a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Removal {
    /// False lets them back in, with their scores.
    pub removed: bool,
}

/// A complaint about a group, for the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct GroupReport {
    /// What is wrong. It is tidied as a nickname is, to 200 characters.
    #[serde(default)]
    pub reason: String,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_whatever_follows_it_and_whatever_its_case() {
        const CODE: &str = "0123456789abcdef01234567";
        for after in ["", ").", "?from=timeline", "，快来", " and play", "/"] {
            assert_eq!(code_in(&[&CODE.to_uppercase(), after].concat()), CODE);
        }
        let slips = [&CODE[1..], &[CODE, "0"].concat(), &CODE.replace('0', "o"), "", "../me"];
        assert!(is_code(CODE) && !slips.iter().any(|slip| is_code(&code_in(slip))));
    }

    #[test]
    fn a_title_is_tidied_as_a_nickname_is_but_to_forty_characters() {
        assert_eq!(tidy_title(" <b>\u{202e}\"Us\"\n"), "<b>\"Us\"");
        assert_eq!(tidy_title(&"🇨🇳".repeat(41)), "🇨🇳".repeat(40));
        assert_eq!(tidy_title("\u{200b} "), DEFAULT_TITLE);
    }
}

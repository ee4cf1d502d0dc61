//! What is said over a match's WebSocket, as one JSON value a message. `docs/api.md` is its manual.

use melonforge_game::{Action, Input};
use serde::{Deserialize, Serialize};

use super::Phase;

/// It rises with any change that the other end of an earlier release could not follow.
pub const PROTOCOL: u32 = 1;
/// The most bytes in one of a client's messages.
pub const MAX_COMMAND_BYTES: usize = 2048;

/// What a client says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// The first message, and only that. It takes the player's seat over, if they have one.
    Hello(Hello),
    /// Before the start, takes a free seat or gives one up.
    Ready(bool),
    /// What has been played since the last of these.
    Play(Play),
    /// Whether the page is out of sight.
    Hidden(bool),
    /// Shows an emote to the others.
    Emote(Emote),
    /// Forfeits the match.
    Resign,
    /// After the result, whether the player wants another match.
    Rematch(bool),
}

/// Who opens a socket, and for which match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// [`PROTOCOL`]. This field keeps its place in every release.
    pub protocol: u32,
    /// The match's code, long or short.
    pub code: String,
    /// The player's secret.
    pub secret: String,
    /// Their nickname.
    pub name: String,
}

impl Hello {
    /// Reads a socket's first message. That of another release is known as such, whatever else it has.
    pub fn read(text: &str) -> Result<Self, Closing> {
        let message: serde_json::Value =
            serde_json::from_str(text).map_err(|_| Closing::BadMessage)?;
        if message["hello"]["protocol"].as_u64().is_some_and(|it| it != u64::from(PROTOCOL)) {
            return Err(Closing::OtherRelease);
        }
        match serde_json::from_value(message) {
            Ok(Command::Hello(hello)) => Ok(hello),
            _ => Err(Closing::BadMessage),
        }
    }
}

/// A tick, and where the fruit was released then, in 1/64 px.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drop(pub u32, pub u16);

impl Drop {
    /// `None` for any other input.
    pub fn of(Input { tick, action }: Input) -> Option<Self> {
        if let Action::Drop { x } = action { Some(Self(tick, x)) } else { None }
    }

    /// As a game takes it.
    pub fn input(self) -> Input {
        Input { tick: self.0, action: Action::Drop { x: self.1 } }
    }
}

/// A stretch of one player's game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    /// How many ticks they have run. No drop before that tick is still to come.
    pub tick: u32,
    /// The new drops, in order.
    pub drops: Vec<Drop>,
    /// Whether no drop at all is still to come, as after overflowing.
    pub done: bool,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[allow(missing_docs)]
pub enum Emote {
    Hello,
    Nice,
    Wow,
    Oops,
    Watch,
    GoodGame,
}

impl Emote {
    /// In the order in which they are offered.
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::Nice, Self::Wow, Self::Oops, Self::Watch, Self::GoodGame];
}

/// What a server says. It says nothing that is not stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Update {
    /// The answer to a hello, and again whenever it changes.
    Status(Box<Status>),
    /// After a status, while the match is played, whenever it changes.
    Progress(Progress),
    /// At least once a second if there is nothing else to say, so that a dead socket can be told.
    Pulse,
    /// The last message.
    Closing(Closing),
}

/// All of a match but its play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// What its link has.
    pub code: String,
    /// That of an invitation, until the start.
    pub short_code: Option<String>,
    /// For a group's match, its [tag](super::group_tag).
    pub group_tag: Option<String>,
    /// How far it has got.
    pub phase: Phase,
    /// The replay of a match with nothing played, which has the rules and the shapes. Until the
    /// start, its seed is 0.
    pub setup: String,
    /// The seconds until it is called off, while it waits.
    pub expires_in: u32,
    /// The side that this socket plays, or null if it only watches.
    pub you: Option<usize>,
    /// Null for a free one.
    pub seats: [Option<SeatStatus>; 2],
    /// Each side's wins in this series of rematches.
    pub tally: [u32; 2],
    /// Null until it is over.
    pub result: Option<MatchResult>,
    /// The code of the rematch, once both want it.
    pub rematch: Option<String>,
}

/// One player, as all see them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SeatStatus {
    /// It is any text, and must be shown as text.
    pub name: String,
    /// Why the match cannot start or go on with them, if it cannot.
    pub hold: Option<Hold>,
    /// The seconds for which they may yet hold it up.
    pub seconds_left: u32,
    /// Their latest emote, after a number that rises with each.
    pub emote: Option<(u32, Emote)>,
    /// Whether they have asked for one.
    pub wants_rematch: bool,
    /// Once it is paid, their loot as JSON, which is `null` if there was none. Only they get this.
    pub loot: Option<String>,
}

/// Why a player is waited for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Hold {
    /// Their page is out of sight.
    Hidden,
    /// They have no socket.
    Absent,
    /// Their board is two seconds behind the clock.
    Behind,
    /// Their server has stopped answering, which costs them nothing.
    ServerDown,
}

/// The clock, and what has been stored of both games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// In ticks. No player may be over two seconds past it.
    pub clock: u32,
    /// By side, as players report it. A socket's first has every drop so far.
    pub sides: [Play; 2],
}

/// How a match has ended, as the server has computed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct MatchResult {
    /// 0 or 1, or null for a draw.
    pub winner: Option<usize>,
    /// Each side's points.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
    pub scores: [u32; 2],
    /// Its text, which `melonforge verify` reads.
    pub replay: String,
}

/// Why a server closes a socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Closing {
    /// The two ends are of releases with different protocols.
    OtherRelease,
    /// No match has the code, or its invitation has run out.
    UnknownMatch,
    /// The player has opened it somewhere else, and the seat is there now.
    Replaced,
    /// A message was not a command, or came out of turn.
    BadMessage,
    /// A drop broke the rules or was repeated, or play went backwards.
    IllegalPlay,
    /// Play was over two seconds past the clock or the other player.
    TooFarAhead,
    /// There were too many messages, sockets, or guesses at codes.
    TooMany,
    /// The server cannot go on just now. Another socket will do.
    TryAgain,
    /// Nothing has happened for minutes in a match that is over.
    Idle,
}

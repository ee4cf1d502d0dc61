//! Why a leaderboard did not do as it was asked, and what to make of that.

use melonforge_api::Code;

use crate::browser::http::NoReply;
use crate::text::Catalogue;

#[derive(Clone, Copy, PartialEq)]
pub enum Failure {
    Unreachable,
    TooSlow,
    /// A reply that claims success, but is not what was asked for.
    Garbled,
    /// An error with no problem in its body, such as a proxy's HTML.
    Status(u16),
    Problem(u16, Code),
}

impl From<NoReply> for Failure {
    fn from(cause: NoReply) -> Self {
        match cause {
            NoReply::Unreachable => Self::Unreachable,
            NoReply::TooSlow => Self::TooSlow,
            NoReply::TooLong => Self::Garbled,
        }
    }
}

impl Failure {
    /// Whether the same request is worth making again in a moment.
    pub fn is_passing(self) -> bool {
        matches!(self, Self::Status(429 | 502..=504) | Self::Problem(429 | 502..=504, _))
    }

    /// Whether every other game would fail too.
    pub fn is_general(self) -> bool {
        self.is_passing() || matches!(self, Self::Unreachable | Self::TooSlow | Self::Garbled)
    }

    /// The reason, if a game is refused for good. Only the server's own word counts, and a server that
    /// is behind the page may yet catch up.
    pub fn refusal(self) -> Option<Code> {
        match self {
            Self::Problem(_, Code::NewerReplay) => None,
            Self::Problem(409 | 413 | 422, code) => Some(code),
            _ => None,
        }
    }

    /// A refusal as it was stored. The status of a code from another release is not known.
    pub fn refused(code: Code) -> Self {
        Self::Problem(422, code)
    }

    pub fn describe(self, catalogue: &Catalogue) -> String {
        let text = &catalogue.ranks;
        let words = match self {
            Self::Unreachable => text.unreachable,
            Self::TooSlow => text.too_slow,
            Self::Garbled => text.garbled,
            Self::Problem(_, Code::Busy) => text.busy,
            Self::Problem(_, Code::StorageUnavailable) => text.no_storage,
            Self::Problem(_, Code::TooSoon | Code::RateLimited) => text.too_often,
            Self::Problem(_, Code::DailyWithheld) => text.daily_withheld,
            Self::Problem(_, Code::NewerReplay) => text.server_is_older,
            Self::Problem(_, Code::NotFound) => text.not_found,
            Self::Problem(_, Code::UnknownPlayer) => text.unknown_code,
            Self::Problem(_, Code::WrongPlayer) => text.wrong_player,
            Self::Problem(_, Code::RunConflict) => text.conflict,
            Self::Problem(_, Code::TooLarge | Code::TooCostly) => text.too_long,
            Self::Problem(422, Code::Unknown) => text.refused,
            Self::Problem(422, _) => text.not_proved,
            Self::Status(status) | Self::Problem(status, _) => {
                return text.error.join(&status.to_string());
            }
        };
        words.into()
    }
}

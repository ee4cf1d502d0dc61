//! Why a server did not do as it was asked, and what to make of that.

use melonforge_api::Code;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// A browser does not say whether the network, the host or its CORS headers were at fault.
    Unreachable,
    TooSlow,
    /// A reply that claims success, but is not what was asked for.
    Garbled,
    /// An error with no problem in its body, such as a proxy's HTML.
    Status(u16),
    Problem(u16, Code),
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
}

//! What the online screen is open for, which is its argument.

use melonforge_api::matches::code_in;
use melonforge_game::{Format, Mode};

use crate::shell::Shell;
use crate::versus::names::ONLINE;

#[derive(Clone, PartialEq)]
pub enum Purpose {
    Invite(Format, Mode),
    Search(Format, Mode),
    /// To type a code.
    Join,
    /// To play or watch the match with this code.
    Play(String),
}

impl Purpose {
    /// `None` for a link whose code is not whole.
    pub fn of(argument: &str) -> Option<Self> {
        match argument.split(' ').collect::<Vec<_>>()[..] {
            ["invite", format, mode] => {
                Some(Self::Invite(format.parse().ok()?, mode.parse().ok()?))
            }
            ["search", format, mode] => {
                Some(Self::Search(format.parse().ok()?, mode.parse().ok()?))
            }
            ["join"] => Some(Self::Join),
            _ => code_in(argument).map(Self::Play),
        }
    }

    /// Each takes the place of the last in the history, so Back never makes another invitation.
    pub fn open(self, shell: Shell) {
        let words = match &self {
            Self::Invite(format, mode) => &["invite", format.name(), mode.name()][..],
            Self::Search(format, mode) => &["search", format.name(), mode.name()],
            Self::Join => &["join"],
            Self::Play(code) => return shell.open_linked_screen(ONLINE, code),
        };
        shell.open_screen_with(ONLINE, &words.join(" "));
    }
}

//! The name of a set of rules, as replays and leaderboards have it.

use serde::{Deserialize, Serialize};

use crate::format::Format;
use crate::rules::{Mode, Rules};

/// A mode and a format, each with a version of its own. Scores under one ruleset can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruleset {
    /// The mode.
    pub mode: Mode,
    /// The version of its rules and physics.
    pub version: u16,
    /// The format.
    pub format: Format,
    /// The version of that.
    pub format_version: u16,
}

impl Ruleset {
    /// That of new games.
    pub const fn present(mode: Mode, format: Format) -> Self {
        mode.rules().in_format(format).ruleset()
    }

    /// That of endless games under one version of a mode.
    pub const fn endless(mode: Mode, version: u16) -> Self {
        Self { mode, version, format: Format::Endless, format_version: Format::Endless.version() }
    }

    /// The rules themselves, if this release has them.
    pub fn rules(self) -> Option<Rules> {
        Some(self.mode.rules().in_format(self.format)).filter(|rules| rules.ruleset() == self)
    }
}

impl Rules {
    /// The ruleset that these claim to be.
    pub const fn ruleset(&self) -> Ruleset {
        let Self { mode, version, format, format_version, .. } = *self;
        Ruleset { mode, version, format, format_version }
    }

    /// Whether they differ from that, so that no replay could name them.
    pub(crate) fn are_edited(&self) -> bool {
        self.ruleset().rules() != Some(*self)
    }
}

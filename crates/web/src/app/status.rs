//! What the screens know of the game.

use melonforge_api::PerMode;
use melonforge_forge::Harvest;
use melonforge_game::{Mode, Tier};
use melonforge_saves::{Saves, Tiers};

use super::{Phase, Session, Viewing};

/// What the screens show of the game. The board reads the [`Session`] itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub phase: Phase,
    pub mode: Mode,
    pub score: u32,
    pub coins: u32,
    pub drops: u32,
    pub next: Tier,
    pub bests: PerMode,
    /// The tiers that the player knows in this mode, and those of them first made in this game.
    pub found: Tiers,
    pub just_found: Tiers,
    /// Whether the score can count as a best one.
    pub legal: bool,
    /// The date, if this is a daily challenge.
    pub day: Option<u32>,
    pub viewing: Option<Viewing>,
    /// How many materials have dropped, if this game earns loot.
    pub pouch: Option<u32>,
    /// Whether this game took the place of another, which can still be brought back.
    pub can_undo: bool,
}

impl Status {
    pub(super) fn of(session: &Session, saves: &Saves) -> Self {
        let game = &session.game;
        Self {
            phase: session.phase(),
            mode: game.rules().mode,
            score: game.score(),
            coins: game.coins(),
            next: game.next(),
            drops: game.drops(),
            bests: saves.best(),
            found: saves.found(game.rules().mode),
            just_found: session.just_found,
            legal: game.is_legal(),
            day: game.origin().day(),
            viewing: session.viewing(),
            pouch: session.is_earning().then(|| Harvest::of(game).drops()),
            can_undo: session.is_in_progress() && saves.game.can_undo(),
        }
    }

    pub fn best(self) -> u32 {
        self.bests.of(self.mode)
    }
}

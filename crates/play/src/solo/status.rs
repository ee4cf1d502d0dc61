//! What the screens show of the player's game.

use melonforge_api::PerMode;
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Format, Mode, Tier};

use super::{Phase, Solo};
use crate::resume::percent;
use crate::saves::{Saves, Tiers};

/// What the screens show of the game. A painter reads the board itself.
#[derive(Clone, Copy, PartialEq)]
pub struct Status {
    pub phase: Phase,
    pub mode: Mode,
    pub format: Format,
    /// Of a sprint's countdown, or 0.
    pub count: u32,
    /// The whole seconds played.
    pub seconds: u32,
    pub score: u32,
    pub coins: u32,
    pub drops: u32,
    pub next: Tier,
    /// In its format.
    pub bests: PerMode,
    /// The tiers that the player knows in this mode, and those of them first made in this game.
    pub found: Tiers,
    pub just_found: Tiers,
    /// Whether the score can count as a best one.
    pub legal: bool,
    pub is_earning: bool,
    /// The date, if this is a daily challenge.
    pub day: Option<u32>,
    /// Whether this game took the place of another, which can still be brought back.
    pub can_undo: bool,
    /// Whether another tab has a game in progress.
    pub is_elsewhere: bool,
    /// How far a stored game has been brought back, in percent, until it is there.
    pub resuming: Option<u32>,
}

impl Solo {
    pub fn status(&self, saves: &Saves) -> Status {
        let game = self.game();
        let other_tabs_score = self.elsewhere.filter(|_| self.phase == Phase::Elsewhere);
        Status {
            phase: self.phase,
            mode: game.rules().mode,
            format: game.rules().format,
            count: if self.phase == Phase::Playing { self.session.count() } else { 0 },
            seconds: game.tick() / TICKS_PER_SECOND,
            score: other_tabs_score.unwrap_or(game.score()),
            coins: game.coins(),
            next: game.next(),
            drops: game.drops(),
            bests: saves.best(game.rules().format),
            found: saves.found(game.rules().mode),
            just_found: self.just_found,
            legal: game.is_legal(),
            is_earning: self.is_earning(),
            day: game.origin().day(),
            can_undo: self.is_in_progress() && saves.game.can_undo(),
            is_elsewhere: self.elsewhere.is_some(),
            resuming: self.resuming.as_ref().map(|replay| percent(replay, game)),
        }
    }
}

impl Status {
    pub fn best(self) -> u32 {
        self.bests.of(self.mode)
    }
}

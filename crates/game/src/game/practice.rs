//! Taking a game over, to try things out on it.

use super::Game;
use crate::event::Ending;
use crate::format::Format;
use crate::rules::Rules;

impl Game {
    /// A copy that goes on alone and at leisure with the same fruit, as an endless game with no limits.
    /// Its stones stay, and so does a loss. It is not [legal](Self::is_legal), so it has no replay.
    pub fn for_practice(&self) -> Self {
        let mut game = self.clone();
        game.rules = Rules {
            format: Format::Endless,
            format_version: Format::Endless.version(),
            idle_after: self.rules.mode.rules().idle_after,
            longest_hold: None,
            max_drops: u32::MAX,
            max_ticks: u32::MAX,
            ..self.rules
        };
        game.ending = self.ending.filter(|&ending| ending == Ending::Lost);
        // A fruit that dropped by itself must come to rest before the game waits.
        game.active_at = self.active_at.max(self.last_drop.0);
        game.is_legal = false;
        game
    }
}

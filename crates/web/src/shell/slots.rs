//! The places in the game's own screens where features put their buttons and lines.

use leptos::prelude::*;

use super::{Shell, view_of};

#[derive(Clone, Copy, PartialEq)]
pub enum Slot {
    /// The start screen's top corner.
    StartCorner,
    /// Under the game's name, where it takes the tagline's place.
    StartHeader,
    /// Under GAME START: the daily challenge, ways to play with others, and then the rest.
    StartDaily,
    StartTogether,
    StartExtras,
    StartToolbar,
    GameToolbar,
    /// Over the player's own board.
    OverBoard,
    /// In the margins beside it, on a wide screen.
    BesideBoard,
    /// Under the pause card's buttons.
    PauseCard,
    /// Under the game-over card's score.
    CardStory,
    /// The game-over card's row of small buttons.
    CardTiles,
    /// The game-over card's lines about what came of the game. Each has the class `card-line`,
    /// and `short-line` if it may share a row.
    CardLines,
    /// The same on the card of an online match.
    MatchCardLines,
    /// Beside GAME START on a group's start screen.
    GroupStart,
    /// Under the nickname in the settings.
    Settings,
    /// Wherever the player may want to change their nickname. The field has the class `nickname`.
    Nickname,
}

impl Shell {
    pub fn add_to_slot(self, slot: Slot, view: impl Fn() -> AnyView + Send + Sync + 'static) {
        self.added.write().slots.push((slot, view_of(view)));
    }

    pub fn slot(self, wanted: Slot) -> Vec<AnyView> {
        let slots = self.added.read().slots.clone();
        slots.iter().filter(|(slot, _)| *slot == wanted).map(|(_, view)| untrack(view)).collect()
    }
}

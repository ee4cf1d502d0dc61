//! The search player's advice to a person.

use super::Player;
use super::search::Search;
use crate::dice::Dice;
use crate::game::Game;

/// Where the `search` player would drop the held fruit, once the pile has all but settled. It is
/// always the same for one game, and owes nothing to what a [`View`](super::View) hides.
pub fn hint(game: &Game) -> f32 {
    let board = game.view().trial().settled();
    game.aim(Search::full(Dice::new(0, 1)).choose(board.view()))
}

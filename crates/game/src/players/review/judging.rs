//! What one drop cost, by the search player's judgement.

use super::Mark;
use crate::dice::Dice;
use crate::players::search::{Search, columns, try_drop};
use crate::players::{Player, Trial};

/// How many other places a first look tries.
const GLANCE_COLUMNS: u32 = 10;
/// Drops that are fewer px apart look like the same one.
const SAME_PLACE: f32 = 12.0;

/// A drop that may have been a mistake.
pub(super) struct Suspect {
    pub mark: Mark,
    /// How much better a board `mark.better` leaves.
    pub cost: f32,
    board: Trial,
}

impl Suspect {
    /// A cheap first look at the drop of `mark`, which was made on `board`.
    pub fn at_a_glance(mark: Mark, board: Trial) -> Self {
        let value_at = |x| try_drop(board.view(), x, &mut 0).value;
        let places = columns(board.view(), GLANCE_COLUMNS, &mut dice(mark));
        let played = value_at(mark.played);
        let cost = places.map(value_at).fold(played, melonforge_physics::max) - played;
        Self { mark, cost, board }
    }

    /// Finds the search player's own choice, and weighs that against the drop.
    pub fn search(&mut self) {
        let (view, mark) = (self.board.view(), self.mark);
        let better = self.board.aim(Search::full(dice(mark)).choose(view));
        let value_at = |x| Search::full(dice(mark)).judge(view, x);
        let is_elsewhere = (better - mark.played).abs() >= SAME_PLACE;
        self.cost = if is_elsewhere { value_at(better) - value_at(mark.played) } else { 0.0 };
        self.mark.better = better;
    }
}

fn dice(mark: Mark) -> Dice {
    Dice::new(mark.drop.into(), 1)
}

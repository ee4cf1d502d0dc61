//! What one drop cost, by the search player's judgement.

use melonforge_physics::{max, min};

use super::Mark;
use crate::board::TICKS_PER_SECOND;
use crate::dice::Dice;
use crate::players::search::{Search, columns, try_drop};
use crate::players::valuation::value;
use crate::players::{Player, Trial};

/// How many other places a first look tries.
const GLANCE_COLUMNS: u32 = 10;
/// Drops that are fewer px apart look like the same one.
const SAME_PLACE: f32 = 12.0;
/// Time for a slow roll to end, and for a drop that overflows the box to lose the game.
const AFTERMATH_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// A drop that may have been a mistake.
pub(super) struct Suspect {
    pub mark: Mark,
    /// How much better a board another drop would have left.
    pub cost: f32,
    board: Trial,
}

impl Suspect {
    /// A cheap first look at the drop of `mark`, which was made on `board`.
    pub fn at_a_glance(mark: Mark, board: Trial) -> Self {
        let value_at = |x| try_drop(board.view(), x, &mut 0).value;
        let places = columns(board.view(), GLANCE_COLUMNS, &mut dice(mark));
        let played = value_at(mark.played);
        let cost = places.map(value_at).fold(played, max) - played;
        Self { mark, cost, board }
    }

    /// The same drop beside the search player's own choice.
    pub fn searched(mut self) -> Self {
        let choice = Search::full(dice(self.mark)).choose(self.board.view());
        self.mark.better = self.board.aim(choice);
        self.cost = self.cost_beside_better();
        self
    }

    /// The choice must be better both with the next fruit to follow and left by itself. The first
    /// spares a drop that prepared the next, and the second one that only needed more time.
    fn cost_beside_better(&self) -> f32 {
        let Mark { played, better, .. } = self.mark;
        let [after_played, after_better] = [played, better].map(|x| self.aftermath(x));
        // There is nothing to learn from a drop in a game that was lost either way.
        if (better - played).abs() < SAME_PLACE || after_better.view().is_over() {
            return 0.0;
        }
        let followed = |x| Search::full(dice(self.mark)).judge(self.board.view(), x);
        let left_alone = value(after_better.view()) - value(after_played.view());
        min(followed(better) - followed(played), left_alone)
    }

    fn aftermath(&self, x: f32) -> Trial {
        let mut trial = self.board.clone();
        trial.drop_at(x);
        trial.run(AFTERMATH_TICKS);
        trial
    }
}

fn dice(mark: Mark) -> Dice {
    Dice::new(mark.drop.into(), 1)
}

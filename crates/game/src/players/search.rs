//! The player that tries drops out: the held fruit in many columns, and after the best of those the next one.

use super::simple::share;
use super::valuation::value;
use super::{Player, Trial, View};
use crate::board::{INSIDE, WIDTH};
use crate::dice::Dice;

/// How long a tried drop is followed: time to land and for most chains to end. It is also the drop
/// interval of `Policy::Search`, whose second trials therefore come true to the bit.
const TRIAL_TICKS: u32 = 60;
/// Trials whose values differ by less have most likely left the same board.
const SAME_VALUE: f32 = 0.3;

pub(super) struct Search {
    /// How many places the held fruit is tried in.
    pub columns: u32,
    /// How many of the best are followed by the next fruit, and in how many places that is tried.
    pub followed: usize,
    pub next_columns: u32,
    /// No more are followed once the trials have taken this much [work](crate::Game::work). A clock
    /// would make its choices differ between machines.
    pub most_work: u64,
    /// Shifts the columns a little for each drop.
    pub dice: Dice,
    /// Where the last choice meant this fruit to go. A lucky bounce may need that very place.
    pub plan: Option<f32>,
}

impl Search {
    pub fn full(dice: Dice) -> Self {
        Self { columns: 40, followed: 12, next_columns: 18, most_work: 5_000_000, dice, plan: None }
    }

    /// How good a drop at `x` is, with the best that the next fruit can do after it.
    pub fn judge(&mut self, view: View, x: f32) -> f32 {
        let first = try_drop(view, x, &mut 0);
        first.value_with(self.best_after(&first, &mut 0).as_ref())
    }

    fn best_after(&mut self, first: &Tried, work: &mut u64) -> Option<Tried> {
        let view = first.trial.view();
        let places = columns(view, self.next_columns, &mut self.dice);
        places.map(|x| try_drop(view, x, work)).max_by(|a, b| a.value.total_cmp(&b.value))
    }
}

pub(super) struct Tried {
    x: f32,
    pub value: f32,
    trial: Trial,
}

impl Tried {
    /// The second drop is only a plan, so what the first achieves by itself counts too.
    fn value_with(&self, second: Option<&Self>) -> f32 {
        second.unwrap_or(self).value + 0.25 * self.value
    }
}

impl Player for Search {
    fn choose(&mut self, view: View) -> f32 {
        let mut work = 0;
        let places = columns(view, self.columns, &mut self.dice).chain(self.plan.take());
        let mut first: Vec<_> = places.map(|x| try_drop(view, x, &mut work)).collect();
        first.sort_by(|a, b| b.value.total_cmp(&a.value));
        first.dedup_by(|worse, better| better.value - worse.value < SAME_VALUE);
        let mut best = (f32::NEG_INFINITY, first.first().map_or(WIDTH / 2.0, |tried| tried.x));
        for tried in first.iter().take(self.followed) {
            if work > self.most_work {
                break;
            }
            let second = self.best_after(tried, &mut work);
            let value = tried.value_with(second.as_ref());
            if value > best.0 {
                (best, self.plan) = ((value, tried.x), second.map(|it| it.x));
            }
        }
        best.1
    }
}

/// Evenly spaced places for the held fruit, if it is known, from wall to wall. All but those at the
/// walls are moved by up to half their spacing.
pub(super) fn columns(
    view: View,
    count: u32,
    dice: &mut Dice,
) -> impl Iterator<Item = f32> + use<> {
    let shift = share(dice) - 0.5;
    view.held().into_iter().flat_map(move |held| {
        let (left, right) = (INSIDE.left + held.radius(), INSIDE.right - held.radius());
        (0..count).map(move |column| {
            let shift = if column == 0 || column == count - 1 { 0.0 } else { shift };
            left + (right - left) * (column as f32 + shift) / (count - 1) as f32
        })
    })
}

pub(super) fn try_drop(view: View, x: f32, work: &mut u64) -> Tried {
    let mut trial = view.trial();
    let before = trial.work();
    trial.drop_at(x);
    trial.run(TRIAL_TICKS);
    *work += trial.work() - before;
    Tried { x, value: value(trial.view()), trial }
}

//! The player that tries drops out: the held fruit in many columns, and after the best of those the next one.

use super::simple::share;
use super::valuation::value;
use super::{Player, Trial, View};
use crate::board::{INSIDE, WIDTH};
use crate::dice::Dice;

/// How long a tried drop is followed: time to land and for most chains to end.
const TRIAL_TICKS: u32 = 75;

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
}

impl Search {
    pub fn full(dice: Dice) -> Self {
        Self { columns: 32, followed: 8, next_columns: 16, most_work: 8_000_000, dice }
    }
}

struct Tried {
    x: f32,
    value: f32,
    trial: Trial,
}

impl Player for Search {
    fn choose(&mut self, view: View) -> f32 {
        let (mut work, shift) = (0, share(&mut self.dice) - 0.5);
        let mut first = try_columns(view, self.columns, shift, &mut work);
        first.sort_by(|a, b| b.value.total_cmp(&a.value));
        let mut best = (f32::NEG_INFINITY, first.first().map_or(WIDTH / 2.0, |tried| tried.x));
        for tried in first.iter().take(self.followed) {
            if work > self.most_work {
                break;
            }
            let second = try_columns(tried.trial.view(), self.next_columns, 0.0, &mut work);
            let after = second.iter().map(|it| it.value).max_by(f32::total_cmp);
            // The second drop is only a plan, so what the first achieves by itself counts too.
            let value = after.unwrap_or(tried.value) + 0.25 * tried.value;
            if value > best.0 {
                best = (value, tried.x);
            }
        }
        best.1
    }
}

/// Drops the held fruit in evenly spaced places from wall to wall. All but those at the walls are moved
/// by `shift` of their spacing.
fn try_columns(view: View, columns: u32, shift: f32, work: &mut u64) -> Vec<Tried> {
    let Some(held) = view.held() else { return Vec::new() };
    let (left, right) = (INSIDE.left + held.radius(), INSIDE.right - held.radius());
    let try_column = |column| {
        let shift = if column == 0 || column == columns - 1 { 0.0 } else { shift };
        let x = left + (right - left) * (column as f32 + shift) / (columns - 1) as f32;
        let mut trial = view.trial();
        let before = trial.work();
        trial.drop_at(x);
        trial.run(TRIAL_TICKS);
        *work += trial.work() - before;
        Tried { x, value: value(trial.view()), trial }
    };
    (0..columns).map(try_column).collect()
}

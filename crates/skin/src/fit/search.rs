//! Finds good places for circles. Polishing alone cannot take a circle from one limb to another,
//! so this makes a random change, polishes, and keeps what does better.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::greedy;
use super::polish::{Climb, next_price, polish};
use super::target::{Coverage, Target};
use crate::accuracy::MAX_SPILL;
use crate::disc::Disc;

/// The price of spill is reviewed between rounds. Fifteen times the trials add under 0.001 of IoU.
const ROUNDS: usize = 14;
const TRIALS_PER_ROUND: usize = 20;
/// A new circle is the best of this many inscribed ones.
const CANDIDATES: usize = 16;
/// The share of the outline that a circle must add, to be worth what it costs the physics.
const CIRCLE_COST: f32 = 0.0007;

const FIRST: Climb = Climb { steps: 120, strides: [1.5, 0.05] };
const SETTLE: Climb = Climb { steps: 36, strides: [0.5, 0.1] };
const TRIAL: Climb = Climb { steps: 40, strides: [1.8, 0.1] };

pub(super) struct Layout {
    pub discs: Vec<Disc>,
    /// What a cell of spill costs, in cells of cover. It rises until the spill is at its limit.
    pub price: f32,
}

struct Search<'a> {
    target: &'a Target,
    most: usize,
    dice: Pcg32,
}

/// The same outline always gives the same circles.
pub(super) fn best(target: &Target, most: usize) -> Layout {
    let mut layout = Layout { discs: greedy::cover(target, most), price: 2.0 };
    let mut search = Search { target, most, dice: Pcg32::new(1, 1) };
    if !layout.discs.is_empty() {
        polish(&target.mask, &mut layout.discs, layout.price, FIRST);
        (0..ROUNDS).for_each(|_| search.round(&mut layout));
    }
    layout
}

impl Search<'_> {
    fn round(&mut self, Layout { discs, price }: &mut Layout) {
        let target = self.target;
        *price = next_price(*price, target.coverage(discs).spill, MAX_SPILL * 0.95);
        let score = |discs: &[Disc]| {
            let Coverage { inside, spill } = target.coverage(discs);
            inside - *price * spill - CIRCLE_COST * discs.len() as f32
        };
        polish(&target.mask, discs, *price, SETTLE);
        let mut best = score(discs);
        for _ in 0..TRIALS_PER_ROUND {
            let mut trial = discs.clone();
            self.change(&mut trial);
            polish(&target.mask, &mut trial, *price, TRIAL);
            let score = score(&trial);
            if score > best && !trial.is_empty() {
                (best, *discs) = (score, trial);
            }
        }
    }

    fn change(&mut self, discs: &mut Vec<Disc>) {
        match self.roll(8) {
            0 => _ = discs.swap_remove(self.weak_disc(discs)),
            1 | 2 => self.redo_a_patch(discs),
            3..=5 if discs.len() < self.most => discs.extend(self.new_disc(discs)),
            _ => {
                // Chosen before the removal, or it would only put the same circle back.
                let new = self.new_disc(discs);
                discs.swap_remove(self.weak_disc(discs));
                discs.extend(new);
            }
        }
    }

    /// Takes out a few circles that are near each other, and covers afresh.
    fn redo_a_patch(&mut self, discs: &mut Vec<Disc>) {
        let (count, centre) = (discs.len(), discs[self.roll(discs.len())]);
        discs.sort_by_key(|disc| disc.distance_squared(centre.x, centre.y) as u32);
        let taken = count.min(2 + self.roll(3));
        discs.drain(..taken);
        (0..taken).for_each(|_| discs.extend(self.new_disc(discs)));
    }

    fn new_disc(&mut self, discs: &[Disc]) -> Option<Disc> {
        let inscribed = &self.target.inscribed;
        let candidates = [(); CANDIDATES].map(|()| inscribed[self.roll(inscribed.len())]);
        greedy::most_useful(self.target, discs, candidates.into_iter())
    }

    /// Of a few circles, the one that would be missed least.
    fn weak_disc(&mut self, discs: &[Disc]) -> usize {
        let picks = [(); 3].map(|()| self.roll(discs.len()));
        let missed = |&index: &usize| {
            let mut others = discs.to_vec();
            let disc = others.swap_remove(index);
            others.retain(|other| other.overlaps(disc));
            self.target.uncovered(&others).count_under(disc)
        };
        picks.into_iter().min_by_key(missed).unwrap_or(0)
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice.next_u32() as usize % sides
    }
}

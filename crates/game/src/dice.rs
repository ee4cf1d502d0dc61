//! Seeded chance.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Whole numbers from PCG32's raw output, which its published algorithm fixes. A library's own
/// sampling may change between versions, and would change every game with it.
#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    /// Dice on different streams are unrelated, even with the same seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }

    /// A place in `weights`, each as likely as its weight. `None` if they add up to nothing.
    pub fn weighted(&mut self, weights: &[u32]) -> Option<usize> {
        let (roll, mut passed) = (self.roll(weights.iter().sum()), 0);
        weights.iter().position(|weight| {
            passed += weight;
            roll < passed
        })
    }
}

//! The seeded queue of fruit to drop.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::tier::Tier;

/// Whole numbers from PCG32's raw output, which its published algorithm fixes. A library's own
/// sampling may change between versions, and would change every game with it.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg32);

impl Dice {
    /// Dice on different streams are unrelated, even with the same seed.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number from 0 to `sides - 1`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(sides)) >> 32) as u32
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Spawner {
    dice: Dice,
    weights: [u32; 5],
    pub held: Tier,
    pub next: Tier,
}

impl Spawner {
    pub fn new(seed: u64, weights: [u32; 5]) -> Self {
        let mut dice = Dice::new(seed, 0);
        let (held, next) = (pick(&mut dice, weights), pick(&mut dice, weights));
        Self { dice, weights, held, next }
    }

    /// Hands over the held fruit and moves the queue up.
    pub fn take(&mut self) -> Tier {
        let taken = self.held;
        (self.held, self.next) = (self.next, pick(&mut self.dice, self.weights));
        taken
    }
}

fn pick(dice: &mut Dice, weights: [u32; 5]) -> Tier {
    let roll = dice.roll(weights.iter().sum());
    let mut passed = 0;
    let picked = Tier::all().zip(weights).find(|(_, weight)| {
        passed += weight;
        roll < passed
    });
    picked.map_or(Tier::SMALLEST, |(tier, _)| tier)
}

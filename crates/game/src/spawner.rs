//! The seeded queue of fruit to drop.

use crate::dice::Dice;
use crate::tier::Tier;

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

    /// The same two fruit, followed by others that owe nothing to the seed.
    pub fn without_its_future(&self) -> Self {
        Self { dice: Dice::new(0, 0), ..*self }
    }

    /// Hands over the held fruit and moves the queue up.
    pub fn take(&mut self) -> Tier {
        let taken = self.held;
        (self.held, self.next) = (self.next, pick(&mut self.dice, self.weights));
        taken
    }
}

fn pick(dice: &mut Dice, weights: [u32; 5]) -> Tier {
    dice.weighted(&weights).map_or(Tier::SMALLEST, |place| Tier::ALL[place])
}

//! What the rules know about a fruit. Its motion is in its physics body.

use crate::tier::Tier;

/// Names a fruit for as long as it exists. Later fruit has a greater id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FruitId(pub(crate) u32);

impl FruitId {
    /// How many fruit this game made before this one.
    pub fn number(self) -> u32 {
        self.0
    }
}

/// A fruit on the board, or a stone.
#[derive(Clone, Copy, Debug)]
pub struct Fruit {
    /// Which one it is.
    pub id: FruitId,
    /// Its size.
    pub tier: Tier,
    /// A stone merges with nothing. Its tier is only its size.
    pub is_stone: bool,
    /// Whether it has touched the floor or another fruit.
    pub landed: bool,
    /// Its danger timer, in ticks.
    pub danger: u32,
    /// The tick at which the player dropped it, unless it came about another way.
    pub(crate) dropped_at: Option<u32>,
    /// The tick of the merge that made it, and that merge's place in its chain. Both are 0 if none did.
    pub(crate) chain: (u32, u32),
}

impl Fruit {
    pub(crate) fn new(id: FruitId, tier: Tier) -> Self {
        Self {
            id,
            tier,
            is_stone: false,
            landed: false,
            danger: 0,
            dropped_at: None,
            chain: (0, 0),
        }
    }

    /// The tier that it merges with.
    pub fn kind(&self) -> Option<Tier> {
        (!self.is_stone).then_some(self.tier)
    }
}

//! What a game reports. Drawing and sound react to these and change no rule.

use melonforge_physics::Vec2;

use crate::fruit::FruitId;
use crate::tier::Tier;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The pile reached the line. A coin can undo this one.
    Lost,
    /// The last drop that the rules allow was made.
    DropLimit,
    /// The last tick that the rules allow has run.
    TimeLimit,
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The held fruit was released.
    Dropped {
        /// The fruit, now falling.
        fruit: FruitId,
        /// Its size.
        tier: Tier,
    },
    /// A fruit hit something hard enough to bounce.
    Impact {
        /// One fruit.
        fruit: FruitId,
        /// The other, unless it was a wall or the floor.
        other: Option<FruitId>,
        /// The unit vector from `fruit` towards what it hit.
        normal: Vec2,
        /// How fast they were closing, in px/s.
        speed: f32,
    },
    /// Two fruit became one.
    Merged {
        /// The new fruit.
        fruit: FruitId,
        /// Its size.
        tier: Tier,
        /// Where it appeared.
        position: Vec2,
        /// What was added to the score.
        points: u32,
    },
    /// Two of the largest fruit vanished.
    Cleared {
        /// The point between them.
        position: Vec2,
        /// What was added to the score.
        points: u32,
    },
    /// The player got a revive coin.
    CoinEarned,
    /// The game is over.
    Ended(Ending),
    /// A revive took a fruit away.
    Removed {
        /// Its size.
        tier: Tier,
        /// Where it was.
        position: Vec2,
    },
    /// A coin was spent and play goes on.
    Revived,
    /// A merge sent stones to the other board.
    StonesSent {
        /// How many.
        count: u32,
        /// Where the merge was.
        position: Vec2,
    },
    /// Stones from the other board began to wait above the box.
    StonesArrived {
        /// How many.
        count: u32,
    },
    /// A merge cancelled waiting stones.
    StonesCancelled {
        /// How many.
        count: u32,
    },
    /// A waiting stone began to fall.
    StoneFell,
    /// A stone beside a merge is gone.
    StoneCrumbled {
        /// Where it was.
        position: Vec2,
    },
}

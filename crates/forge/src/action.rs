//! What a player can ask for. Each struct is also the body of a request.

use crate::item::{ItemId, Kind};

/// One request. As JSON it is its body alone.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub enum Action {
    /// Pays to reveal an item's affixes.
    Identify(OneItem),
    /// Pays for one more level of enhancement.
    Enhance(Enhance),
    /// Locks or unlocks.
    Lock(Lock),
    /// Breaks items up for materials.
    Salvage(Salvage),
    /// Puts an item on, in place of any that it cannot be worn with.
    Wear(OneItem),
    /// Takes an item off.
    TakeOff(OneItem),
    /// Makes one item of three.
    Fuse(Fuse),
    /// Makes every fusion on one page that the materials allow.
    FuseAll(FuseAll),
    /// Takes in the loot that waits, as far as there is room.
    Collect,
    /// Fights a stage's monster.
    Fight(Challenge),
    /// Takes the loot that has built up over time.
    Claim,
}

data! {
    /// Names an item.
    pub struct OneItem {
        /// Its `id`.
        #[cfg_attr(feature = "openapi", schema(value_type = u32))]
        pub item: ItemId,
    }

    /// An item to enhance.
    pub struct Enhance {
        /// Its `id`.
        #[cfg_attr(feature = "openapi", schema(value_type = u32))]
        pub item: ItemId,
        /// The level whose price was shown. If it is given and is not the next, nothing happens.
        pub to: Option<u8>,
    }

    /// An item to lock or unlock.
    pub struct Lock {
        /// Its `id`.
        #[cfg_attr(feature = "openapi", schema(value_type = u32))]
        pub item: ItemId,
        /// What it is to be.
        pub locked: bool,
    }

    /// Items to break up: all of them or none.
    pub struct Salvage {
        /// Their ids.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
        pub items: Vec<ItemId>,
        /// The warehouse's when they were previewed. If it is given and has changed, nothing happens.
        pub revision: Option<u64>,
    }

    /// A fusion as it was previewed.
    pub struct Fuse {
        /// The ids of their group's three oldest eligible items, in any order.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>, min_items = 3, max_items = 3))]
        pub items: [ItemId; 3],
        /// The sum of their enhancement as it was shown. If it is given and has changed, nothing happens.
        pub enhancement: Option<u32>,
    }

    /// A fuse-all as it was previewed.
    pub struct FuseAll {
        /// The warehouse's at the time.
        pub revision: u64,
        /// Equipment, unless it is given.
        #[serde(default)]
        pub kind: Kind,
    }

    /// A stage to fight.
    pub struct Challenge {
        /// From 1 to one past the best that has been cleared.
        pub stage: u32,
    }
}

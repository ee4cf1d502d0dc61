//! Every number of the forge, as one value that a server can send to a page.

mod lookups;
mod stages;
mod standard;
mod templates;

use crate::item::{Bonus, Quality, Slot, Stat};
use crate::materials::Materials;
use crate::stats::Stats;

data! {
    /// The forge's curves, prices, items and stages.
    pub struct Tables {
        /// What base stats are multiplied by at each number of stars.
        pub star_mul: Vec<f64>,
        /// The price of fusing three common pieces of equipment of ★0, of ★1, and so on.
        pub fuse_cost: Vec<Materials>,
        /// The same for manuals.
        pub manual_fuse_cost: Vec<Materials>,
        /// What those prices and the enhancement prices are multiplied by. The result is rounded.
        pub fuse_quality_mul: ByQuality<f64>,
        /// What is added to base stats at each level of enhancement, from +0.
        pub enhance_percent: Vec<u32>,
        /// The price of enhancing a common piece of equipment from +0, from +1, and so on.
        pub enhance_cost: Vec<Materials>,
        /// The same for manuals.
        pub manual_enhance_cost: Vec<Materials>,
        /// The price of identifying. An item whose price is 0 drops identified.
        pub identify_gold: ByQuality<u64>,
        /// What a common ★0 piece of equipment is salvaged for.
        pub salvage_yield: Materials,
        /// The same for a manual.
        pub manual_salvage_yield: Materials,
        /// What that is multiplied by for the quality.
        pub salvage_quality_mul: ByQuality<f64>,
        /// And for each number of stars.
        pub salvage_star_mul: Vec<f64>,
        /// The share of an item's enhancement prices that salvaging gives back.
        pub salvage_refund: f64,
        /// What a template's stats and the affixes are multiplied by when an item is made.
        pub stat_quality_mul: ByQuality<f64>,
        /// The share that each level past the first adds to those that are not percentages.
        pub level_gain: f64,
        /// How many affixes an item has.
        pub affix_count: ByQuality<u64>,
        /// What they are drawn from.
        pub affixes: Vec<AffixRange>,
        /// The kinds of item.
        pub templates: Vec<Template>,
        /// The bonuses for wearing several of a family.
        pub sets: Vec<Set>,
        /// How many items the warehouse holds.
        pub capacity: u32,
        /// What a new player can pay with.
        pub starting_materials: Materials,
        /// What a new player owns.
        pub starting_items: Vec<Gift>,
        /// The hero with nothing on.
        pub bare_hero: Stats,
        /// In order, from stage 1.
        pub stages: Vec<Stage>,
        /// The longest that idle loot builds up.
        pub idle_minutes: u32,
        /// How long an idle hero takes to find an item.
        pub minutes_per_find: u32,
        /// How many finds in a hundred are manuals.
        pub manual_percent: u32,
        /// A boss's item has the best quality of this many rolls.
        pub boss_rolls: u32,
        /// How much of its material each tier of fruit drops.
        pub fruit_amounts: Vec<u64>,
        /// The items that a fruit game earns, from the lowest score up.
        pub prizes: Vec<Prize>,
    }

    /// A kind of item.
    pub struct Template {
        /// It also names its picture.
        pub id: String,
        /// Where it is worn.
        pub slot: Slot,
        /// The `id` of its set.
        pub set: Option<String>,
        /// The first stage at which it drops.
        pub from_stage: u32,
        /// The qualities that it drops in.
        pub qualities: Vec<Quality>,
        /// Those of a common one at level 1.
        pub stats: Vec<Bonus>,
    }

    /// Equipment that is better together.
    pub struct Set {
        /// What templates call it.
        pub id: String,
        /// Each holds while that many pieces are worn.
        pub steps: Vec<SetStep>,
    }

    /// One bonus of a set.
    #[allow(missing_docs)]
    pub struct SetStep {
        pub pieces: u32,
        pub bonus: Bonus,
    }

    /// The values that an affix has on a common item at level 1.
    #[allow(missing_docs)]
    pub struct AffixRange {
        pub stat: Stat,
        pub least: u32,
        pub most: u32,
    }

    /// Like items that a new player has.
    #[allow(missing_docs)]
    pub struct Gift {
        pub template: String,
        pub quality: Quality,
        pub count: u32,
        pub worn: bool,
    }

    /// One fight of the adventure.
    pub struct Stage {
        /// It names the scenery, and the backdrop that its boss unlocks.
        pub region: String,
        /// Who is fought.
        pub monster: String,
        /// Whether it is its region's last.
        pub boss: bool,
        /// The monster's.
        pub stats: Stats,
        /// What the first win pays, beside one item.
        pub bounty: Materials,
        /// What an idle hour yields while this is the best stage.
        pub hourly: Materials,
        /// The weights of the qualities, for all that drops while it is.
        pub chances: ByQuality<u64>,
    }

    /// The items for a range of scores.
    pub struct Prize {
        /// The lowest score that earns it.
        pub score: u32,
        /// How many. The first is always equipment.
        pub items: u32,
        /// Each has the best quality of this many rolls.
        pub rolls: u32,
    }
}

/// A value for each quality.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[allow(missing_docs)]
pub struct ByQuality<T> {
    pub common: T,
    pub fine: T,
    pub rare: T,
    pub epic: T,
    pub legend: T,
}

impl<T: Copy> ByQuality<T> {
    /// The value for one.
    pub fn of(&self, quality: Quality) -> T {
        [self.common, self.fine, self.rare, self.epic, self.legend][quality as usize]
    }
}

impl<T> From<[T; 5]> for ByQuality<T> {
    fn from([common, fine, rare, epic, legend]: [T; 5]) -> Self {
        Self { common, fine, rare, epic, legend }
    }
}

//! What fruit games and monsters drop.

use melonforge_game::{Dice, Game, Tier};

use crate::item::{Bonus, Item, Kind, Origin, Quality};
use crate::materials::{Material, Materials};
use crate::tables::{Tables, Template};

data! {
    /// What was won.
    #[derive(Default)]
    pub struct Loot {
        /// They have been added to the warehouse's.
        pub materials: Materials,
        /// Each is in the warehouse, or waits for room there.
        pub items: Vec<Item>,
    }

    /// All of a finished fruit game that its loot depends on.
    #[derive(Copy)]
    pub struct GameTally {
        /// Its points.
        pub score: u32,
        /// How many fruit of each tier it made.
        #[cfg_attr(feature = "openapi", schema(value_type = Vec<u32>))]
        pub merged: [u32; Tier::COUNT],
    }
}

/// What a fruit of this size drops as it is made, if it is a large one.
pub fn material_of(tier: Tier) -> Option<Material> {
    use Material::*;
    [Gold, Iron, Stone, Paper, Iron, Gold].get(tier.index().checked_sub(5)?).copied()
}

impl GameTally {
    /// Counts a game as it stands.
    pub fn of(game: &Game) -> Self {
        Self { score: game.score(), merged: game.merged() }
    }

    /// How many of its fruit dropped something.
    pub fn drops(self) -> u32 {
        let large = Tier::all().filter(|&tier| material_of(tier).is_some());
        large.map(|tier| self.merged[tier.index()]).sum()
    }

    /// What they dropped.
    pub fn materials(self, tables: &Tables) -> Materials {
        Materials::from_fn(|material| {
            let amounts = Tier::all().zip(&tables.fruit_amounts);
            let dropping = amounts.filter(|(tier, _)| material_of(*tier) == Some(material));
            dropping.map(|(tier, amount)| amount * u64::from(self.merged[tier.index()])).sum()
        })
    }
}

/// Where and how luckily items are found.
pub(crate) struct Find {
    pub level: u32,
    /// The quality is the best of this many rolls.
    pub rolls: u32,
    pub origin: Origin,
    pub kind: Option<Kind>,
}

impl Tables {
    /// A random item with no id or affixes, unless nothing at all drops at this level.
    pub(crate) fn draw(&self, find: &Find, dice: &mut Dice) -> Option<Item> {
        let weights =
            Quality::ALL.map(|it| self.stage(find.level).map_or(0, |at| at.chances.of(it) as u32));
        let best = (0..find.rolls).filter_map(|_| dice.weighted(&weights)).max().unwrap_or(0);
        let by_chance =
            if dice.roll(100) < self.manual_percent { Kind::Manual } else { Kind::Equipment };
        let kind = find.kind.unwrap_or(by_chance);
        // A quality that nothing has yet falls to the next that something has.
        Quality::ALL[..=best].iter().rev().find_map(|&quality| {
            let drops = |it: &&Template| {
                it.slot.kind() == kind
                    && it.from_stage <= find.level
                    && it.qualities.contains(&quality)
            };
            let pool: Vec<_> = self.templates.iter().filter(drops).collect();
            let template = pool.get(dice.roll(pool.len() as u32) as usize)?;
            Some(self.blank(&template.id, quality, find.level, find.origin.clone()))
        })
    }

    /// Rolls an item's affixes, no two of one stat.
    pub(crate) fn roll_affixes(&self, item: &Item, dice: &mut Dice) -> Vec<Bonus> {
        let mut pool: Vec<_> = self.affixes.iter().collect();
        let count = (self.affix_count.of(item.quality) as usize).min(pool.len());
        let roll = |_| {
            let range = pool.swap_remove(dice.roll(pool.len() as u32) as usize);
            let value = range.least + dice.roll(range.most - range.least + 1);
            self.scaled(Bonus { stat: range.stat, value }, item.quality, item.level)
        };
        let mut affixes: Vec<_> = (0..count).map(roll).collect();
        affixes.sort_by_key(|affix| affix.stat);
        affixes
    }
}

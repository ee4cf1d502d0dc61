//! What the hero's gear adds up to.

use crate::item::{Bonus, Item, ItemId, Slot, Stat};
use crate::stats::{Stats, WHOLE};
use crate::stock::Stock;
use crate::tables::{Set, Tables};

impl Tables {
    /// One of an item's base stats with its enhancement and stars. The card and the fight both use this.
    pub fn raised(&self, item: &Item, base: Bonus) -> Bonus {
        let percent = self.enhance_percent.get(usize::from(item.enhance)).copied().unwrap_or(0);
        let value = f64::from(base.value) * f64::from(100 + percent) * self.star_factor(item.star);
        Bonus { value: (value / 100.0).round() as u32, ..base }
    }

    /// All that an item gives when it is worn.
    pub fn bonuses(&self, item: &Item) -> Vec<Bonus> {
        let affixes = item.affixes.iter().filter(|_| item.identified).copied();
        item.base.iter().map(|&base| self.raised(item, base)).chain(affixes).collect()
    }

    /// The hero's stats in `gear`.
    pub fn hero_in(&self, gear: &[&Item]) -> Stats {
        let mut bonuses: Vec<_> = gear.iter().flat_map(|item| self.bonuses(item)).collect();
        bonuses.extend(self.bare_hero.listed());
        for set in &self.sets {
            let worn = self.pieces_of(set, gear);
            bonuses.extend(set.steps.iter().filter(|step| step.pieces <= worn).map(|it| it.bonus));
        }
        let total = |stat| {
            let of_stat = bonuses.iter().filter(|bonus| bonus.stat == stat);
            of_stat.fold(0u32, |sum, bonus| sum.saturating_add(bonus.value))
        };
        let with_share = |stat, share| {
            let (flat, whole) = (f64::from(total(stat)), f64::from(WHOLE));
            (flat * (whole + f64::from(total(share))) / whole).round() as u32
        };
        Stats {
            attack: with_share(Stat::Attack, Stat::AttackShare),
            defence: with_share(Stat::Defence, Stat::DefenceShare),
            health: with_share(Stat::Health, Stat::HealthShare),
            speed: with_share(Stat::Speed, Stat::SpeedShare),
            crit: total(Stat::Crit).min(WHOLE),
            fortune: total(Stat::Fortune),
        }
    }

    /// How many of `gear` belong to `set`.
    pub fn pieces_of(&self, set: &Set, gear: &[&Item]) -> u32 {
        gear.iter().filter(|item| self.set_of(&item.template) == Some(set)).count() as u32
    }

    /// `gear` once `item` is put on.
    fn gear_with<'a>(&self, mut gear: Vec<&'a Item>, item: &'a Item) -> Vec<&'a Item> {
        gear.retain(|worn| !self.clash(worn, item));
        gear.push(item);
        gear
    }

    /// Whether wearing one means taking the other off.
    pub(crate) fn clash(&self, a: &Item, b: &Item) -> bool {
        let slot = self.slot_of(&a.template);
        a.template == b.template || (slot != Slot::Manual && slot == self.slot_of(&b.template))
    }
}

impl Stock {
    /// The hero's stats as he stands.
    pub fn hero(&self, tables: &Tables) -> Stats {
        tables.hero_in(&self.worn().collect::<Vec<_>>())
    }

    /// The hero's stats if `item` were worn.
    pub fn hero_with(&self, tables: &Tables, item: &Item) -> Stats {
        tables.hero_in(&tables.gear_with(self.worn().collect(), item))
    }

    /// What to put on to be stronger, or else richer, found by trying each item once.
    pub fn upgrades(&self, tables: &Tables) -> Vec<ItemId> {
        let worth = |gear: &[&Item]| {
            let hero = tables.hero_in(gear);
            (hero.power(), hero.fortune)
        };
        let mut gear: Vec<_> = self.worn().collect();
        let mut best = worth(&gear);
        for item in &self.items {
            let tried = tables.gear_with(gear.clone(), item);
            let worth = worth(&tried);
            if worth > best {
                (gear, best) = (tried, worth);
            }
        }
        gear.iter().filter(|item| item.worn_by.is_none()).map(|item| item.id).collect()
    }

    /// The other item that is worn in `item`'s place.
    pub fn rival(&self, tables: &Tables, item: &Item) -> Option<&Item> {
        self.worn().find(|worn| worn.id != item.id && tables.clash(worn, item))
    }
}

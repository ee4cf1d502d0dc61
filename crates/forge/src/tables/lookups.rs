//! Reading the tables.

use super::{Set, Stage, Tables, Template};
use crate::item::{Bonus, Group, Item, Kind, Origin, Quality, Slot};
use crate::materials::Materials;

impl Tables {
    /// The one with this id.
    pub fn template(&self, id: &str) -> Option<&Template> {
        self.templates.iter().find(|template| template.id == id)
    }

    /// Where a template is worn.
    pub fn slot_of(&self, template: &str) -> Slot {
        self.template(template).map_or(Slot::Charm, |template| template.slot)
    }

    /// The page that a template is on.
    pub fn kind_of(&self, template: &str) -> Kind {
        self.slot_of(template).kind()
    }

    /// The set that a template belongs to.
    pub fn set_of(&self, template: &str) -> Option<&Set> {
        let id = self.template(template)?.set.as_ref()?;
        self.sets.iter().find(|set| set.id == *id)
    }

    /// Counted from 1.
    pub fn stage(&self, number: u32) -> Option<&Stage> {
        self.stages.get(number.checked_sub(1)? as usize)
    }

    /// The most stars that an item can have.
    pub fn top_star(&self) -> u8 {
        self.fuse_cost.len() as u8
    }

    /// The most enhancement that it can have.
    pub fn top_enhancement(&self) -> u8 {
        self.enhance_cost.len() as u8
    }

    /// What this many stars multiply base stats by.
    pub fn star_factor(&self, star: u8) -> f64 {
        self.star_mul.get(usize::from(star)).copied().unwrap_or(1.0)
    }

    /// The price of fusing three of a group, unless it has the most stars.
    pub fn fusion_price(&self, group: Group) -> Option<Materials> {
        let prices = self.by_kind(group.template, &self.fuse_cost, &self.manual_fuse_cost);
        Some(prices.get(usize::from(group.star))?.times(self.fuse_quality_mul.of(group.quality)))
    }

    /// The price of the level after `from`, if there is one.
    pub(crate) fn enhancement_price(&self, item: &Item, from: u8) -> Option<Materials> {
        let prices = self.by_kind(&item.template, &self.enhance_cost, &self.manual_enhance_cost);
        Some(prices.get(usize::from(from))?.times(self.fuse_quality_mul.of(item.quality)))
    }

    /// What an item is broken up for.
    pub fn salvage_value(&self, item: &Item) -> Materials {
        let plain = self.by_kind(&item.template, self.salvage_yield, self.manual_salvage_yield);
        let stars = self.salvage_star_mul.get(usize::from(item.star)).copied().unwrap_or(1.0);
        let paid = (0..item.enhance).filter_map(|from| self.enhancement_price(item, from));
        plain.times(self.salvage_quality_mul.of(item.quality) * stars)
            + paid.sum::<Materials>().times(self.salvage_refund)
    }

    /// A new ★0 item, with no id or affixes yet.
    pub fn blank(&self, template: &str, quality: Quality, level: u32, origin: Origin) -> Item {
        let stats = self.template(template).into_iter().flat_map(|template| &template.stats);
        Item {
            id: 0,
            template: template.into(),
            quality,
            star: 0,
            enhance: 0,
            level,
            worn_by: None,
            locked: false,
            base: stats.map(|&stat| self.scaled(stat, quality, level)).collect(),
            identified: self.identify_gold.of(quality) == 0,
            affixes: Vec::new(),
            origin,
        }
    }

    pub(crate) fn scaled(&self, bonus: Bonus, quality: Quality, level: u32) -> Bonus {
        let levels = if bonus.stat.is_percentage() { 0 } else { level.saturating_sub(1) };
        let factor =
            self.stat_quality_mul.of(quality) * (1.0 + self.level_gain * f64::from(levels));
        Bonus { value: (f64::from(bonus.value) * factor).round() as u32, ..bonus }
    }

    fn by_kind<T>(&self, template: &str, equipment: T, manual: T) -> T {
        if self.kind_of(template) == Kind::Manual { manual } else { equipment }
    }
}

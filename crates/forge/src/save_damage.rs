//! What can be wrong with a save, and the checks that find it.

use crate::item::{Bonus, Item, ItemId};
use crate::tables::Tables;
use crate::warehouse::Warehouse;

/// Play never comes near it, and an import starts the counts afresh.
const LARGEST_COUNT: u64 = 1 << 31;
/// More of any material than a century of play gives.
const LARGEST_AMOUNT: u64 = 1_000_000_000_000;
const MOST_BONUSES: usize = 16;

/// How a save is damaged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum Damage {
    #[error("it is cut short")]
    CutShort,
    #[error("it cannot be read from line {line}, column {column}")]
    Unreadable { line: usize, column: usize },
    #[error("a counter or an amount is too large")]
    TooMuch,
    #[error("there is no stage {0}")]
    NoSuchStage(u32),
    #[error("it has more than {0} items")]
    TooManyItems(u32),
    #[error("its idle loot is from a stage that has not been cleared")]
    IdleStage,
    #[error("item {0} {1}")]
    Item(ItemId, ItemFault),
}

/// What is wrong with one of its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum ItemFault {
    #[error("has an id that is taken or is past lastId")]
    Id,
    #[error("is worn in the place of another, or while it waits")]
    Worn,
    #[error("has an unknown template")]
    Template,
    #[error("has too many stars")]
    Stars,
    #[error("has too much enhancement")]
    Enhancement,
    #[error("has an impossible level")]
    Level,
    #[error("has a quality that its template never has")]
    Quality,
    #[error("has stats that it could not have been given")]
    Stats,
}

impl Damage {
    pub(crate) fn of_text(error: &serde_json::Error) -> Self {
        let (line, column) = (error.line(), error.column());
        if error.is_eof() { Self::CutShort } else { Self::Unreadable { line, column } }
    }
}

impl Warehouse {
    /// Whether the rules can work on it.
    pub(crate) fn check_sound(&self, tables: &Tables) -> Result<(), Damage> {
        first_fault([
            (self.revision.max(self.last_id.into()) > LARGEST_COUNT, Damage::TooMuch),
            (self.cleared as usize > tables.stages.len(), Damage::NoSuchStage(self.cleared)),
            (self.items.len() > tables.capacity as usize, Damage::TooManyItems(tables.capacity)),
            (self.idle.earlier.iter().any(|rate| rate.stage > self.cleared), Damage::IdleStage),
        ])?;
        // Wearing looks for a rival among `items` alone, so this would let two share a place.
        if let Some(item) = self.waiting.iter().find(|item| item.worn_by.is_some()) {
            return Err(Damage::Item(item.id, ItemFault::Worn));
        }
        let mut all: Vec<_> = self.items.iter().chain(&self.waiting).collect();
        all.sort_by_key(|item| item.id);
        let mut worn: Vec<&Item> = Vec::new();
        for (place, &item) in all.iter().enumerate() {
            let (is_worn, is_twin) =
                (item.worn_by.is_some(), place > 0 && all[place - 1].id == item.id);
            first_fault([
                (item.id > self.last_id || is_twin, ItemFault::Id),
                (is_worn && worn.iter().any(|other| tables.clash(item, other)), ItemFault::Worn),
                (tables.template(&item.template).is_none(), ItemFault::Template),
                (item.star > tables.top_star(), ItemFault::Stars),
                (item.enhance > tables.top_enhancement(), ItemFault::Enhancement),
                (tables.stage(item.level).is_none(), ItemFault::Level),
                (item.base.len() + item.affixes.len() > MOST_BONUSES, ItemFault::Stats),
            ])
            .map_err(|fault| Damage::Item(item.id, fault))?;
            worn.extend(is_worn.then_some(item));
        }
        Ok(())
    }

    /// Whether a sound one has nothing better than play can give.
    pub(crate) fn check_attainable(&self, tables: &Tables) -> Result<(), Damage> {
        let is_too_much = self.materials.listed().any(|(_, amount)| amount > LARGEST_AMOUNT);
        first_fault([(is_too_much, Damage::TooMuch)])?;
        self.items.iter().chain(&self.waiting).try_for_each(|item| {
            check_item(tables, item, self.cleared).map_err(|fault| Damage::Item(item.id, fault))
        })
    }
}

fn check_item(tables: &Tables, item: &Item, cleared: u32) -> Result<(), ItemFault> {
    let template = tables.template(&item.template).ok_or(ItemFault::Template)?;
    let scaled = |bonus| tables.scaled(bonus, item.quality, item.level);
    let best_affixes = tables.affixes.iter().map(|it| Bonus { stat: it.stat, value: it.most });
    first_fault([
        (!template.qualities.contains(&item.quality), ItemFault::Quality),
        (!(template.from_stage..=cleared.max(1)).contains(&item.level), ItemFault::Level),
        (!is_within(&item.base, template.stats.iter().copied().map(scaled)), ItemFault::Stats),
        (!is_within(&item.affixes, best_affixes.map(scaled)), ItemFault::Stats),
        (item.affixes.len() > tables.affix_count.of(item.quality) as usize, ItemFault::Stats),
    ])
}

/// Whether each of `bonuses` has a limit of its own that it keeps to.
fn is_within(bonuses: &[Bonus], limits: impl Iterator<Item = Bonus>) -> bool {
    let is_kept = |limit: &Bonus| {
        bonuses.iter().any(|bonus| bonus.stat == limit.stat && bonus.value <= limit.value)
    };
    limits.filter(is_kept).count() == bonuses.len()
}

fn first_fault<T, const N: usize>(faults: [(bool, T); N]) -> Result<(), T> {
    faults.into_iter().find(|(is_so, _)| *is_so).map_or(Ok(()), |(_, fault)| Err(fault))
}

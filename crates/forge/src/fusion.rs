//! Three into one. A single fusion, a fuse-all, equipment and manuals all go through [`FusionBatch`].

use std::collections::BTreeMap;

use crate::action::Fuse;
use crate::item::{Group, Item, ItemId, Kind, Origin};
use crate::materials::Materials;
use crate::plan::Plan;
use crate::refusal::Refusal;
use crate::stock::Stock;
use crate::tables::Tables;

/// How many items a fusion takes.
pub const FUSED_FROM: usize = 3;

/// How many fusions a fuse-all of one page could make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FusionCounts {
    /// How many fusions the items allow, counting those of earlier results.
    pub possible: u32,
    /// How many of them the materials allow.
    pub affordable: u32,
}

impl Stock {
    /// The ids in each group that may be fused, oldest first.
    pub fn groups(&self, tables: &Tables) -> BTreeMap<Group<'_>, Vec<ItemId>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for item in self.eligible(tables) {
            groups.entry(item.group()).or_default().push(item.id);
        }
        groups
    }

    /// The ids in one group that may be fused, oldest first.
    pub fn members(&self, tables: &Tables, group: Group) -> Vec<ItemId> {
        self.eligible(tables).filter(|item| item.group() == group).map(|item| item.id).collect()
    }

    /// How many fusions a fuse-all of `kind` would make.
    pub fn fusion_counts(&self, tables: &Tables, kind: Kind) -> FusionCounts {
        let FusionBatch { fusions: affordable, lacking, .. } =
            self.batch(tables, kind, self.materials);
        let boundless = Materials::from_fn(|_| u64::MAX);
        let possible = lacking.map_or(affordable, |_| self.batch(tables, kind, boundless).fusions);
        FusionCounts { possible, affordable }
    }

    fn eligible(&self, tables: &Tables) -> impl Iterator<Item = &Item> {
        let top = tables.top_star();
        self.items.iter().filter(move |item| item.is_spare() && item.star < top)
    }

    pub(crate) fn fuse(&self, tables: &Tables, order: &Fuse) -> Result<Plan, Refusal> {
        let items = self.spares(&order.items)?;
        let group = items[0].group();
        if items.iter().any(|item| item.group() != group) {
            return Err(Refusal::MixedGroup);
        }
        let price = tables.fusion_price(group).ok_or(Refusal::TopStar)?;
        if items.iter().zip(self.members(tables, group)).any(|(item, oldest)| item.id != oldest) {
            return Err(Refusal::NotOldest);
        }
        let enhancement: u32 = items.iter().map(|item| u32::from(item.enhance)).sum();
        if order.enhancement.is_some_and(|shown| shown != enhancement) {
            return Err(Refusal::Changed);
        }
        Ok(FusionBatch::run(tables, items.into_iter(), price).plan(tables))
    }

    pub(crate) fn fuse_all(&self, tables: &Tables, kind: Kind) -> Result<Plan, Refusal> {
        match self.batch(tables, kind, self.materials) {
            FusionBatch { fusions: 0, lacking: None, .. } => Err(Refusal::TooFewItems),
            FusionBatch { fusions: 0, lacking: Some(lacking), .. } => {
                Err(Refusal::Lacking(lacking))
            }
            batch => Ok(batch.plan(tables)),
        }
    }

    fn batch(&self, tables: &Tables, kind: Kind, budget: Materials) -> FusionBatch<'_> {
        let items = self.eligible(tables).filter(|item| tables.kind_of(&item.template) == kind);
        FusionBatch::run(tables, items, budget)
    }
}

/// An item in the warehouse, or one that an earlier round has made, which has no id.
#[derive(Clone, Copy)]
struct Piece {
    id: Option<ItemId>,
    level: u32,
}

/// The fusions of some items that a budget pays for.
#[derive(Default)]
struct FusionBatch<'a> {
    /// The groups that are still to be fused, each oldest first.
    queue: BTreeMap<Group<'a>, Vec<Piece>>,
    cost: Materials,
    fusions: u32,
    removed: Vec<ItemId>,
    /// The group and level of each result that was not fused again.
    made: Vec<(Group<'a>, u32)>,
    /// What the first fusion that could not be paid for lacked.
    lacking: Option<Materials>,
}

impl<'a> FusionBatch<'a> {
    /// A result has a star more, so it joins a group that is later in the queue.
    fn run(tables: &Tables, items: impl Iterator<Item = &'a Item>, budget: Materials) -> Self {
        let mut batch = Self::default();
        for item in items {
            batch.add(item.group(), Piece { id: Some(item.id), level: item.level });
        }
        while let Some((group, pieces)) = batch.queue.pop_first() {
            let mut rest = &pieces[..];
            while let Some((three, others)) = rest.split_first_chunk()
                && tables.fusion_price(group).is_some_and(|price| batch.pay(price, budget))
            {
                batch.fuse(group, three);
                rest = others;
            }
            let results = rest.iter().filter(|piece| piece.id.is_none());
            batch.made.extend(results.map(|piece| (group, piece.level)));
        }
        batch
    }

    fn add(&mut self, group: Group<'a>, piece: Piece) {
        self.queue.entry(group).or_default().push(piece);
    }

    fn pay(&mut self, price: Materials, budget: Materials) -> bool {
        let lacking = (self.cost + price).beyond(budget);
        if lacking.is_empty() {
            self.cost = self.cost + price;
        } else {
            self.lacking.get_or_insert(lacking);
        }
        lacking.is_empty()
    }

    fn fuse(&mut self, group: Group<'a>, three: &[Piece; FUSED_FROM]) {
        let level = three.iter().fold(0, |level, piece| level.max(piece.level));
        self.removed.extend(three.iter().filter_map(|piece| piece.id));
        self.add(Group { star: group.star + 1, ..group }, Piece { id: None, level });
        self.fusions += 1;
    }

    fn plan(self, tables: &Tables) -> Plan {
        let Self { cost, fusions, mut removed, made, .. } = self;
        let result = |(group, level): (Group, u32)| Item {
            star: group.star,
            identified: true,
            ..tables.blank(group.template, group.quality, level, Origin::Fused)
        };
        removed.sort_unstable();
        Plan {
            cost,
            fusions,
            removed,
            made: made.into_iter().map(result).collect(),
            ..Plan::default()
        }
    }
}

//! What an action would do. The page shows a plan, and the warehouse carries the same one out.

use crate::action::{Action, Enhance, FuseAll, Lock, OneItem, Salvage};
use crate::idle::Idle;
use crate::item::{Item, ItemId, Wearer};
use crate::materials::Materials;
use crate::refusal::Refusal;
use crate::stock::Stock;
use crate::tables::Tables;

/// Everything about an action that dice do not decide.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// What is paid.
    pub cost: Materials,
    /// What is got.
    pub gain: Materials,
    /// The items that are used up, oldest first.
    pub removed: Vec<ItemId>,
    /// Items that stay, as they will be.
    pub changed: Vec<Item>,
    /// New items, which have no id or affixes yet.
    pub made: Vec<Item>,
    /// How many times three become one.
    pub fusions: u32,
    /// How many items are drawn at random.
    pub finds: u32,
    /// How many of the waiting items come in.
    pub collected: u32,
    /// The stage that is fought.
    pub fight: Option<u32>,
    /// The idle clock afterwards, if it moves.
    pub idle: Option<Idle>,
}

type Planned = Result<Plan, Refusal>;

impl Stock {
    /// What `action` would do at `now`, in ms since 1970, or why it cannot be done.
    pub fn plan(&self, tables: &Tables, action: &Action, now: i64) -> Planned {
        let plan = self.draft(tables, action, now)?;
        let lacking = plan.cost.beyond(self.materials);
        if lacking.is_empty() { Ok(plan) } else { Err(Refusal::Lacking(lacking)) }
    }

    /// The same, whether or not it can be paid for, so that a price can be shown.
    pub fn draft(&self, tables: &Tables, action: &Action, now: i64) -> Planned {
        match *action {
            Action::Identify(OneItem { item }) => identify(tables, self.item(item)?),
            Action::Enhance(Enhance { item, to }) => enhance(tables, self.item(item)?, to),
            Action::Lock(Lock { item, locked }) => {
                Ok(changing(Item { locked, ..self.item(item)?.clone() }))
            }
            Action::Salvage(ref order) => self.salvage(tables, order),
            Action::Wear(OneItem { item }) => Ok(self.wear(tables, self.item(item)?)),
            Action::TakeOff(OneItem { item }) => Ok(changing(taken_off(self.item(item)?))),
            Action::Fuse(ref order) => self.fuse(tables, order),
            Action::FuseAll(FuseAll { revision, kind }) => {
                self.expect(Some(revision))?;
                self.fuse_all(tables, kind)
            }
            Action::Collect => self.collect(tables),
            Action::Fight(ref order) => self.challenge(tables, order.stage),
            Action::Claim => self.claim(tables, now),
        }
    }

    fn expect(&self, revision: Option<u64>) -> Result<(), Refusal> {
        if revision.is_none_or(|it| it == self.revision) { Ok(()) } else { Err(Refusal::Changed) }
    }

    /// The items with these ids, oldest first, if all may be used up.
    pub(crate) fn spares(&self, ids: &[ItemId]) -> Result<Vec<&Item>, Refusal> {
        let mut items = ids.iter().map(|&id| self.spare(id)).collect::<Result<Vec<_>, _>>()?;
        items.sort_by_key(|item| item.id);
        match items.windows(2).find(|pair| pair[0].id == pair[1].id) {
            Some(pair) => Err(Refusal::NamedTwice(pair[0].id)),
            None => Ok(items),
        }
    }

    fn salvage(&self, tables: &Tables, order: &Salvage) -> Planned {
        let items = self.spares(&order.items)?;
        self.expect(order.revision)?;
        if items.is_empty() {
            return Err(Refusal::NothingToTake);
        }
        Ok(Plan {
            gain: items.iter().map(|item| tables.salvage_value(item)).sum(),
            removed: items.iter().map(|item| item.id).collect(),
            ..Plan::default()
        })
    }

    fn wear(&self, tables: &Tables, item: &Item) -> Plan {
        let mut plan = changing(Item { worn_by: Some(Wearer::Hero), ..item.clone() });
        plan.changed.extend(self.rival(tables, item).map(taken_off));
        plan
    }

    fn collect(&self, tables: &Tables) -> Planned {
        match (self.waiting, tables.capacity.saturating_sub(self.items.len() as u32)) {
            (0, _) => Err(Refusal::NothingToTake),
            (_, 0) => Err(Refusal::Full),
            (waiting, room) => Ok(Plan { collected: waiting.min(room), ..Plan::default() }),
        }
    }

    fn challenge(&self, tables: &Tables, stage: u32) -> Planned {
        if stage > self.cleared + 1 || tables.stage(stage).is_none() {
            return Err(Refusal::StageClosed);
        }
        Ok(Plan { fight: Some(stage), ..Plan::default() })
    }

    fn claim(&self, tables: &Tables, now: i64) -> Planned {
        let due = self.due(tables, now);
        if due.materials.is_empty() && due.finds == 0 {
            return Err(Refusal::NothingToTake);
        }
        Ok(Plan { gain: due.materials, finds: due.finds, idle: Some(due.after), ..Plan::default() })
    }
}

fn changing(item: Item) -> Plan {
    Plan { changed: vec![item], ..Plan::default() }
}

fn taken_off(item: &Item) -> Item {
    Item { worn_by: None, ..item.clone() }
}

fn identify(tables: &Tables, item: &Item) -> Planned {
    if item.identified {
        return Err(Refusal::Identified);
    }
    let cost = Materials { gold: tables.identify_gold.of(item.quality), ..Materials::default() };
    Ok(Plan { cost, ..changing(Item { identified: true, ..item.clone() }) })
}

fn enhance(tables: &Tables, item: &Item, to: Option<u8>) -> Planned {
    let cost = tables.enhancement_price(item, item.enhance).ok_or(Refusal::TopEnhancement)?;
    let enhance = item.enhance + 1;
    if to.is_some_and(|to| to != enhance) {
        return Err(Refusal::Changed);
    }
    Ok(Plan { cost, ..changing(Item { enhance, ..item.clone() }) })
}

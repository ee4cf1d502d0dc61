//! Checks an action against the rules, and works out its [`Plan`].

use crate::action::{Action, Enhance, FuseAll, Lock, OneItem, Salvage};
use crate::item::{Item, Wearer};
use crate::materials::Materials;
use crate::plan::Plan;
use crate::refusal::Refusal;
use crate::stock::Stock;
use crate::tables::Tables;

type Planned = Result<Plan, Refusal>;

impl Stock {
    /// What `action` would do at `now`, in ms since 1970, or why it cannot be done.
    pub fn plan(&self, tables: &Tables, action: &Action, now: i64) -> Planned {
        let plan = self.draft(tables, action, now)?;
        let lacking = plan.cost.beyond(self.materials);
        if lacking.is_empty() { Ok(plan) } else { Err(Refusal::Lacking(lacking)) }
    }

    /// Plans `action` whether or not it can be paid for, so that a price can be shown.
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
                self.check_revision(Some(revision))?;
                self.fuse_all(tables, kind)
            }
            Action::Collect => self.collect(tables),
            Action::Fight(ref order) => self.challenge(tables, order.stage),
            Action::Claim => self.claim(tables, now),
        }
    }

    fn check_revision(&self, revision: Option<u64>) -> Result<(), Refusal> {
        if revision.is_none_or(|it| it == self.revision) { Ok(()) } else { Err(Refusal::Changed) }
    }

    fn salvage(&self, tables: &Tables, order: &Salvage) -> Planned {
        let items = self.spares(&order.items)?;
        self.check_revision(order.revision)?;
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
        let due = self.idle_loot(tables, now);
        if due.materials.is_empty() && due.finds.is_empty() {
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

//! One player's whole forge, and the only code that changes it.

use melonforge_game::Dice;

use crate::action::Action;
use crate::battle::Fight;
use crate::idle::{Idle, IdleRate};
use crate::item::{Item, ItemId, Kind, Origin, Wearer};
use crate::loot::{Find, GameTally, Loot};
use crate::materials::Materials;
use crate::plan::Plan;
use crate::refusal::Refusal;
use crate::stock::{Change, Stock};
use crate::tables::Tables;

/// How many games a local save remembers having paid for.
const GAMES_REMEMBERED: usize = 200;
/// Servers whose clocks differ by less than this leave each other's idle clocks alone.
const CLOCK_SKEW_MS: i64 = 60_000;

/// What is stored. It holds what the player may not see yet, so they are given its [`Stock`].
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Warehouse {
    pub(crate) revision: u64,
    pub(crate) materials: Materials,
    pub(crate) cleared: u32,
    pub(crate) idle: Idle,
    /// The newest item's, even if it is gone, so that no id is used twice.
    pub(crate) last_id: ItemId,
    /// Both are oldest first.
    pub(crate) items: Vec<Item>,
    pub(crate) waiting: Vec<Item>,
    /// How many more wait, and are [stored apart](Warehouse::store_waiting_apart).
    #[serde(skip)]
    pub(crate) waiting_apart: u32,
    /// See [`Warehouse::reward_once`].
    pub(crate) games_paid: Vec<String>,
}

data! {
    /// What an action did.
    pub struct Outcome {
        /// How the warehouse is different.
        pub change: Change,
        /// What was paid.
        pub spent: Materials,
        /// What was got: a fusion's results, salvaged materials, or loot.
        pub gained: Loot,
        /// How many times three became one.
        pub fusions: u32,
        /// Null unless a stage was fought.
        pub fight: Option<Fight>,
    }
}

impl Warehouse {
    /// What every new player has.
    pub fn new(tables: &Tables) -> Self {
        let mut warehouse = Self { materials: tables.starting_materials, ..Self::default() };
        let gifts = tables.starting_items.iter().flat_map(|gift| {
            let item = tables.blank(&gift.template, gift.quality, 1, Origin::Gift);
            vec![Item { worn_by: gift.worn.then_some(Wearer::Hero), ..item }; gift.count as usize]
        });
        warehouse.take_in(tables, gifts.collect(), &mut Dice::new(0, 0));
        warehouse
    }

    /// It grows by one with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the player may know of it.
    pub fn stock(&self) -> Stock {
        let Self { revision, materials, cleared, .. } = *self;
        let items = self.items.iter().map(Item::shown).collect();
        let waiting = self.waiting.len() as u32 + self.waiting_apart;
        Stock { revision, materials, items, waiting, cleared, idle: self.idle.clone() }
    }

    /// Carries out [`Stock::plan`] at `now`, in ms since 1970.
    pub fn perform(
        &mut self,
        tables: &Tables,
        action: &Action,
        now: i64,
        dice: &mut Dice,
    ) -> Result<Outcome, Refusal> {
        let before = self.stock();
        let plan = before.plan(tables, action, now)?;
        self.rearrange(&plan);
        self.idle = plan.idle.unwrap_or_else(|| before.idle.clone());
        // As in `rewind_idle_clock`, but within this revision.
        self.idle.rewind(now);
        let mut gained = Loot { materials: plan.gain, items: plan.made };
        gained.items.extend(plan.finds.iter().filter_map(|&at| stage_find(tables, at, 1, dice)));
        let fight = plan.fight.and_then(|number| {
            let fight = Fight::between(before.hero(tables), tables.stage(number)?.stats, dice);
            if fight.won && number > self.cleared {
                gained = self.clear_next_stage(tables, now, dice);
            }
            Some(fight)
        });
        let gained = self.receive(tables, gained, dice);
        self.note_change_of_rate(tables, before.idle_rate(tables, now));
        let change = before.change_to(self.stock());
        Ok(Outcome { change, spent: plan.cost, gained, fusions: plan.fusions, fight })
    }

    /// Whether idle loot is owed from a moment that has yet to come, because a clock was once ahead.
    pub fn idle_clock_is_ahead(&self, now: i64) -> bool {
        self.idle.since > now.saturating_add(CLOCK_SKEW_MS)
    }

    /// Has the idle loot run from `now`, if [its clock is ahead](Self::idle_clock_is_ahead).
    pub fn rewind_idle_clock(&mut self, now: i64) {
        if self.idle_clock_is_ahead(now) {
            self.idle.rewind(now);
            self.revision += 1;
        }
    }

    /// Pays for a finished fruit game.
    pub fn reward(&mut self, tables: &Tables, tally: GameTally, dice: &mut Dice) -> Loot {
        let prize = tables.prizes.iter().rfind(|prize| prize.score <= tally.score);
        let (count, rolls) = prize.map_or((0, 0), |prize| (prize.items, prize.rolls));
        let origin = Origin::Game { score: tally.score };
        let mut find =
            Find { level: self.cleared.max(1), rolls, origin, kind: Some(Kind::Equipment) };
        let draw = |_| {
            let item = tables.draw(&find, dice);
            find.kind = None;
            item
        };
        let items = (0..count).filter_map(draw).collect();
        self.receive(tables, Loot { materials: tally.materials(tables), items }, dice)
    }

    /// Pays for a game, unless the one called `name` is among the last 200 that were paid for this way.
    /// It is for a save that has no table of runs beside it.
    pub fn reward_once(
        &mut self,
        tables: &Tables,
        name: &str,
        tally: GameTally,
        dice: &mut Dice,
    ) -> Option<Loot> {
        if self.games_paid.iter().any(|paid| paid == name) {
            return None;
        }
        self.games_paid.push(name.into());
        self.games_paid.drain(..self.games_paid.len().saturating_sub(GAMES_REMEMBERED));
        Some(self.reward(tables, tally, dice))
    }

    /// Takes the place of `earlier`, in such a way that no preview of that one fits this.
    pub fn supersede(&mut self, earlier: &Self) {
        self.revision = earlier.revision + 1;
        let mut items: Vec<_> = self.items.iter_mut().chain(&mut self.waiting).collect();
        items.sort_by_key(|item| item.id);
        self.last_id = earlier.last_id;
        for item in items {
            self.last_id += 1;
            item.id = self.last_id;
        }
    }

    /// Takes a plan's cost, and removes, changes and collects its items.
    fn rearrange(&mut self, plan: &Plan) {
        self.materials = self.materials.beyond(plan.cost);
        self.items.retain(|item| plan.removed.binary_search(&item.id).is_err());
        for changed in &plan.changed {
            if let Some(item) = self.items.iter_mut().find(|item| item.id == changed.id) {
                // The plan was made from the stock, which lacks hidden affixes.
                *item = Item { affixes: std::mem::take(&mut item.affixes), ..changed.clone() };
            }
        }
        self.items.extend(self.waiting.drain(..plan.collected as usize));
        self.items.sort_by_key(|item| item.id);
    }

    fn clear_next_stage(&mut self, tables: &Tables, now: i64, dice: &mut Dice) -> Loot {
        if self.cleared == 0 {
            self.idle.since = now;
        }
        self.cleared += 1;
        let stage = tables.stage(self.cleared);
        let materials = stage.map(|stage| stage.bounty).unwrap_or_default();
        let rolls = stage.map_or(1, |stage| if stage.boss { tables.boss_rolls } else { 1 });
        Loot { materials, items: Vec::from_iter(stage_find(tables, self.cleared, rolls, dice)) }
    }

    /// So that idle time which is already owed keeps the rate at which it was earned.
    fn note_change_of_rate(&mut self, tables: &Tables, before: IdleRate) {
        let worn: Vec<_> = self.items.iter().filter(|item| item.worn_by.is_some()).collect();
        if (before.stage, before.fortune) != (self.cleared, tables.hero_in(&worn).fortune) {
            self.idle.end(tables, before);
        }
    }

    /// Adds loot and raises the revision, as the last step of every change. Gives the loot as the
    /// player may see it.
    fn receive(&mut self, tables: &Tables, loot: Loot, dice: &mut Dice) -> Loot {
        self.revision += 1;
        self.materials = self.materials + loot.materials;
        Loot { items: self.take_in(tables, loot.items, dice), ..loot }
    }

    /// Gives new items their ids and affixes, and a place in the warehouse or in its queue.
    fn take_in(&mut self, tables: &Tables, items: Vec<Item>, dice: &mut Dice) -> Vec<Item> {
        let store = |item: Item| {
            self.last_id += 1;
            let item = Item { id: self.last_id, affixes: tables.roll_affixes(&item, dice), ..item };
            let shown = item.shown();
            let has_room = self.items.len() < tables.capacity as usize;
            if has_room { &mut self.items } else { &mut self.waiting }.push(item);
            shown
        };
        items.into_iter().map(store).collect()
    }
}

/// An item that a stage's monster drops.
fn stage_find(tables: &Tables, stage: u32, rolls: u32, dice: &mut Dice) -> Option<Item> {
    let origin = Origin::Stage { stage, monster: tables.stage(stage)?.monster.clone() };
    tables.draw(&Find { level: stage, rolls, origin, kind: None }, dice)
}

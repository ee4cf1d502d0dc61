//! A simulated player, who visits the forge after playing and does what is plainly good.

use melonforge_forge::action::{Challenge, Enhance, FuseAll, OneItem, Salvage};
use melonforge_forge::{Action, Dice, GameTally, Item, Kind, Outcome, Tables, Warehouse};

const HOUR: i64 = 3_600_000;
/// A player gives a stage up for this visit after so many defeats.
const TRIES: usize = 3;

/// How someone plays.
#[derive(Clone, Copy)]
pub struct Habit<'a> {
    pub name: &'static str,
    /// The hour of each of a day's visits, and how many games are played at it.
    pub visits: &'static [(i64, u32)],
    /// Real games, of which one is drawn each time.
    pub games: &'a [GameTally],
    /// Whether they begin by salvaging all that they own and losing all their materials.
    pub ruined: bool,
}

/// The day, from 1, on which a player first had each number of stars from 1, and cleared each stage.
#[derive(Default)]
pub struct Career {
    pub stars: Vec<u32>,
    pub stages: Vec<u32>,
}

struct Player<'a> {
    tables: &'a Tables,
    warehouse: Warehouse,
    dice: Dice,
    now: i64,
}

pub fn career(tables: &Tables, habit: Habit, seed: u64, days: u32) -> Career {
    let warehouse = if habit.ruined { Warehouse::default() } else { Warehouse::new(tables) };
    let mut player = Player { tables, warehouse, dice: Dice::new(seed, 0), now: 0 };
    let mut career = Career::default();
    for day in 1..=days {
        for &(hour, games) in habit.visits {
            player.now = (i64::from(day) * 24 + hour) * HOUR;
            for _ in 0..games {
                let game = habit.games[player.dice.roll(habit.games.len() as u32) as usize];
                player.warehouse.reward(tables, game, &mut player.dice);
            }
            player.visit();
        }
        let stock = player.warehouse.stock();
        let stars = stock.items.iter().map(|item| usize::from(item.star)).max().unwrap_or(0);
        career.stars.resize(stars.max(career.stars.len()), day);
        career.stages.resize(stock.cleared as usize, day);
        if career.stages.len() == tables.stages.len() && career.stars.len() >= 4 {
            break;
        }
    }
    career
}

impl Player<'_> {
    fn act(&mut self, action: Action) -> Option<Outcome> {
        self.warehouse.perform(self.tables, &action, self.now, &mut self.dice).ok()
    }

    fn visit(&mut self) {
        self.act(Action::Claim);
        self.make_room();
        for kind in [Kind::Equipment, Kind::Manual] {
            let revision = self.warehouse.stock().revision;
            self.act(Action::FuseAll(FuseAll { revision, kind }));
        }
        self.dress();
        self.enhance();
        while (0..TRIES).any(|_| self.wins_next_stage()) {}
    }

    fn make_room(&mut self) {
        let stock = self.warehouse.stock();
        if stock.waiting > 0 {
            let plain = stock.items.iter().filter(|item| item.is_spare() && item.star == 0);
            let items = plain.map(|item| item.id).collect();
            self.act(Action::Salvage(Salvage { items, revision: None }));
            self.act(Action::Collect);
        }
    }

    /// Wears whatever will be stronger once it has the enhancement of what it replaces.
    fn dress(&mut self) {
        let mut stock = self.warehouse.stock();
        for item in stock.items.clone().into_iter().filter(|item| item.worn_by.is_none()) {
            let enhance = stock.rival(self.tables, &item).map_or(0, |worn| worn.enhance);
            let with = stock.hero_with(self.tables, &Item { enhance, ..item.clone() });
            let without = stock.hero(self.tables);
            if (with.power(), with.fortune) > (without.power(), without.fortune) {
                self.act(Action::Identify(OneItem { item: item.id }));
                self.act(Action::Wear(OneItem { item: item.id }));
                stock = self.warehouse.stock();
            }
        }
    }

    /// The least enhanced first, for as long as a level takes at most a quarter of each material.
    fn enhance(&mut self) {
        loop {
            let stock = self.warehouse.stock();
            let mut worn: Vec<_> = stock.worn().collect();
            worn.sort_by_key(|item| item.enhance);
            let is_cheap = |action: &Action| {
                let plan = stock.plan(self.tables, action, self.now);
                plan.is_ok_and(|plan| plan.cost.times(4.0).beyond(stock.materials).is_empty())
            };
            let actions = worn.iter().map(|it| Action::Enhance(Enhance { item: it.id, to: None }));
            let Some(action) = { actions }.find(is_cheap) else { return };
            self.act(action);
        }
    }

    fn wins_next_stage(&mut self) -> bool {
        let stage = self.warehouse.stock().cleared + 1;
        let outcome = self.act(Action::Fight(Challenge { stage }));
        outcome.and_then(|outcome| outcome.fight).is_some_and(|fight| fight.won)
    }
}

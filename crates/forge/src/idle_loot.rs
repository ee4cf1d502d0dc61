//! The loot that the best cleared stage yields while the player is away.

use crate::idle::{Idle, IdleRate, MINUTE};
use crate::materials::Materials;
use crate::stats::WHOLE;
use crate::stock::Stock;
use crate::tables::Tables;

/// What a claim would give.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct IdleLoot {
    /// The whole minutes that it is for.
    pub minutes: u32,
    /// What they have yielded.
    pub materials: Materials,
    /// For each item that they have, the stage that it is from.
    pub finds: Vec<u32>,
    pub(crate) after: Idle,
}

impl IdleRate {
    fn hourly(self, tables: &Tables) -> Materials {
        let hourly = tables.stage(self.stage).map(|stage| stage.hourly).unwrap_or_default();
        let extra = hourly.gold * u64::from(self.fortune) / u64::from(WHOLE);
        Materials { gold: hourly.gold + extra, ..hourly }
    }
}

impl IdleLoot {
    /// Adds `minutes` more at `rate`.
    fn earn(&mut self, tables: &Tables, rate: IdleRate, minutes: u32) {
        let [from, to] = [self.after.paid, self.after.paid.saturating_add(minutes)];
        // Rounding the running total, not each claim, means that claiming often loses nothing.
        let share = |amount: u64, period: u32| {
            let by =
                |minutes: u32| amount.saturating_mul(minutes.into()) / u64::from(period.max(1));
            by(to) - by(from)
        };
        let hourly = rate.hourly(tables);
        self.materials = self.materials + Materials::from_fn(|it| share(hourly.of(it), 60));
        self.finds.extend((0..share(1, tables.minutes_per_find)).map(|_| rate.stage));
        self.minutes += minutes;
        self.after.since += i64::from(minutes) * MINUTE;
        self.after.paid = to;
    }
}

impl Stock {
    /// The rate that holds at `now`.
    pub(crate) fn idle_rate(&self, tables: &Tables, now: i64) -> IdleRate {
        IdleRate { until: now, stage: self.cleared, fortune: self.hero(tables).fortune }
    }

    /// What an hour yields at the best cleared stage, with the hero's fortune.
    pub fn hourly(&self, tables: &Tables) -> Materials {
        self.idle_rate(tables, 0).hourly(tables)
    }

    /// The idle loot at `now`, in ms since 1970. Each minute is paid at the rate that held then.
    pub fn idle_loot(&self, tables: &Tables, now: i64) -> IdleLoot {
        if self.cleared == 0 {
            return IdleLoot::default();
        }
        let after =
            Idle { since: self.idle.start(tables, now), paid: self.idle.paid, earlier: Vec::new() };
        let mut loot = IdleLoot { after, ..IdleLoot::default() };
        for &rate in self.idle.earlier.iter().chain([&self.idle_rate(tables, now)]) {
            let time = rate.until.min(now).saturating_sub(loot.after.since).max(0);
            loot.earn(tables, rate, (time / MINUTE) as u32);
        }
        loot
    }
}

//! The loot that the best cleared stage yields while the player is away.

use crate::materials::Materials;
use crate::stats::WHOLE;
use crate::stock::Stock;
use crate::tables::Tables;

const MINUTE: i64 = 60_000;

data! {
    /// How far idle loot has been paid.
    #[derive(Default, Eq)]
    pub struct Idle {
        /// The moment from which it is owed, in ms since 1970.
        pub since: i64,
        /// How many minutes have been paid in all.
        pub paid: u32,
        /// The rates that have held since then, before the present one, oldest first. Absent if there are none.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub earlier: Vec<IdleRate>,
    }

    /// What idle loot depends on, as it was up to some moment.
    #[derive(Copy, Eq)]
    pub struct IdleRate {
        /// In ms since 1970.
        pub until: i64,
        /// The best stage that had been cleared.
        pub stage: u32,
        /// The hero's.
        pub fortune: u32,
    }
}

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

impl Idle {
    /// The earliest moment that is still paid for at `now`.
    fn start(&self, tables: &Tables, now: i64) -> i64 {
        self.since.max(now - i64::from(tables.idle_minutes) * MINUTE)
    }

    /// Notes that `rate` has just stopped holding. One that held for under a minute is passed over,
    /// so that changing gear all day cannot make the list long.
    pub(crate) fn end(&mut self, tables: &Tables, rate: IdleRate) {
        let start = self.start(tables, rate.until);
        self.earlier.retain(|earlier| earlier.until > start);
        let began = self.earlier.last().map_or(start, |last| last.until);
        if rate.until.saturating_sub(began) >= MINUTE {
            self.earlier.push(rate);
        }
    }

    /// Takes back what a clock that was ahead of `now` has left.
    pub(crate) fn rewind(&mut self, now: i64) {
        self.since = self.since.min(now);
        self.earlier.iter_mut().for_each(|rate| rate.until = rate.until.min(now));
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

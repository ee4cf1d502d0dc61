//! The stored clock of idle loot: since when it is owed, and at what rates.

use crate::tables::Tables;

pub(crate) const MINUTE: i64 = 60_000;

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

impl Idle {
    /// The earliest moment that is still paid for at `now`.
    pub(crate) fn start(&self, tables: &Tables, now: i64) -> i64 {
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

//! The loot that the best cleared stage yields while the player is away.

use crate::materials::Materials;
use crate::stats::WHOLE;
use crate::stock::{Idle, Stock};
use crate::tables::Tables;

const MINUTE: i64 = 60_000;

/// What a claim would give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct IdleLoot {
    /// The whole minutes that it is for.
    pub minutes: u32,
    /// What they have yielded.
    pub materials: Materials,
    /// How many items they have.
    pub finds: u32,
    pub(crate) after: Idle,
}

impl Stock {
    /// What an hour yields at the best cleared stage, with the hero's fortune.
    pub fn hourly(&self, tables: &Tables) -> Materials {
        let hourly = tables.stage(self.cleared).map(|stage| stage.hourly).unwrap_or_default();
        let extra = hourly.gold * u64::from(self.hero(tables).fortune) / u64::from(WHOLE);
        Materials { gold: hourly.gold + extra, ..hourly }
    }

    /// The idle loot at `now`, in ms since 1970.
    pub fn idle_loot(&self, tables: &Tables, now: i64) -> IdleLoot {
        let Idle { since, paid } = self.idle;
        if self.cleared == 0 {
            return IdleLoot::default();
        }
        let since = since.max(now - i64::from(tables.idle_minutes) * MINUTE);
        let minutes = ((now - since).max(0) / MINUTE) as u32;
        let after =
            Idle { since: since + i64::from(minutes) * MINUTE, paid: paid.saturating_add(minutes) };
        // Rounding the running total, not each claim, means that claiming often loses nothing.
        let share = |amount: u64, period: u32| {
            let by =
                |minutes: u32| amount.saturating_mul(minutes.into()) / u64::from(period.max(1));
            by(after.paid) - by(paid)
        };
        let hourly = self.hourly(tables);
        let materials = Materials::from_fn(|material| share(hourly.of(material), 60));
        IdleLoot { minutes, materials, finds: share(1, tables.minutes_per_find) as u32, after }
    }
}

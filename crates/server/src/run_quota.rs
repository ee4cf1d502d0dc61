//! How often a player may hand a run in, and how much of their play is paid for.

use melonforge_game::board::TICKS_PER_SECOND;

/// Play time that is paid for beyond the time that has passed, in ms. It covers games from before a
/// player first reached the server.
const ALLOWANCE: i64 = 2 * 3_600_000;

/// It is stored with the player and changed under their lock, so it binds across servers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RunQuota {
    /// It is moved back by as much as the clock is.
    pub created_at: i64,
    pub last_run_at: Option<i64>,
    pub rewarded_ms: i64,
}

impl RunQuota {
    /// How many ms are left until a new run is allowed, if any.
    pub fn wait(self, now: i64, interval: i64) -> Option<i64> {
        // The last run seems to lie ahead if a clock has been set back, which must lock nobody out.
        let since = (now - self.last_run_at?).abs();
        (since < interval).then_some(interval - since)
    }

    /// The quota after a run of `ticks`, and whether that run is paid for.
    pub fn after_run(self, now: i64, ticks: u32) -> (Self, bool) {
        let last_seen = self.last_run_at.map_or(self.created_at, |at| at.max(self.created_at));
        let created_at = self.created_at - (last_seen - now).max(0);
        let total = self.rewarded_ms + i64::from(ticks) * 1000 / i64::from(TICKS_PER_SECOND);
        let rewarded = total <= now - created_at + ALLOWANCE;
        let rewarded_ms = if rewarded { total } else { self.rewarded_ms };
        (Self { created_at, last_run_at: Some(now), rewarded_ms }, rewarded)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const NEW: RunQuota = RunQuota { created_at: 0, last_run_at: None, rewarded_ms: 0 };

    #[test]
    fn a_run_waits_for_the_interval_and_no_longer() {
        assert_eq!(NEW.wait(0, 3000), None);
        let quota = RunQuota { last_run_at: Some(100_000), ..NEW };
        let waits = [100_000, 102_999, 103_000, 99_990, 0].map(|now| quota.wait(now, 3000));
        assert_eq!(waits, [Some(3000), Some(1), None, Some(2990), None]);
    }

    #[test]
    fn a_new_player_is_paid_for_two_hours_and_then_as_time_passes() {
        let (quota, rewarded) = NEW.after_run(0, 432_000);
        assert!(rewarded);
        assert_eq!([999, 1000].map(|now| quota.after_run(now, 60).1), [false, true]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn pay_never_outruns_the_clock_and_real_play_is_always_paid(
            games in prop::collection::vec((0..600_000i64, 1..3600u32), 1..60),
        ) {
            let (mut hasty, mut honest, mut now, mut paid, mut played) = (NEW, NEW, 0, 0, 0);
            for (pause, seconds) in games {
                let (length, rewarded);
                (now, length) = (now + pause, i64::from(seconds) * 1000);
                (hasty, rewarded) = hasty.after_run(now, seconds * 60);
                paid += length * i64::from(rewarded);
                prop_assert!(paid <= now + ALLOWANCE);
                played += length;
                let (next, rewarded) = honest.after_run(played, seconds * 60);
                prop_assert!(rewarded);
                honest = next;
            }
        }

        /// A step back hides how long its game took, so that game comes out of the two hours.
        #[test]
        fn real_play_is_paid_however_the_clock_is_stepped(
            games in prop::collection::vec((prop::option::of(-1i64 << 36..1 << 36), 1..600u32), 1..12),
        ) {
            let (mut quota, mut now) = (NEW, 0);
            for (step, seconds) in games {
                let rewarded;
                now += step.unwrap_or(0) + i64::from(seconds) * 1000;
                (quota, rewarded) = quota.after_run(now, seconds * 60);
                prop_assert!(rewarded);
            }
        }
    }
}

//! An amount that each caller may use at once, and gets back evenly.
//!
//! A cost may be charged after the fact, as a debt, or be refunded. A replay's work is known only once
//! it is done, and a commit can fail.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// With fewer callers than this, none is forgotten.
const FEW: usize = 1024;

pub(crate) struct Allowance<K> {
    /// How long one unit takes to come back. Zero is no limit.
    unit: Duration,
    /// How long all of it takes.
    period: Duration,
    callers: Mutex<Callers<K>>,
}

struct Callers<K> {
    /// When each will have all of it back.
    whole_at: HashMap<K, Instant>,
    /// At this many, those who have it back are forgotten.
    sweep_at: usize,
}

impl<K: Copy + Eq + Hash> Allowance<K> {
    /// `units` in each `period`. `None` is no limit.
    pub fn new(units: Option<u32>, period: Duration) -> Self {
        let unit = units.and_then(|units| period.checked_div(units)).unwrap_or_default();
        Self {
            unit,
            period,
            callers: Mutex::new(Callers { whole_at: HashMap::new(), sweep_at: FEW }),
        }
    }

    /// Charges `units` if `caller` has that many, or else says how long until they will.
    pub fn take(&self, caller: K, units: u32, now: Instant) -> Result<(), Duration> {
        let (mut callers, cost) = (self.lock(), self.unit * units);
        let wait = (callers.owed_by(caller, now) + cost).saturating_sub(self.period);
        wait.is_zero().then(|| callers.charge(caller, cost, now)).ok_or(wait)
    }

    /// Charges `units` even if `caller` has fewer.
    pub fn charge(&self, caller: K, units: u32, now: Instant) {
        self.lock().charge(caller, self.unit * units, now);
    }

    pub fn refund(&self, caller: K, units: u32) {
        if let Some(whole_at) = self.lock().whole_at.get_mut(&caller) {
            *whole_at = whole_at.checked_sub(self.unit * units).unwrap_or(*whole_at);
        }
    }

    fn lock(&self) -> MutexGuard<'_, Callers<K>> {
        self.callers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Copy + Eq + Hash> Callers<K> {
    fn owed_by(&self, caller: K, now: Instant) -> Duration {
        self.whole_at.get(&caller).map_or(Duration::ZERO, |at| at.saturating_duration_since(now))
    }

    fn charge(&mut self, caller: K, cost: Duration, now: Instant) {
        if cost.is_zero() {
            return;
        }
        self.whole_at.insert(caller, now + self.owed_by(caller, now) + cost);
        if self.whole_at.len() >= self.sweep_at {
            self.whole_at.retain(|_, at| *at > now);
            self.sweep_at = FEW.max(2 * self.whole_at.len());
            self.whole_at.shrink_to(self.sweep_at);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_debt_is_waited_out_and_a_refund_can_be_used_at_once() {
        let (allowance, now) = (Allowance::new(Some(10), 10 * SECOND), Instant::now());
        allowance.charge("Ann", 13, now);
        assert_eq!(
            [0, 1].map(|units| allowance.take("Ann", units, now)),
            [3, 4].map(|s| Err(s * SECOND))
        );
        assert_eq!(allowance.take("Bo", 10, now), Ok(()));
        allowance.refund("Bo", 1);
        assert_eq!([1, 1].map(|units| allowance.take("Bo", units, now)), [Ok(()), Err(SECOND)]);
    }

    #[test]
    fn callers_who_have_it_all_back_are_forgotten() {
        let (allowance, start) = (Allowance::new(Some(1), SECOND), Instant::now());
        (0..50_000).for_each(|caller| allowance.charge(caller, 1, start + caller * SECOND / 100));
        assert!(allowance.lock().whole_at.len() <= FEW);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_gives_what_a_bucket_that_fills_evenly_would(
            requests in prop::collection::vec((0..4u32, 1..6u32), 1..80),
        ) {
            let (allowance, mut now, mut bucket) = (Allowance::new(Some(9), 9 * SECOND), Instant::now(), 9);
            for (pause, units) in requests {
                (now, bucket) = (now + pause * SECOND, (bucket + pause).min(9));
                let expected = if units <= bucket { Ok(()) } else { Err((units - bucket) * SECOND) };
                prop_assert_eq!(allowance.take((), units, now), expected);
                bucket -= if expected.is_ok() { units } else { 0 };
            }
        }
    }
}

//! Limits on how much one address may ask of this process.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use melonforge_api::Code;

use crate::address::limit_key;
use crate::failure::{Failure, Result};

/// Addresses that have their whole allowance back are forgotten once in this many requests.
const SWEEP: u32 = 4096;

/// An address may use a minute's allowance at once, and gets it back evenly.
pub(crate) struct RateLimit {
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    requests: AtomicU32,
}

impl RateLimit {
    pub fn per_minute(allowance: Option<NonZeroU32>) -> Self {
        let limiter = allowance.map(|allowance| RateLimiter::keyed(Quota::per_minute(allowance)));
        Self { limiter, requests: AtomicU32::new(0) }
    }

    /// Counts one request.
    pub fn charge(&self, address: IpAddr) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(SWEEP) {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
        limiter.check_key(&limit_key(address)).map_err(|refusal| {
            Failure::new(
                Code::RateLimited,
                "your address has made too many requests; wait a little",
            )
            .retry_after(refusal.wait_time_from(limiter.clock().now()).as_millis() as u64)
        })
    }
}

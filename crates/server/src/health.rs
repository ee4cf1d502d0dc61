//! Whether the database works, as `/healthz` reports it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use crate::failure::{Failure, Result};
use crate::store::{Fault, Store, WriteSize, with_timeout};

/// A good result stands for this long, so that asking often does not make the disk busy.
const FRESH: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct Health {
    passed_at: Mutex<Option<Instant>>,
    /// A request has failed since the last good check.
    has_failed: AtomicBool,
    /// It stays set, since damage does not heal and the next check may not touch it.
    is_damaged: AtomicBool,
}

impl Health {
    /// Hears of a request, a check included, that the database has failed.
    pub fn note(&self, fault: Fault) {
        self.has_failed.store(true, Ordering::Relaxed);
        self.is_damaged.fetch_or(fault == Fault::Damaged, Ordering::Relaxed);
    }

    pub async fn check(&self, store: &Store) -> Result<()> {
        if self.is_damaged.load(Ordering::Relaxed) {
            return Err(Failure::of_storage(Fault::Damaged));
        }
        with_timeout(async {
            let mut passed_at = self.passed_at.lock().await;
            let size = match (self.has_failed.load(Ordering::Relaxed), *passed_at) {
                (true, _) => WriteSize::Large,
                (false, Some(at)) if at.elapsed() < FRESH => return Ok(()),
                (false, _) => WriteSize::Small,
            };
            store.check(size).await?;
            self.has_failed.store(false, Ordering::Relaxed);
            *passed_at = Some(Instant::now());
            Ok(())
        })
        .await
    }
}

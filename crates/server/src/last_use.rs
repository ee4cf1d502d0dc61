//! The order in which connections are closed to make room.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

/// Set while the client waits for the server, which puts it after every connection that does not.
const AWAITS_REPLY: u64 = 1 << 63;

/// When a connection was opened, or last began a request or got a reply.
#[derive(Clone)]
pub(crate) struct LastUse(Arc<AtomicU64>);

impl LastUse {
    pub fn now() -> Self {
        let last_use = Self(Arc::default());
        last_use.renew();
        last_use
    }

    pub fn renew(&self) {
        static USES: AtomicU64 = AtomicU64::new(0);
        self.0.store(USES.fetch_add(1, Ordering::Relaxed), Ordering::Relaxed);
    }

    /// Notes that a whole request has arrived. It holds until the next [`renew`](Self::renew).
    pub fn await_reply(&self) {
        self.0.fetch_or(AWAITS_REPLY, Ordering::Relaxed);
    }

    /// The lowest is closed first.
    pub fn order(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

//! The state that request handlers share.

use std::sync::Arc;

use ipnet::IpNet;
use melonforge_forge::Tables;

use crate::config::{Clock, Limits};
use crate::cookie::PlayerCookie;
use crate::ranked_shapes::RankedShapes;
use crate::rate::RateLimit;
use crate::store::Store;
use crate::verifier::Verifier;

/// None of it matters beyond this process, apart from the store.
pub(crate) struct Service {
    pub store: Store,
    pub cookie: PlayerCookie,
    pub ranked_shapes: RankedShapes,
    pub tables: Tables,
    pub verifier: Verifier,
    pub limits: Limits,
    pub reads: RateLimit,
    pub writes: Arc<RateLimit>,
    pub trusted_proxies: Vec<IpNet>,
    pub clock: Clock,
}

impl Service {
    pub fn now(&self) -> i64 {
        (self.clock)()
    }
}

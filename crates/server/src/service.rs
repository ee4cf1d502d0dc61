//! The state that request handlers share.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use melonforge_forge::Tables;

use crate::address::Proxies;
use crate::config::{Clock, Config, Limits};
use crate::cookie::PlayerCookie;
use crate::failure::Result;
use crate::groups::Uploads;
use crate::health::Health;
use crate::hosted_skins::HostedSkins;
use crate::matches::{Relay, Rooms, SocketLimits};
use crate::metrics::Metrics;
use crate::rate_limits::RateLimits;
use crate::store::{PlayerTransaction, Store};
use crate::verifier::Verifier;

/// None of it matters beyond this process, apart from the store.
pub(crate) struct Service {
    pub store: Store,
    pub cookie: PlayerCookie,
    pub skins: HostedSkins,
    pub uploads: Uploads,
    pub rooms: Rooms,
    pub relay: Relay,
    pub sockets: SocketLimits,
    pub allowed_origins: Vec<String>,
    pub tables: Tables,
    pub verifier: Verifier,
    pub limits: Limits,
    pub body_time: Duration,
    pub rates: Arc<RateLimits>,
    pub proxies: Proxies,
    pub health: Health,
    pub metrics: Metrics,
    clock: Clock,
}

impl Service {
    pub async fn start(store: Store, config: &Config, rooms: Rooms) -> io::Result<Self> {
        let metrics = Metrics::new();
        let rates = Arc::new(RateLimits::new(config.limits));
        Ok(Self {
            cookie: PlayerCookie::of(&store).await?,
            skins: HostedSkins::open(&store, &config.skins).await.map_err(io::Error::other)?,
            rooms,
            relay: Relay::of(&store)?,
            sockets: SocketLimits::new(config, metrics.connections.sockets.clone()),
            allowed_origins: config.allowed_origins.clone(),
            store,
            uploads: Uploads::new(config),
            tables: Tables::standard(),
            verifier: Verifier::start(config.limits, rates.clone()).map_err(io::Error::other)?,
            limits: config.limits,
            body_time: config.connections.body_time,
            rates,
            proxies: Proxies::trusting(config.trusted_proxies.clone()),
            health: Health::default(),
            metrics,
            clock: config.clock.clone(),
        })
    }

    pub fn now(&self) -> i64 {
        (self.clock)()
    }

    /// Commits a request's changes, unless `sender` may add no more to the database today.
    pub async fn commit(&self, transaction: PlayerTransaction, sender: IpAddr) -> Result<()> {
        let growth = transaction.growth;
        self.rates.charge_growth(sender, growth)?;
        // Otherwise the retries of an outage would use the day's allowance up.
        Ok(transaction.commit().await.inspect_err(|_| self.rates.refund_growth(sender, growth))?)
    }
}

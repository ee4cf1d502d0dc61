//! How many WebSockets may be open, in all and for one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use melonforge_api::Code;
use prometheus_client::metrics::gauge::Gauge;

use crate::address::limit_key;
use crate::config::Config;
use crate::failure::{Failure, Result};

#[derive(Clone)]
pub(crate) struct SocketLimits {
    most: usize,
    most_each: u32,
    open: Gauge,
    by_address: Arc<Mutex<HashMap<IpAddr, u32>>>,
}

/// One socket is counted until this is dropped.
pub(crate) struct SocketPermit(SocketLimits, IpAddr);

impl SocketLimits {
    pub fn new(Config { limits, connections, .. }: &Config, open: Gauge) -> Self {
        let most_each = limits.write_rate.and(limits.sockets).map_or(u32::MAX, u32::from);
        Self { most: connections.most / 2, most_each, open, by_address: Arc::default() }
    }

    pub fn admit(&self, sender: IpAddr) -> Result<SocketPermit> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let address = limit_key(sender);
        if self.open.get() as usize >= self.most {
            let detail = "this server has as many players online as it can take; try again shortly";
            return Err(Failure::new(Code::Busy, detail).retry_after(2000));
        }
        if by_address.get(&address).is_some_and(|&open| open >= self.most_each) {
            let detail = "your address has too many matches open; close some";
            return Err(Failure::new(Code::RateLimited, detail).retry_after(2000));
        }
        *by_address.entry(address).or_default() += 1;
        self.open.inc();
        Ok(SocketPermit(self.clone(), address))
    }
}

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let Self(limits, address) = self;
        let mut by_address = limits.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(open @ 2..) = by_address.remove(address) {
            by_address.insert(*address, open - 1);
        }
        limits.open.dec();
    }
}

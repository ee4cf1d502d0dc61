//! Connections that are kept open, and how long a request waits for one.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, SqlStr};
use tokio::time::timeout;

use super::engine::Engine;
use super::{Result, StoreError, Transaction};

/// How long connecting may take. A database that sleeps while it is unused needs many seconds to wake.
pub(super) const CONNECT_TIME: Duration = Duration::from_secs(30);
/// How long a request waits for a connection…
const WAIT: Duration = Duration::from_secs(7);
/// …unless the last one waited in vain.
const WAIT_WHILE_DOWN: Duration = Duration::from_secs(2);
/// How often a request that waits for a new connection looks for a free one.
const LOOK_AGAIN: Duration = Duration::from_millis(20);
/// How long closing waits for a connection that is in use, or is still being made.
const CLOSE_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub(super) struct Pool {
    pub connections: AnyPool,
    is_down: Arc<AtomicBool>,
}

impl Pool {
    /// Makes one connection now, however slow that is, so that the first request need not.
    pub async fn open(url: &str, engine: &'static Engine, size: u32) -> Result<Self> {
        let connections = AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(CONNECT_TIME)
            .after_connect(|connection, _| Box::pin(set_up(connection, engine)))
            .after_release(|connection, _| Box::pin(is_reusable(connection)))
            .connect(url)
            .await?;
        Ok(Self { connections, is_down: Arc::default() })
    }

    pub async fn begin(&self, statement: &'static str) -> Result<Transaction> {
        let wait = if self.is_down.load(Ordering::Relaxed) { WAIT_WHILE_DOWN } else { WAIT };
        let acquired = timeout(wait, self.acquire()).await;
        self.is_down.store(acquired.is_err(), Ordering::Relaxed);
        let connection = acquired.map_err(|_| StoreError::silence())??;
        Ok(Transaction::begin(connection, Some(SqlStr::from_static(statement))).await?)
    }

    /// When none is free, the driver makes a new connection and waits for that one alone. This takes any
    /// that becomes free sooner, and the new one is then there for the next request.
    async fn acquire(&self) -> Result<PoolConnection<Any>> {
        tokio::select! {
            new = tokio::spawn(self.connections.acquire()) => Ok(new.map_err(|_| StoreError::silence())??),
            free = self.next_free() => Ok(free),
        }
    }

    async fn next_free(&self) -> PoolConnection<Any> {
        loop {
            tokio::time::sleep(LOOK_AGAIN).await;
            if let Some(mut free) = self.connections.try_acquire()
                && free.ping().await.is_ok()
            {
                return free;
            }
        }
    }

    pub async fn close(&self) {
        _ = timeout(CLOSE_TIME, self.connections.close()).await;
    }
}

async fn set_up(connection: &mut AnyConnection, engine: &Engine) -> sqlx::Result<()> {
    match engine.settings {
        Some(settings) => connection.execute(settings).await.map(drop),
        None => Ok(()),
    }
}

/// On a full disk SQLite ends a transaction by itself. The driver's own rollback then fails, and it
/// would refuse to begin another on that connection for ever.
async fn is_reusable(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    if connection.is_in_transaction() {
        // Waits for a rollback that is still on its way.
        connection.ping().await?;
    }
    Ok(!connection.is_in_transaction())
}

//! Opening a database, and closing it.

use std::time::{Duration, Instant};

use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, ConnectOptions, Connection, Executor};
use tokio::time::timeout;

use super::location::Location;
use super::pool::{CONNECT_TIME, Pool};
use super::{
    Channel, OpenError, Result, Store, StoreError, WriteSize, health, schema, with_timeout,
};

impl Store {
    /// Opens a database for a server. It is made if it is a missing file, brought up to date if it is an
    /// earlier release's, and refused if it is damaged or cannot be written.
    pub async fn open_and_migrate(location: &Location) -> Result<Self, OpenError> {
        let url = location.url().await?;
        let mut first = connect(&url).await?;
        let prepared = prepare(&mut first, location).await;
        _ = first.close().await;
        prepared?;
        let store = Self::pooled(&url, location).await?;
        if let Err(error) = with_timeout(store.check(WriteSize::Small)).await {
            store.close().await;
            return Err(error.into());
        }
        Ok(store)
    }

    /// Opens a database that has the present schema, and leaves any other as it is.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let url = location.url().await?;
        let mut first = connect(&url).await?;
        let checked = schema::require_present(&mut first, location).await;
        _ = first.close().await;
        checked?;
        Ok(Self::pooled(&url, location).await?)
    }

    /// Disconnects. A SQLite file then holds everything by itself.
    pub async fn close(&self) {
        self.readers.close().await;
        if let Some(closing) = self.engine.closing
            && let Err(error) = self.writers.connections.execute(closing).await
        {
            let error = StoreError::from(error);
            tracing::warn!("the latest changes are only in the -wal file, so keep it: {error}");
        }
        self.writers.close().await;
    }

    async fn pooled(url: &str, location: &Location) -> Result<Self> {
        let engine = location.engine();
        let channel = matches!(location, Location::Postgres(_)).then(|| Channel::at(url));
        let pool = |size| Pool::open(url, engine, size);
        let (readers, writers) = tokio::try_join!(pool(engine.readers), pool(engine.writers))?;
        Ok(Self { engine, readers, writers, channel })
    }
}

/// A connection outside the pools, for one job.
pub(super) async fn connect(url: &str) -> Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    // Checking, copying and migrating are slow by nature, which is nothing to warn of.
    let options = url.parse::<AnyConnectOptions>()?.disable_statement_logging();
    let connecting = timeout(CONNECT_TIME, options.connect()).await;
    Ok(connecting.map_err(|_| StoreError::silence())??)
}

async fn prepare(connection: &mut AnyConnection, location: &Location) -> Result<(), OpenError> {
    if let Location::Postgres(_) = location {
        return schema::migrate(connection, location).await;
    }
    health::require_undamaged_file(connection).await?;
    schema::migrate(connection, location).await?;
    // Only now, because it changes the file. SQLite does not wait for the lock that this needs.
    let started = Instant::now();
    while let Err(error) = connection.execute("PRAGMA journal_mode = WAL").await {
        if started.elapsed() > Duration::from_secs(2) {
            return Err(error.into());
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

//! The database. All SQL is here, and is the same for SQLite and PostgreSQL unless `engine` says otherwise.

mod bests;
mod cookie_key;
mod engine;
mod leaderboards;
mod location;
mod moderation;
mod opening;
mod players;
mod runs;
mod warehouses;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AnyPool;

pub(crate) use bests::Period;
use engine::Engine;
pub use location::{Location, LocationError};
pub use moderation::{HideTarget, RunFilter, RunRecord};
pub use opening::{OpenError, backup};
pub(crate) use players::PlayerTransaction;
pub(crate) use runs::{Insertion, NewRun, StoredRun};
pub(crate) use warehouses::Answer;

/// A database that has not answered after this long is taken for unavailable.
const TIMEOUT: Duration = Duration::from_secs(8);

/// An open database, at the present schema.
#[derive(Clone, Debug)]
pub struct Store {
    engine: &'static Engine,
    /// Two pools, so that writers who wait for a lock hold up no reader.
    readers: AnyPool,
    writers: AnyPool,
}

/// The database failed, or did not answer.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(sqlx::Error);

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self(error)
    }
}

impl StoreError {
    /// Whether the fault is in this program, so that trying later will not help.
    pub(crate) fn is_a_bug(&self) -> bool {
        use sqlx::Error::*;
        match &self.0 {
            Database(error) => error.kind() != sqlx::error::ErrorKind::Other,
            other => matches!(other, RowNotFound | ColumnDecode { .. } | Decode(_) | Encode(_)),
        }
    }
}

impl Store {
    /// Succeeds if the tables can be read.
    pub(crate) async fn check(&self) -> Result<()> {
        sqlx::query("SELECT id FROM runs LIMIT 1").fetch_optional(&self.readers).await?;
        Ok(())
    }

    /// Waits for what is under way, and disconnects.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }
}

/// Gives up on `work` if the database hangs. A transaction in it is then either committed or not at all.
pub(crate) async fn with_timeout<T, E: From<StoreError>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    let silence = || StoreError(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())).into();
    tokio::time::timeout(TIMEOUT, work).await.unwrap_or_else(|_| Err(silence()))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn from_json<T: DeserializeOwned>(column: &str) -> Result<T> {
    serde_json::from_str(column).map_err(unreadable)
}

fn unreadable(cause: impl std::error::Error + Send + Sync + 'static) -> StoreError {
    StoreError(sqlx::Error::Decode(cause.into()))
}

/// Converts a score, rank or date back from its wider column.
fn narrow(number: i64) -> u32 {
    number.clamp(0, u32::MAX.into()) as u32
}

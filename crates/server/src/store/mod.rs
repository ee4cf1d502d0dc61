//! The database. All SQL is here, and is the same for SQLite and PostgreSQL unless `engine` says otherwise.

mod backup;
mod bests;
mod careers;
mod cookie_key;
mod engine;
mod error;
mod group_list;
mod group_members;
mod group_skins;
mod group_standings;
mod groups;
mod health;
mod leaderboards;
mod location;
mod match_seekers;
mod match_states;
mod matches;
mod moderation;
mod notifications;
mod opening;
mod players;
mod pool;
mod postgres_url;
mod recent;
mod run_list;
mod runs;
mod schema;
mod skin_boards;
mod warehouses;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::Any;

pub use backup::backup;
pub(crate) use careers::StoredCareer;
use engine::Engine;
pub(crate) use error::Fault;
pub use error::{OpenError, StoreError};
pub use group_list::{GroupFilter, GroupName, GroupRecord};
pub(crate) use groups::{GroupState, Round, StoredGroup};
pub(crate) use health::WriteSize;
pub use location::{Location, LocationError};
pub(crate) use match_seekers::Seeker;
pub(crate) use match_states::{MatchTables, StoredState};
pub(crate) use matches::StoredMatch;
pub use moderation::HideTarget;
pub(crate) use notifications::{Channel, Listener};
pub(crate) use players::{Growth, PlayerTransaction};
use pool::Pool;
pub use run_list::{RunFilter, RunRecord};
pub(crate) use runs::{Insertion, NewRun, StoredReplay, StoredRun};
pub(crate) use warehouses::Answer;

/// A database that has not answered after this long is taken for unavailable.
const TIMEOUT: Duration = Duration::from_secs(8);

/// An open database, at the present schema.
#[derive(Clone, Debug)]
pub struct Store {
    engine: &'static Engine,
    /// Two pools, so that writers who wait for a lock hold up no reader.
    readers: Pool,
    writers: Pool,
    /// How servers hear each other, which they do only on PostgreSQL.
    channel: Option<Channel>,
}

pub(crate) type Result<T, E = StoreError> = std::result::Result<T, E>;
type Transaction = sqlx::Transaction<'static, Any>;

impl Store {
    /// Reads are in transactions too. Between those, a pooler such as PgBouncer may swap the connection,
    /// even after a statement has been prepared and before it is run.
    async fn begin_reading(&self) -> Result<Transaction> {
        self.readers.begin("BEGIN").await
    }

    async fn begin_writing(&self) -> Result<Transaction> {
        self.writers.begin(self.engine.begin).await
    }
}

/// Gives up on `work` if the database hangs. A transaction in it is then either committed or not at all.
pub(crate) async fn with_timeout<T, E: From<StoreError>>(
    work: impl Future<Output = Result<T, E>>,
) -> Result<T, E> {
    tokio::time::timeout(TIMEOUT, work).await.unwrap_or_else(|_| Err(StoreError::silence().into()))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

fn from_json<T: DeserializeOwned>(column: &str) -> Result<T> {
    serde_json::from_str(column).map_err(unreadable)
}

fn unreadable(cause: impl std::error::Error + Send + Sync + 'static) -> StoreError {
    sqlx::Error::Decode(cause.into()).into()
}

/// Converts a score, rank or date back from its wider column.
fn narrow(number: i64) -> u32 {
    number.clamp(0, u32::MAX.into()) as u32
}

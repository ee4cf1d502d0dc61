//! Connecting, migrating, and copying.

use std::path::Path;
use std::time::{Duration, Instant};

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, SqlSafeStr};

use super::engine::{Engine, POSTGRES, SQLITE};
use super::location::Location;
use super::{Store, TIMEOUT};

/// A request waits this long for a connection, also while the database is down.
const CONNECTION_WAIT: Duration = Duration::from_secs(2);

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum OpenError {
    #[error(
        "a newer Melonforge has moved it to schema version {0}, so it is left untouched; update Melonforge"
    )]
    Newer(i64),
    #[error("it is another program's file, so it is left untouched; choose another file")]
    Foreign,
    #[error("it did not answer in time; check the host and the port")]
    Silent,
    #[error("{0}")]
    Database(sqlx::Error),
    #[error("{0}")]
    Migration(MigrateError),
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        /// SQLITE_NOTADB. PostgreSQL's codes have five characters.
        const NOT_A_DATABASE: &str = "26";
        match error.as_database_error().and_then(|error| error.code()).as_deref() {
            Some(NOT_A_DATABASE) => Self::Foreign,
            _ => Self::Database(error),
        }
    }
}

impl Store {
    /// Opens a database and brings its schema up to date. A missing SQLite file is created.
    pub async fn open(location: &Location) -> Result<Self, OpenError> {
        let mut first = connect(location).await?;
        let (engine, prepared) = match location {
            Location::Sqlite(_) => (&SQLITE, prepare_file(&mut first).await),
            Location::Postgres(_) => (&POSTGRES, migrate(&mut first, &POSTGRES).await),
        };
        first.close().await?;
        prepared?;
        let pool = |size| pool(location, engine, size);
        Ok(Self { engine, readers: pool(engine.readers)?, writers: pool(engine.writers)? })
    }
}

/// Writes the SQLite database at `source`, as it is at one moment, to the new or empty file `copy`.
/// Servers may go on writing meanwhile. The schema is neither checked nor migrated.
pub async fn backup(source: &Path, copy: &Path) -> Result<(), OpenError> {
    let mut connection = connect(&Location::Sqlite(source.into())).await?;
    let copy = copy.to_string_lossy().into_owned();
    sqlx::query("VACUUM INTO $1").bind(copy).execute(&mut connection).await?;
    Ok(connection.close().await?)
}

async fn connect(location: &Location) -> Result<AnyConnection, OpenError> {
    sqlx::any::install_default_drivers();
    let connecting = tokio::time::timeout(TIMEOUT, AnyConnection::connect(&location.url())).await;
    Ok(connecting.map_err(|_| OpenError::Silent)??)
}

/// The driver keeps servers that start together apart on PostgreSQL, but not on SQLite.
async fn prepare_file(connection: &mut AnyConnection) -> Result<(), OpenError> {
    let mut alone = connection.begin_with(SQLITE.begin).await?;
    if is_foreign(&mut alone).await? {
        return Err(OpenError::Foreign);
    }
    migrate(&mut alone, &SQLITE).await?;
    alone.commit().await?;
    // Only now, because it changes the file. SQLite does not wait for the lock that this needs.
    let started = Instant::now();
    while let Err(error) = connection.execute("PRAGMA journal_mode = WAL").await {
        if started.elapsed() > CONNECTION_WAIT {
            return Err(error.into());
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(())
}

async fn migrate(connection: &mut AnyConnection, engine: &Engine) -> Result<(), OpenError> {
    migrator(engine).run_direct(None, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(version),
        other => OpenError::Migration(other),
    })
}

async fn is_foreign(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let tables: Vec<String> = tables.fetch_all(connection).await?;
    Ok(!tables.is_empty() && !tables.iter().any(|table| table == VERSIONS_TABLE))
}

const VERSIONS_TABLE: &str = "melonforge_migrations";

fn migrator(engine: &Engine) -> Migrator {
    let migrations = engine.migrations.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    migrator.dangerous_set_table_name(VERSIONS_TABLE);
    migrator
}

fn pool(location: &Location, engine: &'static Engine, size: u32) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(size)
        .acquire_timeout(CONNECTION_WAIT)
        .after_connect(|connection, _| {
            Box::pin(async { connection.execute(engine.settings).await.map(drop) })
        })
        .after_release(|connection, _| Box::pin(is_reusable(connection)))
        .connect_lazy(&location.url())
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

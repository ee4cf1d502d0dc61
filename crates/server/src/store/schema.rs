//! Which version of the tables a database has, and migrating it to the present one.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, Executor, SqlSafeStr};

use super::engine::Engine;
use super::{Location, OpenError, backup};

const VERSIONS_TABLE: &str = "melonforge_migrations";

/// Migrates in one transaction, which keeps servers that start together apart. A SQLite file is copied first.
pub(super) async fn migrate(
    connection: &mut AnyConnection,
    location: &Location,
) -> Result<(), OpenError> {
    let engine = location.engine();
    let mut alone = connection.begin_with(engine.begin).await?;
    if let Some(lock) = engine.lock_schema {
        alone.execute(lock).await?;
    }
    let version = version(&mut alone, location).await?;
    // So a user who may only use the tables can start a server.
    if version == present(engine) {
        return Ok(alone.rollback().await?);
    }
    if let (Location::Sqlite(path), 1..) = (location, version) {
        backup::save_before_migrating(path, version).await?;
    }
    migrator(engine).run_direct(None, &mut *alone, false).await.map_err(|error| match error {
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
        other => OpenError::Migration(other),
    })?;
    Ok(alone.commit().await?)
}

pub(super) async fn require_present(
    connection: &mut AnyConnection,
    location: &Location,
) -> Result<(), OpenError> {
    match version(&mut *connection.begin().await?, location).await? {
        0 => Err(OpenError::Empty),
        older if older < present(location.engine()) => Err(OpenError::Older(older)),
        _ => Ok(()),
    }
}

fn present(engine: &Engine) -> i64 {
    engine.migrations.len() as i64
}

/// 0 for a new database. It fails for one that no migration can bring to the present.
async fn version(connection: &mut AnyConnection, location: &Location) -> Result<i64, OpenError> {
    let engine = location.engine();
    let tables: Vec<String> =
        sqlx::query_scalar(engine.list_tables).fetch_all(&mut *connection).await?;
    if !tables.iter().any(|table| table == VERSIONS_TABLE) {
        // In PostgreSQL, programs may share a database.
        let is_foreign = !tables.is_empty() && matches!(location, Location::Sqlite(_));
        return if is_foreign { Err(OpenError::Foreign) } else { Ok(0) };
    }
    let latest = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM melonforge_migrations");
    match latest.fetch_one(connection).await? {
        newer if newer > present(engine) => Err(OpenError::Newer(newer)),
        version => Ok(version),
    }
}

fn migrator(engine: &Engine) -> Migrator {
    let migrations = engine.migrations.iter().zip(1..).map(|(&(name, sql), version)| {
        Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    });
    let mut migrator = Migrator::with_migrations(migrations.collect());
    migrator.dangerous_set_table_name(VERSIONS_TABLE);
    // Its own lock belongs to a session, which a pooler does not keep.
    migrator.set_locking(false);
    migrator
}

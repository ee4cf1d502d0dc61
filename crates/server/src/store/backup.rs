//! Copies of a SQLite database.

use std::fs::{self, File};
use std::path::Path;

use sqlx::Connection;

use super::opening::connect;
use super::{OpenError, Result, location};

/// Writes the SQLite database at `source`, as it is at one moment, to the new or empty file `copy`.
/// Servers may go on writing meanwhile. The schema is neither checked nor migrated.
pub async fn backup(source: &Path, copy: &Path) -> Result<()> {
    let mut connection = connect(&location::sqlite_url(source)).await?;
    let copy = copy.to_string_lossy().into_owned();
    let copied = sqlx::query("VACUUM INTO $1").bind(copy).execute(&mut connection).await;
    connection.close().await?;
    Ok(copied.map(drop)?)
}

/// Saves a copy beside the file, for the release that it has come from.
pub(super) async fn save_before_migrating(source: &Path, version: i64) -> Result<(), OpenError> {
    let copy = source.with_added_extension(format!("schema-{version}"));
    let draft = copy.with_added_extension("part");
    if let Err(error) = write_whole(source, &draft, &copy).await {
        _ = fs::remove_file(draft);
        return Err(OpenError::NoCopy(copy, error));
    }
    tracing::info!("upgrading the database; a copy of it as it was is in {}", copy.display());
    Ok(())
}

async fn write_whole(source: &Path, draft: &Path, copy: &Path) -> Result<()> {
    let create = || {
        let file = File::create(draft)?;
        // The copy is as private as the database.
        file.set_permissions(fs::metadata(source)?.permissions()).map(|()| file)
    };
    let file = create().map_err(sqlx::Error::Io)?;
    backup(source, draft).await?;
    Ok(file.sync_all().and_then(|()| fs::rename(draft, copy)).map_err(sqlx::Error::Io)?)
}

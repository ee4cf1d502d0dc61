//! `melonforge backup`.

use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use melonforge_server::Location;

use crate::database::Database;
use crate::files::Output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge backup copy.sqlite
  melonforge backup copy.sqlite --database /data/melonforge.sqlite")]
pub struct Options {
    /// Where to write the copy, which is itself a database that --database can open
    file: PathBuf,
    #[command(flatten)]
    database: Database,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Options { file, database }: &Options) -> Result<()> {
    let Location::Sqlite(source) = database.existing()? else {
        bail!("backup copies SQLite databases; back PostgreSQL up with its own pg_dump");
    };
    let target = fs::canonicalize(file).unwrap_or_else(|_| file.clone());
    let mut log = target.clone().into_os_string();
    log.push("-wal");
    ensure!(
        target != fs::canonicalize(&source)? && !fs::exists(log)?,
        "cannot write {}: it is a database in use; choose another name",
        file.display()
    );
    let output = Output::prepare(file)?;
    let draft =
        output.draft_path().context("a backup needs a plain file, not a pipe or a device")?;
    let failure = || format!("cannot copy {} to {}", source.display(), file.display());
    melonforge_server::backup(&source, draft).await.with_context(failure)?;
    // SQLite has filled the draft, so there is nothing to add to it.
    output.commit([])?;
    let size = fs::metadata(file)?.len().div_ceil(1000);
    Ok(writeln!(stdout(), "Wrote {} ({size} KB)", file.display())?)
}

//! The `--database` option, which the server and the operator's commands share.

use std::fs;

use anyhow::{Context, Result, ensure};
use directories::ProjectDirs;
use melonforge_server::{Location, Store};

#[derive(clap::Args)]
pub struct Database {
    /// A file for SQLite, or postgres://USER:PASSWORD@HOST/NAME [default: melonforge.sqlite in your data folder]
    // A string, because clap would repeat a value that it cannot parse, password and all.
    #[arg(long, env = "MELONFORGE_DATABASE", hide_env_values = true, value_name = "URL")]
    database: Option<String>,
}

impl Database {
    pub fn location(&self) -> Result<Location> {
        let Some(text) = &self.database else {
            let folders = ProjectDirs::from("", "", "melonforge")
                .context("you have no home folder to keep the database in; give --database FILE")?;
            return Ok(Location::Sqlite(folders.data_dir().join("melonforge.sqlite")));
        };
        text.parse().context("cannot use --database")
    }

    /// Where a database exists, so that a mistyped file name is an error and not a new database.
    pub fn existing(&self) -> Result<Location> {
        let location = self.location()?;
        if let Location::Sqlite(path) = &location {
            ensure!(
                path.is_file(),
                "there is no database at {location}; give the --database that the server uses"
            );
        }
        Ok(location)
    }

    /// Opens the database for a host's command, which never makes or migrates one.
    pub async fn open(&self) -> Result<Store> {
        let location = self.existing()?;
        Store::open(&location).await.with_context(|| cannot_open(&location))
    }
}

/// Opens a database for a server, making a SQLite file and its folder if need be.
pub async fn open_and_migrate(location: &Location) -> Result<Store> {
    let opening = async {
        if let Location::Sqlite(path) = location {
            ensure!(!path.is_dir(), "it is a folder; give a file's name in it");
            let made = path.parent().map(fs::create_dir_all).transpose();
            made.context(
                "its folder cannot be made; give --database a place that you may write to",
            )?;
        }
        Ok(Store::open_and_migrate(location).await?)
    };
    opening.await.with_context(|| cannot_open(location))
}

fn cannot_open(location: &Location) -> String {
    format!("cannot open the database {location}")
}

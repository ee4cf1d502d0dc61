//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use url::Url;

use super::engine::{Engine, POSTGRES, SQLITE};
use super::{OpenError, postgres_url};

/// A database's address. It is shown without its password.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    /// A file.
    Sqlite(PathBuf),
    /// A `postgres://` URL.
    Postgres(Url),
}

/// Why text is not a [`Location`]. The text is not repeated, since it may hold a password.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum LocationError {
    #[error("{0} is not supported; give a file's path for SQLite, or a postgres:// URL")]
    Scheme(String),
    #[error(
        "the URL is malformed ({0}); write postgres://USER:PASSWORD@HOST/DATABASE, with signs in the password percent-encoded"
    )]
    Url(url::ParseError),
    #[error("SQLite needs a file to keep runs in; give its path")]
    NoFile,
    #[error(
        "it seems to hold a password out of its place; write postgres://USER:PASSWORD@HOST/DATABASE, with signs in the password and the database's name percent-encoded"
    )]
    StrayPassword,
}

impl FromStr for Location {
    type Err = LocationError;

    fn from_str(text: &str) -> Result<Self, LocationError> {
        let text = text.trim();
        let path = match text.split_once(':') {
            Some(("postgres" | "postgresql", _)) => {
                let url = text.parse().map_err(LocationError::Url)?;
                return match has_stray_password(&url) {
                    true => Err(LocationError::StrayPassword),
                    false => Ok(Self::Postgres(url)),
                };
            }
            Some(("sqlite", rest)) => {
                let rest = rest.strip_prefix("//").unwrap_or(rest);
                percent_decode_str(rest.split('?').next().unwrap_or(rest)).decode_utf8_lossy()
            }
            Some((scheme, rest)) if rest.starts_with("//") => {
                return Err(LocationError::Scheme(format!("{scheme}://")));
            }
            // As in `host=db password=…` or `jdbc:postgresql://…`. A file's name would be logged.
            _ if text.contains("password=") || text.contains("://") => {
                return Err(LocationError::StrayPassword);
            }
            _ => text.into(),
        };
        match &*path {
            "" | ":memory:" => Err(LocationError::NoFile),
            path => Ok(Self::Sqlite(path.into())),
        }
    }
}

/// A `/`, `?` or `#` in a password ends the host early, and leaves the rest of the password, up to its
/// `@`, where it would be shown or logged.
fn has_stray_password(url: &Url) -> bool {
    url.path().contains('@')
        || url.fragment().is_some_and(|fragment| fragment.contains('@'))
        || url.query_pairs().any(|(key, _)| key.contains('@'))
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(path) => path.display().fmt(formatter),
            Self::Postgres(url) => {
                let mut url = url.clone();
                _ = url.set_password(None);
                url.set_query(None);
                url.fmt(formatter)
            }
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Location {
    /// The URL that the driver connects to.
    pub async fn url(&self) -> Result<String, OpenError> {
        match self {
            Self::Sqlite(path) => Ok(sqlite_url(path)),
            Self::Postgres(url) => Ok(postgres_url::complete(url).await?.into()),
        }
    }

    pub(super) fn engine(&self) -> &'static Engine {
        match self {
            Self::Sqlite(_) => &SQLITE,
            Self::Postgres(_) => &POSTGRES,
        }
    }
}

pub(super) fn sqlite_url(path: &Path) -> String {
    format!("sqlite:{}?mode=rwc", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_write_them_and_shown_without_passwords() {
        for (written, shown) in [
            ("runs.db", "runs.db"),
            (r"C:\games\runs 100%?.db", r"C:\games\runs 100%?.db"),
            ("sqlite:runs.db", "runs.db"),
            ("sqlite:///data/my%20runs.db?mode=rwc", "/data/my runs.db"),
            ("postgres://ann:hush@db:5433/melon", "postgres://ann@db:5433/melon"),
            ("postgres://db/a%40b?user=ann@home&password=hush@", "postgres://db/a%40b"),
            (" postgresql://db/melon?password=hush\r\n", "postgresql://db/melon"),
        ] {
            assert_eq!(written.parse::<Location>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn other_addresses_are_refused_without_repeating_them() {
        for (written, cause) in [
            ("mysql://ann:hush@db/melon", "mysql:// is not supported"),
            ("postgres://ann:hush#@db/melon", "malformed"),
            ("postgres://ann:12/hush@db/melon", "out of its place"),
            ("postgres://ann:12?hush@db/melon", "out of its place"),
            ("postgres://ann:#hush@db/melon", "out of its place"),
            ("postgres:ann:hush@db/melon", "out of its place"),
            ("host=db user=ann password=hush", "out of its place"),
            ("jdbc:postgresql://ann:hush@db/melon", "out of its place"),
            ("sqlite::memory:", "needs a file"),
            ("", "needs a file"),
        ] {
            let message = written.parse::<Location>().unwrap_err().to_string();
            assert!(message.contains(cause) && !message.contains("hush"), "{message}");
        }
    }
}

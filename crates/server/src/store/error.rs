//! What can go wrong with a database, in words that name the cause and the fix.

use std::path::PathBuf;
use std::{fmt, io};

use rustls::CertificateError;
use sqlx::error::{DatabaseError, ErrorKind};
use sqlx::migrate::MigrateError;
use sqlx::sqlite::SqliteError;

const DAMAGED: &str = "the database is damaged; stop its servers and restore a backup";

/// The database failed, or did not answer.
#[derive(Debug)]
pub struct StoreError(sqlx::Error);

/// Why a database cannot be used.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each variant's message says what it means")]
pub enum OpenError {
    #[error(
        "a newer Melonforge has moved it to schema version {0}, so it is left untouched; update Melonforge"
    )]
    Newer(i64),
    #[error(
        "it has schema version {0}, from an earlier Melonforge, and is left untouched; use that release's command, or stop its servers and upgrade it with `melonforge serve`"
    )]
    Older(i64),
    #[error(
        "it has no tables of Melonforge's that this user may see; give the --database that the server uses"
    )]
    Empty,
    #[error("it is another program's file, so it is left untouched; choose another file")]
    Foreign,
    #[error("{DAMAGED} ({0})")]
    Damaged(String),
    #[error("it needs upgrading, but is left untouched because no copy could be saved as {0}: {1}")]
    NoCopy(PathBuf, StoreError),
    #[error("its sslrootcert, {0}, cannot be read: {1}")]
    RootCertificate(String, io::Error),
    #[error("{0}")]
    Database(StoreError),
    #[error("{0}")]
    Migration(MigrateError),
}

/// What a failure means for later requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It may pass, as an outage or a full disk does.
    Unavailable,
    Damaged,
    /// It is in this program.
    Bug,
}

impl StoreError {
    pub(super) fn silence() -> Self {
        Self(sqlx::Error::PoolTimedOut)
    }

    pub(crate) fn fault(&self) -> Fault {
        use sqlx::Error::*;
        match &self.0 {
            Database(error) if is_damage(&**error) => Fault::Damaged,
            Database(error) if error.kind() != ErrorKind::Other => Fault::Bug,
            RowNotFound | ColumnDecode { .. } | Decode(_) | Encode(_) => Fault::Bug,
            _ => Fault::Unavailable,
        }
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (advice(&self.0), &self.0) {
            (Some(advice), sqlx::Error::PoolTimedOut) => formatter.write_str(advice),
            (Some(advice), sqlx::Error::Database(error)) => {
                write!(formatter, "{advice} ({})", error.message())
            }
            (Some(advice), sqlx::Error::Io(error)) => write!(formatter, "{advice} ({error})"),
            (Some(advice), error) => write!(formatter, "{advice} ({error})"),
            (None, error) => error.fmt(formatter),
        }
    }
}

impl std::error::Error for StoreError {}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        Self(error)
    }
}

impl<E: Into<StoreError>> From<E> for OpenError {
    fn from(error: E) -> Self {
        Self::Database(error.into())
    }
}

fn advice(error: &sqlx::Error) -> Option<&'static str> {
    match error {
        sqlx::Error::PoolTimedOut => Some("the database did not answer in time"),
        sqlx::Error::Database(error) => match sqlite_code(&**error) {
            Some(code) => sqlite_advice(code),
            None => postgres_advice(&**error),
        },
        sqlx::Error::Tls(error) if error.to_string().contains("does not support TLS") => Some(
            "the server offers no TLS, which a public address needs unless the URL says otherwise; \
            turn TLS on there, or add sslmode=disable to the URL to send everything in clear text",
        ),
        sqlx::Error::Io(error) if error.kind() == io::ErrorKind::ConnectionRefused => {
            Some("nothing listens there; start PostgreSQL, or check the host and the port")
        }
        sqlx::Error::Io(error) => match error.get_ref()?.downcast_ref()? {
            rustls::Error::InvalidCertificate(flaw) => Some(certificate_advice(flaw)),
            _ => None,
        },
        _ => None,
    }
}

/// SQLite's primary result code, which is the low byte of the extended one.
fn sqlite_code(error: &dyn DatabaseError) -> Option<u8> {
    Some(error.try_downcast_ref::<SqliteError>()?.code()?.parse::<u32>().ok()? as u8)
}

const SQLITE_BUSY: u8 = 5;
const SQLITE_READONLY: u8 = 8;
const SQLITE_IOERR: u8 = 10;
const SQLITE_CORRUPT: u8 = 11;
const SQLITE_FULL: u8 = 13;
const SQLITE_CANTOPEN: u8 = 14;
const SQLITE_NOTADB: u8 = 26;

fn is_damage(error: &dyn DatabaseError) -> bool {
    // PostgreSQL's are `data_corrupted` and `index_corrupted`.
    matches!(sqlite_code(error), Some(SQLITE_CORRUPT | SQLITE_NOTADB))
        || matches!(error.code().as_deref(), Some("XX001" | "XX002"))
}

fn sqlite_advice(code: u8) -> Option<&'static str> {
    Some(match code {
        SQLITE_BUSY => "another program has locked the database; close that program",
        SQLITE_READONLY | SQLITE_CANTOPEN => {
            "the database cannot be written; let this user write to the file and to its folder"
        }
        SQLITE_IOERR => "the disk is full or is failing; make room on it",
        SQLITE_FULL => "the disk is full; make room on it",
        SQLITE_CORRUPT => DAMAGED,
        SQLITE_NOTADB => {
            "the file is damaged, or is another program's; restore a backup, or choose another file"
        }
        _ => return None,
    })
}

/// The codes are SQLSTATEs. PgBouncer has one for all its refusals, so those are told by their words.
fn postgres_advice(error: &dyn DatabaseError) -> Option<&'static str> {
    Some(match &*error.code()? {
        _ if is_damage(error) => DAMAGED,
        "25006" => "the database cannot be written; connect to the primary, not a read-only copy",
        "28P01" => "the user or the password is wrong; signs in a password must be percent-encoded",
        "3D000" => "the database must be made first, with CREATE DATABASE",
        "3F000" | "42501" if error.message().contains("schema") => {
            "this user has no rights on the schema; as the database's owner, run \
            GRANT USAGE, CREATE ON SCHEMA public TO the user"
        }
        "42501" => "this user lacks a right; connect as the user who owns the database's tables",
        "53100" => "the database's disk is full; make room on it",
        _ if error.message().contains("parameter: extra_float_digits") => {
            "PgBouncer refuses a setting that the driver sends; add \
            `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini"
        }
        _ if error.message().contains("statement pooling") => {
            "PgBouncer allows no transactions; set its pool_mode to transaction or session"
        }
        _ => return None,
    })
}

fn certificate_advice(flaw: &CertificateError) -> &'static str {
    use CertificateError::*;
    match flaw {
        UnknownIssuer | BadSignature => {
            "the server's certificate is from an authority that this system does not know; \
            add sslrootcert=FILE to the URL, with that authority's certificate in the file"
        }
        NotValidForName | NotValidForNameContext { .. } => {
            "the server's certificate is for another host; use a name in its subjectAltName, \
            or add sslmode=verify-ca to the URL"
        }
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "the server's certificate is out of date; renew it, or check this machine's clock"
        }
        _ => {
            "the server's certificate cannot be used; it must be of X.509 version 3, and not \
            itself an authority's (CA:TRUE), so have an authority sign a new one, or go unchecked \
            with sslmode=require and no sslrootcert"
        }
    }
}

//! An empty database of either kind.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

use crate::postgres::Cluster;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Postgres,
}

pub struct Database {
    /// For `--database`.
    pub url: String,
    /// Holds a SQLite file, and anything else that a test wants gone afterwards.
    pub folder: TempDir,
}

impl Database {
    /// All the tests of a process share one PostgreSQL.
    pub fn new(engine: Engine) -> Self {
        static CLUSTER: LazyLock<Cluster> = LazyLock::new(Cluster::create);
        match engine {
            Engine::Sqlite => {
                let folder = TempDir::new().unwrap();
                Self { url: format!("sqlite:{}/runs.sqlite", folder.path().display()), folder }
            }
            Engine::Postgres => Self::in_cluster(&CLUSTER),
        }
    }

    pub fn in_cluster(cluster: &Cluster) -> Self {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let name = format!("runs_{}", MADE.fetch_add(1, Ordering::Relaxed));
        let mut database = Self { url: cluster.url("postgres"), folder: TempDir::new().unwrap() };
        database.sql(&format!("CREATE DATABASE {name}"));
        database.url = cluster.url(&name);
        database
    }

    /// Runs statements behind the server's back, and gives each row's first column as text.
    pub fn sql(&self, statements: &str) -> Vec<String> {
        sqlx::any::install_default_drivers();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let rows = runtime.block_on(async {
            let mut connection = AnyConnection::connect(&self.url).await.unwrap();
            let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&mut connection).await;
            connection.close().await.unwrap();
            rows.unwrap()
        });
        let number = |row: &sqlx::any::AnyRow| row.get::<i64, _>(0).to_string();
        rows.iter().map(|row| row.try_get(0).unwrap_or_else(|_| number(row))).collect()
    }

    /// Holds SQLite's write lock, as another program might, until the result is dropped.
    pub fn lock_for_writing(&self) -> impl Sized {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let mut connection = AnyConnection::connect(&self.url).await.unwrap();
            sqlx::raw_sql("BEGIN IMMEDIATE").execute(&mut connection).await.unwrap();
            connection
        })
    }

    pub fn count(&self, table: &str) -> usize {
        self.sql(&format!("SELECT COUNT(*) FROM {table}"))[0].parse().unwrap()
    }
}

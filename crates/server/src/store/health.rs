//! Checks that a database can be read and written.

use sqlx::AnyConnection;

use super::{OpenError, Result, Store};

/// How much a check writes.
#[derive(Clone, Copy)]
pub(crate) enum WriteSize {
    Small,
    /// More than a usual run does. A disk too full for a run may still have room for a small write.
    Large,
}

impl Store {
    /// Succeeds if the tables can be read, and a write becomes durable.
    pub(crate) async fn check(&self, size: WriteSize) -> Result<()> {
        tokio::try_join!(self.check_reading(), self.check_writing(size)).map(drop)
    }

    async fn check_reading(&self) -> Result<()> {
        let query = sqlx::query(
            "SELECT (SELECT score FROM runs ORDER BY id DESC LIMIT 1), (SELECT name FROM players LIMIT 1), \
            (SELECT at FROM bests LIMIT 1), (SELECT waiting FROM warehouses LIMIT 1)",
        );
        Ok(query.execute(&mut *self.begin_reading().await?).await.map(drop)?)
    }

    async fn check_writing(&self, size: WriteSize) -> Result<()> {
        let mut noise = match size {
            WriteSize::Small => vec![0; 16],
            WriteSize::Large => vec![0; 128 << 10],
        };
        // SQLite would not write what is there already, and PostgreSQL would compress a pattern away.
        getrandom::fill(&mut noise).map_err(super::unreadable)?;
        let mut transaction = self.begin_writing().await?;
        sqlx::query(
            "INSERT INTO write_check (id, noise) VALUES (1, $1) \
            ON CONFLICT (id) DO UPDATE SET noise = excluded.noise",
        )
        .bind(noise)
        .execute(&mut *transaction)
        .await?;
        Ok(transaction.commit().await?)
    }
}

/// Reads every page of a SQLite file. Writing to a damaged one would make it worse.
pub(super) async fn require_undamaged_file(
    connection: &mut AnyConnection,
) -> Result<(), OpenError> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(connection).await?;
    match verdict.lines().last() {
        Some("ok") => Ok(()),
        fault => Err(OpenError::Damaged(fault.unwrap_or_default().into())),
    }
}

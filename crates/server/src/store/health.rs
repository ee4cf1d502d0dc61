//! Checks that a database can be read and written.

use sqlx::AnyConnection;

use super::{OpenError, Result, Store};

/// More than a run does whose player has a full warehouse.
const LARGE_BYTES: usize = 1 << 20;

/// How much a check writes.
#[derive(Clone, Copy)]
pub(crate) enum WriteSize {
    Small,
    /// A disk too full for a run may still have room for a small write.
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
        let mut transaction = self.begin_writing().await?;
        let mut noise = match size {
            WriteSize::Small => vec![0; 16],
            WriteSize::Large => vec![0; LARGE_BYTES],
        };
        // SQLite would not write what is there already, and PostgreSQL would compress a pattern away.
        getrandom::fill(&mut noise).map_err(super::unreadable)?;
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

#[cfg(test)]
mod tests {
    use melonforge_forge::{Dice, GameTally, Tables, Warehouse};

    use super::LARGE_BYTES;

    #[test]
    fn a_large_check_writes_more_than_a_warehouse_full_of_the_best_loot() {
        let tables = Tables::standard();
        let mut save: serde_json::Value = Warehouse::new(&tables).save().parse().unwrap();
        save["warehouse"]["cleared"] = tables.stages.len().into();
        let mut warehouse = Warehouse::open(&tables, &save.to_string()).unwrap();
        let (tally, mut dice) = (GameTally { score: 99_999, merged: [0; _] }, Dice::new(1, 1));
        while warehouse.store_waiting_apart().is_empty() {
            warehouse.reward(&tables, tally, &mut dice);
        }
        let bytes = warehouse.save().len() + melonforge_api::MAX_BODY_BYTES;
        assert!(bytes < LARGE_BYTES, "{bytes}");
    }
}

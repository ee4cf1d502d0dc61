//! Warehouses, and the answers that are kept for repeated requests.

use melonforge_api::Code;
use melonforge_api::forge::KEY_LIFETIME_MS;
use melonforge_forge::{Outcome, Tables, Warehouse};
use melonforge_game::PlayerId;
use sqlx::{Any, Executor};

use super::players::{PlayerTransaction, key};
use super::{Result, Store, from_json, to_json, unreadable};

/// What an action came to: its outcome, or the code and detail of its refusal.
pub(crate) type Answer = std::result::Result<Outcome, (Code, String)>;

impl Store {
    pub(crate) async fn warehouse(&self, player: PlayerId, tables: &Tables) -> Result<Warehouse> {
        find(&self.readers, key(player), tables).await
    }

    pub(crate) async fn forget_old_answers(&self, now: i64) -> Result<()> {
        let query = sqlx::query("DELETE FROM answers WHERE at < $1").bind(now - KEY_LIFETIME_MS);
        Ok(query.execute(&self.writers).await.map(drop)?)
    }
}

impl PlayerTransaction {
    pub async fn warehouse(&mut self, tables: &Tables) -> Result<Warehouse> {
        find(&mut *self.inner, self.player.clone(), tables).await
    }

    pub async fn set_warehouse(&mut self, warehouse: &Warehouse) -> Result<()> {
        sqlx::query(
            "INSERT INTO warehouses (player, save) VALUES ($1, $2) \
            ON CONFLICT (player) DO UPDATE SET save = excluded.save",
        )
        .bind(self.player.clone())
        .bind(warehouse.save())
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    /// The hash of the request that first came with `key`, and its answer. Old keys are forgotten first.
    pub async fn answer(&mut self, key: &str, now: i64) -> Result<Option<(Vec<u8>, Answer)>> {
        sqlx::query("DELETE FROM answers WHERE player = $1 AND at < $2")
            .bind(self.player.clone())
            .bind(now - KEY_LIFETIME_MS)
            .execute(&mut *self.inner)
            .await?;
        let query =
            sqlx::query_as("SELECT request, answer FROM answers WHERE player = $1 AND key = $2");
        let found: Option<(_, String)> =
            query.bind(self.player.clone()).bind(key).fetch_optional(&mut *self.inner).await?;
        found.map(|(request, answer)| Ok((request, from_json(&answer)?))).transpose()
    }

    pub async fn keep_answer(
        &mut self,
        key: &str,
        request: &[u8],
        answer: &Answer,
        now: i64,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO answers (player, key, request, answer, at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(self.player.clone())
        .bind(key)
        .bind(request.to_vec())
        .bind(to_json(answer))
        .bind(now)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }
}

async fn find(
    database: impl Executor<'_, Database = Any>,
    player: Vec<u8>,
    tables: &Tables,
) -> Result<Warehouse> {
    let query = sqlx::query_scalar("SELECT save FROM warehouses WHERE player = $1").bind(player);
    match query.fetch_optional(database).await? {
        Some::<String>(save) => Warehouse::open(tables, &save).map_err(unreadable),
        None => Ok(Warehouse::new(tables)),
    }
}

//! Warehouses, the loot that waits for room in them, and the answers that are kept for repeated requests.

use melonforge_api::Code;
use melonforge_api::forge::KEY_LIFETIME_MS;
use melonforge_forge::{Action, Outcome, Tables, Warehouse};
use melonforge_game::PlayerId;
use sqlx::AnyConnection;

use super::players::{PlayerTransaction, key};
use super::{Result, Store, from_json, narrow, to_json, unreadable};

/// About what an answer's row takes beside it, with its index entries.
const BYTES_BESIDE_ANSWER: usize = 200;

/// What an action came to: its outcome, or the code and detail of its refusal.
pub(crate) type Answer = std::result::Result<Outcome, (Code, String)>;

impl Store {
    pub(crate) async fn warehouse(&self, player: PlayerId, tables: &Tables) -> Result<Warehouse> {
        find(&mut *self.begin_reading().await?, key(player), tables).await
    }

    pub(crate) async fn forget_old_answers(&self, now: i64) -> Result<()> {
        let query = sqlx::query("DELETE FROM answers WHERE at < $1").bind(now - KEY_LIFETIME_MS);
        let mut transaction = self.begin_writing().await?;
        query.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

impl PlayerTransaction {
    pub async fn warehouse(&mut self, tables: &Tables) -> Result<Warehouse> {
        find(&mut self.inner, self.player.clone(), tables).await
    }

    /// Puts the waiting items that `action` will take in back into `warehouse`, which must then be stored.
    pub async fn bring_back_waiting(
        &mut self,
        warehouse: &mut Warehouse,
        tables: &Tables,
        action: &Action,
    ) -> Result<()> {
        let count = warehouse.waiting_needed_for(tables, action);
        if count > 0 {
            let query = sqlx::query_scalar(
                "DELETE FROM waiting_items WHERE player = $1 AND id <= (SELECT MAX(id) FROM \
                (SELECT id FROM waiting_items WHERE player = $1 ORDER BY id LIMIT $2) AS oldest) \
                RETURNING item",
            );
            let query = query.bind(self.player.clone()).bind(i64::from(count));
            let items: Vec<String> = query.fetch_all(&mut *self.inner).await?;
            warehouse.bring_back(items.iter().map(|item| from_json(item)).collect::<Result<_>>()?);
        }
        Ok(())
    }

    /// Its waiting items get rows of their own, so that no later change rewrites them.
    pub async fn set_warehouse(&mut self, warehouse: &mut Warehouse) -> Result<()> {
        let waiting = warehouse.store_waiting_apart();
        if !waiting.is_empty() {
            let insert = sqlx::query(self.engine.insert_waiting).bind(self.player.clone());
            insert.bind(to_json(&waiting)).execute(&mut *self.inner).await?;
        }
        sqlx::query(
            "INSERT INTO warehouses (player, save, waiting) VALUES ($1, $2, $3) \
            ON CONFLICT (player) DO UPDATE SET save = excluded.save, waiting = excluded.waiting",
        )
        .bind(self.player.clone())
        .bind(warehouse.save())
        .bind(i64::from(warehouse.waiting_apart()))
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
        let answer = to_json(answer);
        self.growth.answer_bytes += answer.len() + 2 * key.len() + BYTES_BESIDE_ANSWER;
        sqlx::query(
            "INSERT INTO answers (player, key, request, answer, at) VALUES ($1, $2, $3, $4, $5)",
        )
        .bind(self.player.clone())
        .bind(key)
        .bind(request.to_vec())
        .bind(answer)
        .bind(now)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }
}

async fn find(database: &mut AnyConnection, player: Vec<u8>, tables: &Tables) -> Result<Warehouse> {
    let query =
        sqlx::query_as("SELECT save, waiting FROM warehouses WHERE player = $1").bind(player);
    match query.fetch_optional(database).await? {
        Some::<(String, i64)>((save, waiting)) => {
            let warehouse = Warehouse::open(tables, &save).map_err(unreadable)?;
            Ok(warehouse.with_waiting_apart(narrow(waiting)))
        }
        None => Ok(Warehouse::new(tables)),
    }
}

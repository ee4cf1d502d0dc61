//! Players, and the transaction in which everything of theirs changes.

use melonforge_api::{PerMode, nickname, played_on};
use melonforge_game::{Format, PlayerId};
use sqlx::AnyConnection;

use super::engine::Engine;
use super::{Result, Store, Transaction, narrow};
use crate::run_quota::RunQuota;

/// A transaction in which one player is locked. Dropping it changes nothing.
pub(crate) struct PlayerTransaction {
    pub(super) inner: Transaction,
    pub(super) player: Vec<u8>,
    pub(super) hidden: bool,
    pub(super) engine: &'static Engine,
    pub quota: RunQuota,
    pub growth: Growth,
}

/// Roughly what a transaction adds to the database.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Growth {
    pub players: u32,
    pub run_bytes: usize,
    pub answer_bytes: usize,
    pub career_bytes: usize,
    pub groups: u32,
    pub picture_bytes: usize,
}

impl Store {
    /// Locks a player, who is created at `now` if new.
    pub(crate) async fn lock_player(
        &self,
        player: PlayerId,
        now: i64,
    ) -> Result<PlayerTransaction> {
        let mut transaction = self.begin_writing().await?;
        let created = sqlx::query(
            "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(key(player))
        .bind(nickname::DEFAULT)
        .bind(now)
        .execute(&mut *transaction)
        .await?;
        let locked = self.lock(transaction, key(player)).await?.ok_or(sqlx::Error::RowNotFound)?;
        let growth = Growth { players: created.rows_affected() as u32, ..Growth::default() };
        Ok(PlayerTransaction { growth, ..locked })
    }

    pub(super) async fn lock(
        &self,
        mut transaction: Transaction,
        player: Vec<u8>,
    ) -> Result<Option<PlayerTransaction>> {
        let query = sqlx::query_as(self.engine.lock_player).bind(player.clone());
        let found: Option<(i64, _, _, _)> = query.fetch_optional(&mut *transaction).await?;
        Ok(found.map(|(hidden, created_at, last_run_at, rewarded_ms)| {
            let quota = RunQuota { created_at, last_run_at, rewarded_ms };
            let (hidden, engine, growth) = (hidden != 0, self.engine, Growth::default());
            PlayerTransaction { inner: transaction, player, hidden, engine, quota, growth }
        }))
    }

    pub(crate) async fn name_of(&self, player: PlayerId) -> Result<Option<String>> {
        name_of(&mut *self.begin_reading().await?, player).await
    }

    /// Whether the host has hidden a player, if there is such a player.
    pub(crate) async fn is_hidden(&self, player: PlayerId) -> Result<Option<bool>> {
        let query =
            sqlx::query_scalar("SELECT hidden FROM players WHERE id = $1").bind(key(player));
        let hidden: Option<i64> = query.fetch_optional(&mut *self.begin_reading().await?).await?;
        Ok(hidden.map(|hidden| hidden != 0))
    }

    /// The best score in each mode of each of [`Format::SOLO`], whatever the version, the shapes or the day.
    pub(crate) async fn best_scores(&self, player: PlayerId) -> Result<[PerMode; 2]> {
        let query =
            sqlx::query_as("SELECT board, MAX(score) FROM runs WHERE player = $1 GROUP BY board");
        let found: Vec<(String, i64)> =
            query.bind(key(player)).fetch_all(&mut *self.begin_reading().await?).await?;
        Ok(Format::SOLO.map(|wanted| {
            let scores = found.iter().filter_map(|(leaderboard, score)| {
                let (mode, format) = played_on(leaderboard)?;
                (format == wanted).then(|| PerMode::only(mode, narrow(*score)))
            });
            scores.fold(PerMode::default(), |best, score| best.join(score, u32::max))
        }))
    }
}

impl PlayerTransaction {
    pub async fn rename(&mut self, name: &str) -> Result<()> {
        sqlx::query("UPDATE players SET name = $2 WHERE id = $1")
            .bind(self.player.clone())
            .bind(name)
            .execute(&mut *self.inner)
            .await?;
        Ok(())
    }

    pub async fn set_quota(&mut self, quota: RunQuota) -> Result<()> {
        sqlx::query(
            "UPDATE players SET last_run_at = $2, rewarded_ms = $3, created_at = $4 WHERE id = $1",
        )
        .bind(self.player.clone())
        .bind(quota.last_run_at)
        .bind(quota.rewarded_ms)
        .bind(quota.created_at)
        .execute(&mut *self.inner)
        .await?;
        self.quota = quota;
        Ok(())
    }

    /// Returns once the changes are durable.
    pub async fn commit(self) -> Result<()> {
        Ok(self.inner.commit().await?)
    }
}

pub(super) async fn name_of(
    database: &mut AnyConnection,
    player: PlayerId,
) -> Result<Option<String>> {
    let query = sqlx::query_scalar("SELECT name FROM players WHERE id = $1").bind(key(player));
    Ok(query.fetch_optional(database).await?)
}

pub(super) fn key(player: PlayerId) -> Vec<u8> {
    player.to_bytes().into()
}

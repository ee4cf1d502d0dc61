//! Who has joined a group, whom its owner has removed, and who has reported it.

use melonforge_api::groups::{JoinedGroup, Role};
use melonforge_game::PlayerId;
use sqlx::AnyConnection;

use super::groups::{StoredGroup, expired_by};
use super::players::{PlayerTransaction, key};
use super::{Result, Store};

/// The most groups in a player's list.
const MOST_LISTED: i64 = 100;
/// About what a report's row takes.
const REPORT_BYTES: usize = 1000;

impl Store {
    /// The latest first.
    pub(crate) async fn groups_of(&self, player: PlayerId, now: i64) -> Result<Vec<JoinedGroup>> {
        let query = sqlx::query_as(
            "SELECT code, title, ends_at FROM group_members JOIN friend_groups ON id = group_id \
            WHERE player = $1 AND joined_at IS NOT NULL AND removed = 0 AND ends_at > $2 \
            ORDER BY joined_at DESC, id DESC LIMIT $3",
        );
        let query = query.bind(key(player)).bind(expired_by(now)).bind(MOST_LISTED);
        let found = query.fetch_all(&mut *self.begin_reading().await?).await?;
        let joined = |(code, title, ends_at)| JoinedGroup { code, title, ends_at };
        Ok(found.into_iter().map(joined).collect())
    }

    /// Locks the player of one of a group's runs.
    pub(crate) async fn lock_player_of(
        &self,
        group: i64,
        run: i64,
    ) -> Result<Option<PlayerTransaction>> {
        let query = sqlx::query_scalar("SELECT player FROM runs WHERE id = $1 AND group_id = $2");
        let mut transaction = self.begin_writing().await?;
        match query.bind(run).bind(group).fetch_optional(&mut *transaction).await? {
            Some(player) => self.lock(transaction, player).await,
            None => Ok(None),
        }
    }
}

impl PlayerTransaction {
    pub fn owns(&self, group: &StoredGroup) -> bool {
        self.player == group.owner
    }

    /// Puts a locked group among the player's, unless it is there.
    pub async fn join(&mut self, group: i64, now: i64) -> Result<()> {
        sqlx::query(
            "INSERT INTO group_members (player, group_id, joined_at) VALUES ($1, $2, $3) \
            ON CONFLICT (player, group_id) DO UPDATE SET joined_at = $3 \
            WHERE group_members.joined_at IS NULL",
        )
        .bind(self.player.clone())
        .bind(group)
        .bind(now)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    /// The row stays, so that leaving does not undo a removal.
    pub async fn leave(&mut self, group: i64) -> Result<()> {
        sqlx::query(
            "UPDATE group_members SET joined_at = NULL WHERE player = $1 AND group_id = $2",
        )
        .bind(self.player.clone())
        .bind(group)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    /// Takes the player's runs off a locked group's leaderboards, or puts them back.
    pub async fn set_removed(&mut self, group: i64, removed: bool) -> Result<()> {
        sqlx::query(
            "INSERT INTO group_members (player, group_id, removed) VALUES ($1, $2, $3) \
            ON CONFLICT (player, group_id) DO UPDATE SET removed = $3",
        )
        .bind(self.player.clone())
        .bind(group)
        .bind(i64::from(removed))
        .execute(&mut *self.inner)
        .await?;
        self.relist_runs().await
    }

    pub(super) async fn is_removed_from(&mut self, group: i64) -> Result<bool> {
        Ok(role(&mut self.inner, group, self.player.clone()).await? == Role::Removed)
    }

    /// A player has one report of a group: their latest.
    pub async fn report(&mut self, group: i64, reason: &str, now: i64) -> Result<()> {
        sqlx::query(
            "INSERT INTO group_reports (group_id, player, reason, at) VALUES ($1, $2, $3, $4) \
            ON CONFLICT (group_id, player) DO UPDATE SET reason = $3, at = $4",
        )
        .bind(group)
        .bind(self.player.clone())
        .bind(reason)
        .bind(now)
        .execute(&mut *self.inner)
        .await?;
        self.growth.run_bytes += REPORT_BYTES;
        Ok(())
    }
}

/// What a player other than its owner is to a group.
pub(super) async fn role(
    database: &mut AnyConnection,
    group: i64,
    player: Vec<u8>,
) -> Result<Role> {
    let query = sqlx::query_as(
        "SELECT joined_at, removed FROM group_members WHERE player = $1 AND group_id = $2",
    );
    let found: Option<(Option<i64>, i64)> =
        query.bind(player).bind(group).fetch_optional(database).await?;
    Ok(match found {
        Some((_, 1)) => Role::Removed,
        Some((Some(_), _)) => Role::Member,
        _ => Role::Visitor,
    })
}

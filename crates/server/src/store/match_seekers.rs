//! Those who look for a quick match. Each has one row, and all rows are behind one lock.

use melonforge_game::{PlayerId, Ruleset};
use sqlx::Executor;

use super::players::key;
use super::{MatchTables, Result, to_json, unreadable};

pub(crate) struct Seeker {
    pub player: PlayerId,
    pub name: String,
    pub ruleset: Ruleset,
}

impl MatchTables<'_> {
    /// No other server pairs anyone until the transaction ends.
    pub async fn lock_seekers(&mut self) -> Result<()> {
        if let Some(lock) = self.engine.lock_seekers {
            self.database.execute(lock).await?;
        }
        Ok(())
    }

    /// The code of the match that a player was last given.
    pub async fn pairing_of(&mut self, player: PlayerId) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT code FROM match_seekers WHERE player = $1");
        Ok(query.bind(key(player)).fetch_optional(&mut *self.database).await?.flatten())
    }

    /// Another who wants the same as `seeker`, and has said so since `since`.
    pub async fn partner_for(&mut self, seeker: &Seeker, since: i64) -> Result<Option<Seeker>> {
        let query = sqlx::query_as(
            "SELECT player, name FROM match_seekers \
            WHERE code IS NULL AND ruleset = $1 AND seen_at >= $2 AND player <> $3 ORDER BY seen_at DESC LIMIT 1",
        );
        let query = query.bind(to_json(&seeker.ruleset)).bind(since).bind(key(seeker.player));
        let found: Option<(Vec<u8>, String)> = query.fetch_optional(&mut *self.database).await?;
        let Some((player, name)) = found else { return Ok(None) };
        let player = PlayerId::from_bytes(player[..].try_into().map_err(unreadable)?);
        Ok(Some(Seeker { player, name, ruleset: seeker.ruleset }))
    }

    /// Notes that `seeker` has been given the match with `code`, or else is still looking.
    pub async fn set_seeker(
        &mut self,
        seeker: &Seeker,
        code: Option<&str>,
        now: i64,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO match_seekers (player, name, ruleset, seen_at, code) VALUES ($1, $2, $3, $4, $5) \
            ON CONFLICT (player) DO UPDATE SET name = $2, ruleset = $3, seen_at = $4, code = $5",
        )
        .bind(key(seeker.player))
        .bind(seeker.name.clone())
        .bind(to_json(&seeker.ruleset))
        .bind(now)
        .bind(code.map(String::from))
        .execute(&mut *self.database)
        .await?;
        Ok(())
    }

    /// One who has been given a match keeps it.
    pub async fn remove_seeker(&mut self, player: PlayerId) -> Result<()> {
        let query = sqlx::query("DELETE FROM match_seekers WHERE player = $1 AND code IS NULL");
        query.bind(key(player)).execute(&mut *self.database).await?;
        Ok(())
    }

    pub async fn forget_seekers(&mut self, before: i64) -> Result<()> {
        let query = sqlx::query("DELETE FROM match_seekers WHERE seen_at < $1").bind(before);
        query.execute(&mut *self.database).await?;
        Ok(())
    }
}

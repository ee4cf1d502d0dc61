//! The leaderboard of recent runs, which no player can fill while others have games to show.
//!
//! The table `latest_runs` has each player's latest five, so that others' are found at once behind
//! any number of one player's.

use std::cmp::Reverse;
use std::collections::HashMap;

use melonforge_api::{LEADERBOARD_ROWS, Leaderboard, RECENT_ROWS_EACH};
use melonforge_game::PlayerId;
use sqlx::AnyConnection;

use super::leaderboards::{Columns, numbered};
use super::players::PlayerTransaction;
use super::{Result, Store};

impl Store {
    /// The latest runs, best first.
    pub(super) async fn recent(
        &self,
        leaderboard: &str,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let candidates = candidates(&mut *self.begin_reading().await?, leaderboard).await?;
        Ok(numbered(choose(candidates), caller))
    }
}

impl PlayerTransaction {
    /// The place of a run with `score` that is about to be stored.
    pub(super) async fn rank_among_recent(&mut self, leaderboard: &str, score: u32) -> Result<u32> {
        let mut candidates = candidates(&mut self.inner, leaderboard).await?;
        candidates.push((self.player.clone(), String::new(), score.into(), i64::MAX, 0));
        let above = choose(candidates).into_iter().take_while(|&(_, _, _, run, _)| run != i64::MAX);
        Ok(1 + above.count() as u32)
    }

    /// Puts a listed run that has just been stored among the player's latest.
    pub(super) async fn add_latest_run(&mut self, leaderboard: &str, run: i64) -> Result<()> {
        let insert =
            sqlx::query("INSERT INTO latest_runs (player, board, run) VALUES ($1, $2, $3)");
        insert
            .bind(self.player.clone())
            .bind(leaderboard)
            .bind(run)
            .execute(&mut *self.inner)
            .await?;
        sqlx::query(
            "DELETE FROM latest_runs WHERE player = $1 AND board = $2 AND run <= (SELECT MIN(run) \
            FROM latest_runs WHERE player = $1 AND board = $2 HAVING COUNT(*) > $3)",
        )
        .bind(self.player.clone())
        .bind(leaderboard)
        .bind(RECENT_ROWS_EACH as i64)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    /// Finds the player's latest again, after some runs were hidden or shown.
    pub(super) async fn replace_latest_runs(&mut self) -> Result<()> {
        let forget = sqlx::query("DELETE FROM latest_runs WHERE player = $1");
        forget.bind(self.player.clone()).execute(&mut *self.inner).await?;
        sqlx::query(
            "INSERT INTO latest_runs (player, board, run) SELECT player, board, id FROM ( \
                SELECT player, board, id, ROW_NUMBER() OVER (PARTITION BY board ORDER BY id DESC) AS place \
                FROM runs WHERE player = $1 AND listed = 1 AND day IS NULL AND group_id IS NULL \
            ) AS placed WHERE place <= $2",
        )
        .bind(self.player.clone())
        .bind(RECENT_ROWS_EACH as i64)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }
}

/// The latest 20 of `latest_runs`, and the latest 20 of all to fill any room with.
///
/// Given `board = $1`, PostgreSQL may walk the primary key back through every other leaderboard's
/// runs. Given a range, it has only `runs_recent` to use.
async fn candidates(database: &mut AnyConnection, leaderboard: &str) -> Result<Vec<Columns>> {
    let query = sqlx::query_as(
        "SELECT player, (SELECT name FROM players WHERE players.id = player), score, id, at \
        FROM runs WHERE id IN ( \
            SELECT run FROM (SELECT run FROM latest_runs WHERE board = $1 ORDER BY run DESC LIMIT $2) AS fair \
            UNION SELECT id FROM (SELECT id FROM runs \
                WHERE board BETWEEN $1 AND $1 AND listed = 1 AND day IS NULL \
                ORDER BY board DESC, id DESC LIMIT $2) AS newest)",
    );
    Ok(query.bind(leaderboard).bind(LEADERBOARD_ROWS as i64).fetch_all(database).await?)
}

/// Takes those among their player's latest five before any other, newest first, and ranks them.
fn choose(mut runs: Vec<Columns>) -> Vec<Columns> {
    runs.sort_by_key(|&(_, _, _, run, _)| Reverse(run));
    let mut counts = HashMap::new();
    let (mut chosen, rest): (Vec<_>, Vec<_>) = runs.into_iter().partition(|(player, ..)| {
        let count = counts.entry(player.clone()).or_insert(0);
        *count += 1;
        *count <= RECENT_ROWS_EACH
    });
    chosen.extend(rest);
    chosen.truncate(LEADERBOARD_ROWS);
    chosen.sort_by_key(|&(_, _, score, run, _)| (Reverse(score), run));
    chosen
}

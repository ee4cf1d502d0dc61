//! Reading leaderboards. Each query walks an index for 20 rows, however many runs there are.

use std::cmp::Reverse;

use melonforge_api::{LEADERBOARD_ROWS, Leaderboard, Row};
use melonforge_game::PlayerId;

use super::bests::{Period, best_of, rank_of};
use super::players::{PlayerTransaction, key};
use super::{Result, Store, narrow};

/// Player, name, score, run and time.
type Columns = (Vec<u8>, String, i64, i64, i64);

/// Selects the latest `$2` runs of leaderboard `$1`. Given `board = $1`, PostgreSQL may walk the primary
/// key back through every other leaderboard's runs. Given a range, it has only `runs_recent` to use.
macro_rules! latest_runs {
    () => {
        "FROM runs WHERE board BETWEEN $1 AND $1 AND listed = 1 AND day IS NULL \
        ORDER BY board DESC, id DESC LIMIT $2"
    };
}

impl Store {
    /// The latest runs, best first.
    pub(crate) async fn recent(
        &self,
        leaderboard: &str,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let query = sqlx::query_as(concat!(
            "SELECT player, (SELECT name FROM players WHERE players.id = player), score, id, at ",
            latest_runs!(),
        ));
        let mut found: Vec<Columns> =
            query.bind(leaderboard).bind(LEADERBOARD_ROWS as i64).fetch_all(&self.readers).await?;
        found.sort_by_key(|&(_, _, score, run, _)| (Reverse(score), run));
        Ok(numbered(found, caller))
    }

    /// Each player's best of a period.
    pub(crate) async fn bests(
        &self,
        leaderboard: &str,
        period: Period,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let query = sqlx::query_as(
            "SELECT player, (SELECT name FROM players WHERE players.id = player), score, run, at \
            FROM bests WHERE board = $1 AND period = $2 ORDER BY score DESC, run LIMIT $3",
        );
        let query = query.bind(leaderboard).bind(period.key()).bind(LEADERBOARD_ROWS as i64);
        let mut shown = numbered(query.fetch_all(&self.readers).await?, caller);
        if let Some(caller) = caller.filter(|_| shown.me.is_none()) {
            shown.me = self.own_row(leaderboard, period, caller).await?;
        }
        Ok(shown)
    }

    async fn own_row(
        &self,
        leaderboard: &str,
        period: Period,
        player: PlayerId,
    ) -> Result<Option<Row>> {
        let Some(best) = best_of(&self.readers, leaderboard, period, &key(player)).await? else {
            return Ok(None);
        };
        let rank = rank_of(&self.readers, leaderboard, period, best).await?;
        let name = self.name_of(player).await?.unwrap_or_default();
        Ok(Some(Row { rank, name, score: narrow(best.score), run_id: best.run, at: best.at }))
    }
}

impl PlayerTransaction {
    /// The place in `recent` of a run with `score` that is about to be stored.
    pub(super) async fn rank_among_recent(&mut self, leaderboard: &str, score: u32) -> Result<u32> {
        let query = sqlx::query_scalar(concat!(
            "SELECT 1 + COUNT(*) FROM (SELECT score ",
            latest_runs!(),
            ") AS staying WHERE score >= $3",
        ));
        let query =
            query.bind(leaderboard).bind(LEADERBOARD_ROWS as i64 - 1).bind(i64::from(score));
        Ok(narrow(query.fetch_one(&mut *self.inner).await?))
    }
}

fn numbered(found: Vec<Columns>, caller: Option<PlayerId>) -> Leaderboard {
    let (mut leaderboard, caller) = (Leaderboard::default(), caller.map(key));
    for ((player, name, score, run_id, at), rank) in found.into_iter().zip(1..) {
        let row = Row { rank, name, score: narrow(score), run_id, at };
        if Some(player) == caller && leaderboard.me.as_ref().is_none_or(|me| me.run_id < run_id) {
            leaderboard.me = Some(row.clone());
        }
        leaderboard.rows.push(row);
    }
    leaderboard
}

//! Each player's best run of each period, and the tallies that make a rank quick to find.
//!
//! Players share tally rows. A run or a moderator changes them by leaderboard and period, then by rising
//! score, and a band before any score in it, so no two wait for each other in a circle.

use std::collections::BTreeMap;

use melonforge_api::time;
use sqlx::{Any, AnyConnection, Executor};

use super::players::PlayerTransaction;
use super::{Result, narrow};

/// How many scores a wide tally covers. Stored rows depend on it.
const BAND: i64 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Period {
    Ever,
    Month(u32),
    Day(u32),
}

impl Period {
    /// Those that a run counts in. A daily challenge counts on its day alone, and a group has no months.
    pub(super) fn of_run(day: Option<u32>, group: Option<i64>, at: i64) -> Vec<Self> {
        match (day, group) {
            (Some(day), _) => vec![Self::Day(day)],
            (None, Some(_)) => vec![Self::Ever],
            (None, None) => vec![Self::Ever, Self::Month(time::month_of(at))],
        }
    }

    pub(super) fn key(self) -> String {
        match self {
            Self::Ever => "all".into(),
            Self::Month(month) => format!("month {month}"),
            Self::Day(day) => format!("day {day}"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Best {
    pub score: i64,
    pub run: i64,
    pub at: i64,
}

impl PlayerTransaction {
    /// Makes `best` the player's best of a period, unless they have one as good.
    pub(super) async fn offer_best(
        &mut self,
        leaderboard: &str,
        period: Period,
        best: Best,
    ) -> Result<()> {
        let earlier = best_of(&mut *self.inner, leaderboard, period, &self.player).await?;
        match earlier {
            Some(earlier) if earlier.score >= best.score => return Ok(()),
            Some(earlier) => self.tally(leaderboard, &period.key(), earlier.score, -1).await?,
            None => {}
        }
        self.store_best(leaderboard, period, best).await?;
        self.tally(leaderboard, &period.key(), best.score, 1).await
    }

    /// Makes `bests` the player's only ones, be they higher or lower than before.
    pub(super) async fn replace_bests(
        &mut self,
        bests: BTreeMap<(String, Period), Best>,
    ) -> Result<()> {
        let query = sqlx::query_as(
            "DELETE FROM bests WHERE player = $1 RETURNING board, period, score, CAST(-1 AS BIGINT)",
        );
        let mut changes: Vec<(String, String, i64, i64)> =
            query.bind(self.player.clone()).fetch_all(&mut *self.inner).await?;
        for ((leaderboard, period), best) in bests {
            self.store_best(&leaderboard, period, best).await?;
            changes.push((leaderboard, period.key(), best.score, 1));
        }
        changes.sort();
        for (leaderboard, period, score, change) in changes {
            self.tally(&leaderboard, &period, score, change).await?;
        }
        Ok(())
    }

    /// The rank that the player will have once a run with `score` is stored.
    pub(super) async fn rank_with(
        &mut self,
        leaderboard: &str,
        period: Period,
        score: u32,
    ) -> Result<u32> {
        let newest = Best { score: score.into(), run: i64::MAX, at: 0 };
        let earlier = best_of(&mut *self.inner, leaderboard, period, &self.player).await?;
        let best = earlier.filter(|earlier| earlier.score >= newest.score).unwrap_or(newest);
        rank_of(&mut *self.inner, leaderboard, period, best).await
    }

    async fn store_best(&mut self, leaderboard: &str, period: Period, best: Best) -> Result<()> {
        sqlx::query(
            "INSERT INTO bests (board, period, player, score, run, at) VALUES ($1, $2, $3, $4, $5, $6) \
            ON CONFLICT (player, board, period) DO UPDATE SET score = $4, run = $5, at = $6",
        )
        .bind(leaderboard)
        .bind(period.key())
        .bind(self.player.clone())
        .bind(best.score)
        .bind(best.run)
        .bind(best.at)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    async fn tally(
        &mut self,
        leaderboard: &str,
        period: &str,
        score: i64,
        change: i64,
    ) -> Result<()> {
        for width in [BAND, 1] {
            sqlx::query(
                "INSERT INTO tallies (board, period, width, score, players) VALUES ($1, $2, $3, $4, $5) \
                ON CONFLICT (board, period, width, score) DO UPDATE SET players = tallies.players + $5",
            )
            .bind(leaderboard)
            .bind(period)
            .bind(width)
            .bind(score - score % width)
            .bind(change)
            .execute(&mut *self.inner)
            .await?;
        }
        Ok(())
    }
}

pub(super) async fn best_of(
    database: impl Executor<'_, Database = Any>,
    leaderboard: &str,
    period: Period,
    player: &[u8],
) -> Result<Option<Best>> {
    let query = sqlx::query_as(
        "SELECT score, run, at FROM bests WHERE board = $1 AND period = $2 AND player = $3",
    );
    let query = query.bind(leaderboard).bind(period.key()).bind(player.to_vec());
    Ok(query.fetch_optional(database).await?.map(|(score, run, at)| Best { score, run, at }))
}

/// One more than the players with a higher score, or with the same score and an earlier run.
pub(super) async fn rank_of(
    database: impl Executor<'_, Database = Any>,
    leaderboard: &str,
    period: Period,
    best: Best,
) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT 1 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies \
            WHERE board = $1 AND period = $2 AND width = $5 AND score > $3) \
        + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies \
            WHERE board = $1 AND period = $2 AND width = 1 AND score > $3 AND score < $6) \
        + (SELECT COUNT(*) FROM bests WHERE board = $1 AND period = $2 AND score = $3 AND run < $4)",
    );
    let query = query.bind(leaderboard).bind(period.key()).bind(best.score).bind(best.run);
    let next_band = (best.score / BAND + 1) * BAND;
    Ok(narrow(query.bind(BAND).bind(next_band).fetch_one(database).await?))
}

/// How many players have a best in a period.
pub(super) async fn count_players(
    database: &mut AnyConnection,
    leaderboard: &str,
    period: Period,
) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies \
        WHERE board = $1 AND period = $2 AND width = $3",
    );
    Ok(narrow(query.bind(leaderboard).bind(period.key()).bind(BAND).fetch_one(database).await?))
}

#[cfg(test)]
mod tests {
    use melonforge_game::PlayerId;
    use melonforge_testbed::{Database, Engine};

    use super::*;
    use crate::store::Store;

    /// Real games cannot be made to score at the edges of bands, or to arrive so close together.
    #[tokio::test(flavor = "multi_thread")]
    async fn players_who_climb_through_the_bands_at_once_end_with_the_right_ranks() {
        const SCORES: [i64; 9] = [1, 126, 127, 128, 129, 255, 256, 257, 640];
        for engine in [Engine::Sqlite, Engine::Postgres] {
            let database = tokio::task::block_in_place(|| Database::new(engine));
            let store = Store::open_and_migrate(&database.url.parse().unwrap()).await.unwrap();
            let climb = |run: i64| {
                let (store, player) = (store.clone(), PlayerId::from_secret(&run.to_string()));
                tokio::spawn(async move {
                    for &score in &SCORES[..=run as usize / 2] {
                        let mut transaction = store.lock_player(player, 0).await.unwrap();
                        transaction
                            .offer_best("", Period::Ever, Best { score, run, at: 0 })
                            .await
                            .unwrap();
                        transaction.commit().await.unwrap();
                    }
                })
            };
            for climber in (0..18).map(climb).collect::<Vec<_>>() {
                climber.await.unwrap();
            }
            // Two players have each score, and the earlier run ranks higher.
            for run in 0..18 {
                let best = Best { score: SCORES[run as usize / 2], run, at: 0 };
                let rank =
                    rank_of(&store.readers.connections, "", Period::Ever, best).await.unwrap();
                assert_eq!(i64::from(rank), 17 - run / 2 * 2 + run % 2, "{best:?}");
            }
            store.close().await;
            tokio::task::block_in_place(|| drop(database));
        }
    }
}

//! Each player's best run of each period, and the tallies that make a rank quick to find.
//!
//! Players share tally rows. A run changes them by period and then by rising score, always in that
//! order, so two runs never wait for each other in a circle.

use melonforge_api::time;
use sqlx::{Any, Executor};

use super::players::Turn;
use super::{Result, narrow};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Period {
    Ever,
    Month(u32),
    Day(u32),
}

impl Period {
    /// Those that a run counts in. A daily challenge counts on its day alone.
    pub(super) fn of_run(day: Option<u32>, at: i64) -> Vec<Self> {
        match day {
            Some(day) => vec![Self::Day(day)],
            None => vec![Self::Ever, Self::Month(time::month_of(at))],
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

impl Turn {
    /// Makes `best` the player's best of a period, unless they have one as good.
    pub(super) async fn offer_best(
        &mut self,
        board: &str,
        period: Period,
        best: Best,
    ) -> Result<()> {
        let earlier = best_of(&mut *self.transaction, board, period, &self.player).await?;
        match earlier {
            Some(earlier) if earlier.score >= best.score => return Ok(()),
            Some(earlier) => self.tally(board, &period.key(), earlier.score, -1).await?,
            None => {}
        }
        sqlx::query(
            "INSERT INTO bests (board, period, player, score, run, at) VALUES ($1, $2, $3, $4, $5, $6) \
            ON CONFLICT (player, board, period) DO UPDATE SET score = $4, run = $5, at = $6",
        )
        .bind(board)
        .bind(period.key())
        .bind(self.player.clone())
        .bind(best.score)
        .bind(best.run)
        .bind(best.at)
        .execute(&mut *self.transaction)
        .await?;
        self.tally(board, &period.key(), best.score, 1).await
    }

    /// Takes the player off every board but `recent`.
    pub(super) async fn withdraw_bests(&mut self) -> Result<()> {
        let query =
            sqlx::query_as("DELETE FROM bests WHERE player = $1 RETURNING board, period, score");
        let mut withdrawn: Vec<(String, String, i64)> =
            query.bind(self.player.clone()).fetch_all(&mut *self.transaction).await?;
        withdrawn.sort();
        for (board, period, score) in withdrawn {
            self.tally(&board, &period, score, -1).await?;
        }
        Ok(())
    }

    /// The rank that the player will have once a run with `score` is stored.
    pub(super) async fn rank_with(
        &mut self,
        board: &str,
        period: Period,
        score: u32,
    ) -> Result<u32> {
        let newest = Best { score: score.into(), run: i64::MAX, at: 0 };
        let earlier = best_of(&mut *self.transaction, board, period, &self.player).await?;
        let best = earlier.filter(|earlier| earlier.score >= newest.score).unwrap_or(newest);
        rank_of(&mut *self.transaction, board, period, best).await
    }

    async fn tally(&mut self, board: &str, period: &str, score: i64, change: i64) -> Result<()> {
        sqlx::query(
            "INSERT INTO tallies (board, period, score, players) VALUES ($1, $2, $3, $4) \
            ON CONFLICT (board, period, score) DO UPDATE SET players = tallies.players + $4",
        )
        .bind(board)
        .bind(period)
        .bind(score)
        .bind(change)
        .execute(&mut *self.transaction)
        .await?;
        Ok(())
    }
}

pub(super) async fn best_of(
    database: impl Executor<'_, Database = Any>,
    board: &str,
    period: Period,
    player: &[u8],
) -> Result<Option<Best>> {
    let query = sqlx::query_as(
        "SELECT score, run, at FROM bests WHERE board = $1 AND period = $2 AND player = $3",
    );
    let query = query.bind(board).bind(period.key()).bind(player.to_vec());
    Ok(query.fetch_optional(database).await?.map(|(score, run, at)| Best { score, run, at }))
}

/// One more than the players with a higher score, or with the same score and an earlier run.
pub(super) async fn rank_of(
    database: impl Executor<'_, Database = Any>,
    board: &str,
    period: Period,
    best: Best,
) -> Result<u32> {
    let query = sqlx::query_scalar(
        "SELECT 1 + (SELECT CAST(COALESCE(SUM(players), 0) AS BIGINT) FROM tallies \
            WHERE board = $1 AND period = $2 AND score > $3) \
        + (SELECT COUNT(*) FROM bests WHERE board = $1 AND period = $2 AND score = $3 AND run < $4)",
    );
    let query = query.bind(board).bind(period.key()).bind(best.score).bind(best.run);
    Ok(narrow(query.fetch_one(database).await?))
}

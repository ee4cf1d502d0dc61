//! Reading the leaderboards of bests. Each query walks an index for the rows that it shows, however many runs there are.

use melonforge_api::{LEADERBOARD_ROWS, Leaderboard, LeaderboardId, Row, Window, time};
use melonforge_game::PlayerId;
use sqlx::AnyConnection;

use super::bests::{Period, best_of, count_players, rank_of};
use super::players::{key, name_of};
use super::{Result, Store, narrow};

/// Player, name, score, run and time.
pub(super) type Columns = (Vec<u8>, String, i64, i64, i64);

impl Store {
    /// A leaderboard as it stands at `now`.
    pub(crate) async fn leaderboard(
        &self,
        id: &LeaderboardId,
        now: i64,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let period = match id.window {
            Window::Recent => return self.recent(&id.key(), caller).await,
            Window::Daily => Period::Day(time::day_of(now)),
            Window::Month => Period::Month(time::month_of(now)),
            Window::All => Period::Ever,
        };
        let mut reading = self.begin_reading().await?;
        bests(&mut reading, &id.key(), period, LEADERBOARD_ROWS, caller).await
    }

    /// The leaderboard of one date's challenge, with how many players are on it.
    pub(crate) async fn leaderboard_of_day(
        &self,
        id: &LeaderboardId,
        day: u32,
        caller: Option<PlayerId>,
    ) -> Result<Leaderboard> {
        let (leaderboard, period) = (id.key(), Period::Day(day));
        let mut reading = self.begin_reading().await?;
        let shown = bests(&mut reading, &leaderboard, period, LEADERBOARD_ROWS, caller).await?;
        // Counted last, so that a run which arrives meanwhile leaves no rank above the count.
        let players = count_players(&mut reading, &leaderboard, period).await?;
        Ok(Leaderboard { players: Some(players), ..shown })
    }
}

/// Each player's best of a period.
pub(super) async fn bests(
    database: &mut AnyConnection,
    leaderboard: &str,
    period: Period,
    most_rows: usize,
    caller: Option<PlayerId>,
) -> Result<Leaderboard> {
    let query = sqlx::query_as(
        "SELECT player, (SELECT name FROM players WHERE players.id = player), score, run, at \
        FROM bests WHERE board = $1 AND period = $2 ORDER BY score DESC, run LIMIT $3",
    );
    let query = query.bind(leaderboard).bind(period.key()).bind(most_rows as i64);
    let mut shown = numbered(query.fetch_all(&mut *database).await?, caller);
    if let Some(caller) = caller.filter(|_| shown.me.is_none()) {
        shown.me = own_row(database, leaderboard, period, caller).await?;
    }
    Ok(shown)
}

async fn own_row(
    database: &mut AnyConnection,
    leaderboard: &str,
    period: Period,
    player: PlayerId,
) -> Result<Option<Row>> {
    let Some(best) = best_of(&mut *database, leaderboard, period, &key(player)).await? else {
        return Ok(None);
    };
    let rank = rank_of(&mut *database, leaderboard, period, best).await?;
    let name = name_of(database, player).await?.unwrap_or_default();
    Ok(Some(Row {
        rank,
        name,
        score: narrow(best.score),
        run_id: best.run,
        at: best.at,
        own: true,
    }))
}

pub(super) fn numbered(found: Vec<Columns>, caller: Option<PlayerId>) -> Leaderboard {
    let caller = caller.map(key);
    let row = |((player, name, score, run_id, at), rank)| Row {
        rank,
        name,
        score: narrow(score),
        run_id,
        at,
        own: Some(player) == caller,
    };
    let rows: Vec<_> = found.into_iter().zip(1..).map(row).collect();
    let me = rows.iter().filter(|row| row.own).max_by_key(|row| row.run_id).cloned();
    Leaderboard { rows, me, players: None }
}

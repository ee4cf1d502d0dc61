//! Storing runs and finding them again.

use melonforge_api::{Receipt, Window, time};
use melonforge_forge::Loot;
use melonforge_game::PlayerId;
use sqlx::AnyConnection;

use super::bests::{Best, Period};
use super::players::{PlayerTransaction, key};
use super::{Result, Store, from_json, narrow, to_json};

/// About what a run's row and its index entries take, and its loot there and in the warehouse.
const BYTES_BESIDE_REPLAY: usize = 3000;

/// A run that has been verified.
pub(crate) struct NewRun<'a> {
    pub nonce: u64,
    pub leaderboard: &'a str,
    pub day: Option<u32>,
    pub ranked: bool,
    pub moves: Option<&'a [u8]>,
    pub replay: &'a str,
    pub score: u32,
    pub at: i64,
    /// `None` if it is not paid for.
    pub loot: Option<Loot>,
}

pub(crate) enum Insertion {
    Stored(Receipt),
    /// A run with these moves is there already.
    Copy {
        of_own_run: bool,
    },
}

/// A run with the answer that it first got.
pub(crate) struct StoredRun {
    pub replay: String,
    pub receipt: Receipt,
}

/// A replay, and what decides who may see it.
pub(crate) struct Showing {
    pub replay: String,
    pub day: Option<u32>,
    pub listed: bool,
    pub is_own: bool,
}

impl Store {
    pub(crate) async fn run(&self, player: PlayerId, nonce: u64) -> Result<Option<StoredRun>> {
        find(&mut *self.begin_reading().await?, key(player), nonce).await
    }

    pub(crate) async fn replay(
        &self,
        id: i64,
        caller: Option<PlayerId>,
    ) -> Result<Option<Showing>> {
        let query = sqlx::query_as("SELECT replay, day, listed, player FROM runs WHERE id = $1");
        let found: Option<(_, Option<i64>, i64, Vec<u8>)> =
            query.bind(id).fetch_optional(&mut *self.begin_reading().await?).await?;
        Ok(found.map(|(replay, day, listed, player)| Showing {
            replay,
            day: day.map(narrow),
            listed: listed != 0,
            is_own: caller.map(key) == Some(player),
        }))
    }
}

impl PlayerTransaction {
    pub async fn run(&mut self, nonce: u64) -> Result<Option<StoredRun>> {
        find(&mut self.inner, self.player.clone(), nonce).await
    }

    /// Whether a daily game's opening is this player's. It is the first's who hands it in.
    pub async fn claim_opening(&mut self, opening: &[u8]) -> Result<bool> {
        let query = sqlx::query_scalar(
            "INSERT INTO daily_openings (opening, player) VALUES ($1, $2) \
            ON CONFLICT (opening) DO UPDATE SET player = daily_openings.player RETURNING player",
        );
        let query = query.bind(opening.to_vec()).bind(self.player.clone());
        let owners: Vec<Vec<u8>> = query.fetch_all(&mut *self.inner).await?;
        Ok(owners.contains(&self.player))
    }

    /// Stores a run and puts it on its leaderboards.
    pub async fn insert(&mut self, run: &NewRun<'_>) -> Result<Insertion> {
        let listed = run.ranked && !self.hidden;
        let rank = if listed { Some(self.rank_for(run).await?) } else { None };
        let Some(id) = self.insert_row(run, listed, rank).await? else {
            return self.original_of(run).await;
        };
        if listed {
            for period in Period::of_run(run.day, run.at) {
                let best = Best { score: run.score.into(), run: id, at: run.at };
                self.offer_best(run.leaderboard, period, best).await?;
            }
        }
        if listed && run.day.is_none() {
            self.add_latest_run(run.leaderboard, id).await?;
        }
        self.growth.run_bytes += run.replay.len() + BYTES_BESIDE_REPLAY;
        let place = Place { ranked: run.ranked, rank };
        Ok(Insertion::Stored(receipt(id, run.score, place, run.day, run.at, run.loot.clone())))
    }

    async fn rank_for(&mut self, run: &NewRun<'_>) -> Result<u32> {
        match run.day {
            Some(day) => self.rank_with(run.leaderboard, Period::Day(day), run.score).await,
            None => self.rank_among_recent(run.leaderboard, run.score).await,
        }
    }

    async fn insert_row(
        &mut self,
        run: &NewRun<'_>,
        listed: bool,
        rank: Option<u32>,
    ) -> Result<Option<i64>> {
        let query = sqlx::query_scalar(
            "INSERT INTO runs \
            (player, nonce, board, day, score, at, ranked, listed, first_rank, loot, moves, replay) \
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) \
            ON CONFLICT (moves) WHERE moves IS NOT NULL DO NOTHING RETURNING id",
        )
        .bind(self.player.clone())
        .bind(run.nonce.cast_signed())
        .bind(run.leaderboard)
        .bind(run.day.map(i64::from))
        .bind(i64::from(run.score))
        .bind(run.at)
        .bind(i64::from(run.ranked))
        .bind(i64::from(listed))
        .bind(rank.map(i64::from))
        .bind(run.loot.as_ref().map(to_json))
        .bind(run.moves.map(Vec::from))
        .bind(run.replay);
        Ok(query.fetch_all(&mut *self.inner).await?.pop())
    }

    async fn original_of(&mut self, copy: &NewRun<'_>) -> Result<Insertion> {
        let query = sqlx::query_scalar("SELECT player FROM runs WHERE moves = $1");
        let owner: Vec<u8> =
            query.bind(copy.moves.map(Vec::from)).fetch_one(&mut *self.inner).await?;
        Ok(Insertion::Copy { of_own_run: owner == self.player })
    }
}

async fn find(
    database: &mut AnyConnection,
    player: Vec<u8>,
    nonce: u64,
) -> Result<Option<StoredRun>> {
    type Columns = (i64, i64, i64, Option<i64>, Option<i64>, i64, Option<String>, String);
    let query = sqlx::query_as(
        "SELECT id, score, ranked, first_rank, day, at, loot, replay FROM runs \
        WHERE player = $1 AND nonce = $2",
    );
    let found: Option<Columns> =
        query.bind(player).bind(nonce.cast_signed()).fetch_optional(database).await?;
    let Some((id, score, ranked, rank, day, at, loot, replay)) = found else { return Ok(None) };
    let loot = loot.as_deref().map(from_json).transpose()?;
    let place = Place { ranked: ranked != 0, rank: rank.map(narrow) };
    let receipt = receipt(id, narrow(score), place, day.map(narrow), at, loot);
    Ok(Some(StoredRun { replay, receipt }))
}

/// How a run stood when it arrived.
struct Place {
    /// Whether it had a leaderboard. With that and no rank, its player was hidden.
    ranked: bool,
    rank: Option<u32>,
}

fn receipt(
    run_id: i64,
    score: u32,
    Place { ranked, rank }: Place,
    day: Option<u32>,
    at: i64,
    loot: Option<Loot>,
) -> Receipt {
    let window = if day.is_some() { Window::Daily } else { Window::Recent };
    Receipt {
        run_id,
        score,
        rank,
        window,
        out_of_date: rank.is_none() && day.is_some_and(|day| !time::daily_is_open(day, at)),
        hidden: ranked && rank.is_none(),
        rewarded: loot.is_some(),
        loot: loot.unwrap_or_default(),
    }
}

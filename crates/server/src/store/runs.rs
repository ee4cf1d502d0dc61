//! Storing runs and finding them again.

use melonforge_api::groups::GroupResult;
use melonforge_api::{LeaderboardId, Receipt, Window, time};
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
    pub leaderboard: &'a LeaderboardId,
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
pub(crate) struct StoredReplay {
    pub replay: String,
    pub day: Option<u32>,
    pub group: Option<i64>,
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
    ) -> Result<Option<StoredReplay>> {
        let query =
            sqlx::query_as("SELECT replay, day, group_id, listed, player FROM runs WHERE id = $1");
        let found: Option<(_, Option<i64>, _, i64, Vec<u8>)> =
            query.bind(id).fetch_optional(&mut *self.begin_reading().await?).await?;
        Ok(found.map(|(replay, day, group, listed, player)| StoredReplay {
            replay,
            group,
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

    /// Stores a run and puts it on its leaderboards. A group that it is for has been locked.
    pub async fn insert(&mut self, run: &NewRun<'_>) -> Result<Insertion> {
        let place = self.place_for(run).await?;
        let Some(id) = self.insert_row(run, &place).await? else {
            return self.original_of(run).await;
        };
        if place.rank.is_some() {
            self.list(run, id).await?;
        }
        self.growth.run_bytes += run.replay.len() + BYTES_BESIDE_REPLAY;
        Ok(Insertion::Stored(receipt(id, run.score, place, run.day, run.loot.clone())))
    }

    async fn place_for(&mut self, run: &NewRun<'_>) -> Result<Place> {
        let (leaderboard, group) = (run.leaderboard.key(), run.leaderboard.scope.group());
        let mut place = Place {
            ranked: run.ranked,
            missed_day: !run.ranked && run.day.is_some_and(|day| !time::daily_is_open(day, run.at)),
            rank: None,
            group: group.map(|_| GroupResult::default()),
        };
        if !run.ranked || self.hidden {
            return Ok(place);
        }
        place.rank = Some(match (group, run.day) {
            (Some(group), _) if self.is_removed_from(group).await? => return Ok(place),
            (Some(_), _) => {
                place.group = Some(self.players_passed(&leaderboard, run.score).await?);
                self.rank_with(&leaderboard, Period::Ever, run.score).await?
            }
            (None, Some(day)) => self.rank_with(&leaderboard, Period::Day(day), run.score).await?,
            (None, None) => self.rank_among_recent(&leaderboard, run.score).await?,
        });
        Ok(place)
    }

    async fn list(&mut self, run: &NewRun<'_>, id: i64) -> Result<()> {
        let leaderboard = run.leaderboard.key();
        for period in Period::of_run(run.day, run.leaderboard.scope.group(), run.at) {
            let best = Best { score: run.score.into(), run: id, at: run.at };
            self.offer_best(&leaderboard, period, best).await?;
        }
        if run.leaderboard.window == Window::Recent {
            self.add_latest_run(&leaderboard, id).await?;
        }
        Ok(())
    }

    async fn insert_row(&mut self, run: &NewRun<'_>, place: &Place) -> Result<Option<i64>> {
        let query = sqlx::query_scalar(
            "INSERT INTO runs (player, nonce, board, day, score, at, ranked, listed, first_rank, loot, \
                moves, replay, group_id, group_result, missed_day) \
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) \
            ON CONFLICT (moves) WHERE moves IS NOT NULL DO NOTHING RETURNING id",
        )
        .bind(self.player.clone())
        .bind(run.nonce.cast_signed())
        .bind(run.leaderboard.key())
        .bind(run.day.map(i64::from))
        .bind(i64::from(run.score))
        .bind(run.at)
        .bind(i64::from(run.ranked))
        .bind(i64::from(place.rank.is_some()))
        .bind(place.rank.map(i64::from))
        .bind(run.loot.as_ref().map(to_json))
        .bind(run.moves.map(Vec::from))
        .bind(run.replay)
        .bind(run.leaderboard.scope.group())
        .bind(place.group.as_ref().map(to_json))
        .bind(i64::from(place.missed_day));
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
    type Json = Option<String>;
    type Columns = (i64, i64, i64, Option<i64>, Option<i64>, i64, Json, Json, String);
    let query = sqlx::query_as(
        "SELECT id, score, ranked, first_rank, day, missed_day, loot, group_result, replay \
        FROM runs WHERE player = $1 AND nonce = $2",
    );
    let found: Option<Columns> =
        query.bind(player).bind(nonce.cast_signed()).fetch_optional(database).await?;
    let Some((id, score, ranked, rank, day, missed_day, loot, group, replay)) = found else {
        return Ok(None);
    };
    let loot = loot.as_deref().map(from_json).transpose()?;
    let group = group.as_deref().map(from_json).transpose()?;
    let (ranked, missed_day) = (ranked != 0, missed_day != 0);
    let place = Place { ranked, missed_day, rank: rank.map(narrow), group };
    let receipt = receipt(id, narrow(score), place, day.map(narrow), loot);
    Ok(Some(StoredRun { replay, receipt }))
}

/// How a run stood when it arrived.
struct Place {
    /// Whether it had a leaderboard. With that and no rank, its player was hidden or removed.
    ranked: bool,
    /// Whether its daily challenge was not open. It is stored, since releases differ in when one is.
    missed_day: bool,
    rank: Option<u32>,
    group: Option<GroupResult>,
}

fn receipt(
    run_id: i64,
    score: u32,
    Place { ranked, missed_day, rank, group }: Place,
    day: Option<u32>,
    loot: Option<Loot>,
) -> Receipt {
    let (window, is_late) = match (&group, day) {
        (Some(_), _) => (Window::All, !ranked),
        (None, Some(_)) => (Window::Daily, missed_day),
        (None, None) => (Window::Recent, false),
    };
    Receipt {
        run_id,
        score,
        rank,
        window,
        out_of_date: rank.is_none() && is_late,
        hidden: ranked && rank.is_none(),
        rewarded: loot.is_some(),
        loot: loot.unwrap_or_default(),
        group,
    }
}

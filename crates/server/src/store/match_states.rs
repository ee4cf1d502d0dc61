//! The changing part of matches, many at a time.
//!
//! A player is locked before a match, and matches in the order of their ids.

use melonforge_api::matches::{Drop, KEPT_DAYS, MatchState, Phase};
use melonforge_api::time::DAY;
use sqlx::AnyConnection;

use super::engine::Engine;
use super::{PlayerTransaction, Result, Store, Transaction, from_json, to_json};

/// A live match that no server has written for one or two of these, in ms, has been abandoned.
const LAPSE: i64 = 60_000;

pub(crate) struct StoredState {
    pub id: i64,
    pub revision: i64,
    pub state: MatchState,
}

/// A transaction that is about matches alone. Dropping it changes nothing.
pub(crate) struct MatchTransaction {
    inner: Transaction,
    engine: &'static Engine,
}

/// The tables of matches, within some transaction.
pub(crate) struct MatchTables<'a> {
    pub(super) database: &'a mut AnyConnection,
    pub(super) engine: &'static Engine,
}

impl Store {
    pub(crate) async fn change_matches(&self) -> Result<MatchTransaction> {
        Ok(MatchTransaction { inner: self.begin_writing().await?, engine: self.engine })
    }

    pub(crate) async fn read_matches(&self) -> Result<MatchTransaction> {
        Ok(MatchTransaction { inner: self.begin_reading().await?, engine: self.engine })
    }
}

impl MatchTransaction {
    pub fn matches(&mut self) -> MatchTables<'_> {
        MatchTables { database: &mut self.inner, engine: self.engine }
    }

    /// Returns once the changes are durable.
    pub async fn commit(self) -> Result<()> {
        Ok(self.inner.commit().await?)
    }
}

impl PlayerTransaction {
    pub fn matches(&mut self) -> MatchTables<'_> {
        MatchTables { database: &mut self.inner, engine: self.engine }
    }
}

impl MatchTables<'_> {
    /// Nothing else happens to them until the transaction ends. Any that has gone is left out.
    pub async fn lock_states(&mut self, ids: &[i64]) -> Result<Vec<StoredState>> {
        let rows: Vec<_> = ids.iter().map(|id| [id]).collect();
        self.states(self.engine.matches.lock_states, to_json(&rows)).await
    }

    /// Those that are past the revision beside their id.
    pub async fn newer_states(&mut self, known: &[(i64, i64)]) -> Result<Vec<StoredState>> {
        self.states(self.engine.matches.read_states, to_json(&known)).await
    }

    /// Writes locked states, each as its next revision.
    pub async fn write_states(&mut self, states: &mut [StoredState], now: i64) -> Result<()> {
        let row = |StoredState { id, revision, state }: &mut StoredState| {
            *revision += 1;
            (*id, u8::from(is_live(state)), due_at(state, now), to_json(state))
        };
        let rows = to_json(&states.iter_mut().map(row).collect::<Vec<_>>());
        sqlx::query(self.engine.matches.write_states)
            .bind(rows)
            .execute(&mut *self.database)
            .await?;
        Ok(())
    }

    /// Each with its match and its side.
    pub async fn insert_drops(&mut self, drops: &[(i64, usize, Drop)]) -> Result<()> {
        if !drops.is_empty() {
            let rows: Vec<_> =
                drops.iter().map(|&(id, side, Drop(tick, x))| (id, side, tick, x)).collect();
            let query = sqlx::query(self.engine.matches.insert_drops).bind(to_json(&rows));
            query.execute(&mut *self.database).await?;
        }
        Ok(())
    }

    /// For each match, side and tick in `wanted`, the drops from then on, in order.
    pub async fn drops_from(
        &mut self,
        wanted: &[(i64, usize, u32)],
    ) -> Result<Vec<(i64, usize, Drop)>> {
        let mut drops = Vec::new();
        if !wanted.is_empty() {
            let query = sqlx::query_as(self.engine.matches.read_drops).bind(to_json(&wanted));
            let rows: Vec<(i64, i64, String)> = query.fetch_all(&mut *self.database).await?;
            for (id, side, items) in rows {
                let found: Vec<Drop> = from_json(&format!("[{items}]"))?;
                drops.extend(found.into_iter().map(|drop| (id, usize::from(side != 0), drop)));
            }
        }
        Ok(drops)
    }

    pub async fn delete_drops(&mut self, id: i64) -> Result<()> {
        let query = sqlx::query("DELETE FROM match_drops WHERE match_id = $1").bind(id);
        query.execute(&mut *self.database).await?;
        Ok(())
    }

    /// One that cannot be read is left out, so that it holds up no other.
    async fn states(&mut self, statement: &'static str, rows: String) -> Result<Vec<StoredState>> {
        let found: Vec<(i64, i64, String)> =
            sqlx::query_as(statement).bind(rows).fetch_all(&mut *self.database).await?;
        let read = |(id, revision, state): (i64, i64, String)| {
            let state = from_json(&state)
                .inspect_err(|error| tracing::error!(id, %error, "a match is damaged"));
            Some(StoredState { id, revision, state: state.ok()? })
        };
        Ok(found.into_iter().filter_map(read).collect())
    }
}

fn is_live(state: &MatchState) -> bool {
    state.phase() == Phase::Playing || state.seats.iter().flatten().any(|seat| seat.owed.is_some())
}

/// It moves in steps, so that most writes leave its index alone.
pub(super) fn due_at(state: &MatchState, now: i64) -> i64 {
    let soon = (now / LAPSE + 2) * LAPSE;
    match state.phase() {
        _ if is_live(state) => soon,
        Phase::Waiting => state.expires_at,
        _ => soon + KEPT_DAYS * DAY,
    }
}

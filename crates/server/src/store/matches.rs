//! Making matches, finding them by their codes, and sweeping them away.

use melonforge_api::matches::MatchState;
use melonforge_game::Shapes;

use super::match_states::due_at;
use super::{MatchTables, Result, from_json, to_json, unreadable};

/// How many matches are swept at a time.
const SWEEP_BATCH: i64 = 500;

/// What never changes of a match.
#[derive(Clone, Default)]
pub(crate) struct StoredMatch {
    pub id: i64,
    pub code: String,
    pub short_code: Option<String>,
    pub group_tag: Option<String>,
    /// `None` for the built-in ones.
    pub shapes: Option<Shapes>,
}

type Columns = (i64, String, Option<String>, Option<String>, Option<String>);

impl StoredMatch {
    fn of((id, code, short_code, group_tag, outlines): Columns) -> Result<Self> {
        let shapes = outlines.map(|json| Shapes::new(from_json(&json)?).map_err(unreadable));
        Ok(Self { id, code, short_code, group_tag, shapes: shapes.transpose()? })
    }
}

impl MatchTables<'_> {
    /// Stores `new`, whatever its id. False if one of its codes is taken.
    pub async fn insert(
        &mut self,
        new: &StoredMatch,
        state: &MatchState,
        now: i64,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "INSERT INTO matches (code, short_code, group_tag, outlines) VALUES ($1, $2, $3, $4) \
            ON CONFLICT DO NOTHING RETURNING id",
        )
        .bind(new.code.clone())
        .bind(new.short_code.clone())
        .bind(new.group_tag.clone())
        .bind(new.shapes.as_ref().map(|shapes| to_json(shapes.outlines())));
        let ids: Vec<i64> = query.fetch_all(&mut *self.database).await?;
        let [id] = ids[..] else { return Ok(false) };
        sqlx::query(
            "INSERT INTO match_states (match_id, revision, is_live, due_at, state) VALUES ($1, 1, 0, $2, $3)",
        )
        .bind(id)
        .bind(due_at(state, now))
        .bind(to_json(state))
        .execute(&mut *self.database)
        .await?;
        Ok(true)
    }

    /// By its long code or its short one, each in its one spelling.
    pub async fn find(&mut self, code: &str) -> Result<Option<(StoredMatch, MatchState)>> {
        let query = sqlx::query_as(
            "SELECT id, code, short_code, group_tag, outlines FROM matches WHERE code = $1 OR short_code = $1",
        );
        let found = query.bind(code).fetch_optional(&mut *self.database).await?;
        let Some(found) = found.map(StoredMatch::of).transpose()? else { return Ok(None) };
        let stored = self.newer_states(&[(found.id, 0)]).await?.pop();
        Ok(stored.map(|stored| (found, stored.state)))
    }

    /// The live matches that no server has written of late.
    pub async fn abandoned(&mut self, now: i64) -> Result<Vec<StoredMatch>> {
        let query = sqlx::query_as(
            "SELECT id, code, short_code, group_tag, outlines FROM match_states \
            JOIN matches ON id = match_id WHERE due_at <= $1 AND is_live = 1 LIMIT $2",
        );
        let found = query.bind(now).bind(10 * SWEEP_BATCH).fetch_all(&mut *self.database).await?;
        Ok(found.into_iter().filter_map(|columns| StoredMatch::of(columns).ok()).collect())
    }

    /// Deletes some invitations that have run out and matches that are long over. True if there may be more.
    pub async fn delete_expired(&mut self, now: i64) -> Result<bool> {
        // The outer test is made again on a row that another server has just started.
        let query = sqlx::query_scalar(
            "DELETE FROM match_states WHERE due_at <= $1 AND is_live = 0 AND match_id IN \
            (SELECT match_id FROM match_states WHERE due_at <= $1 AND is_live = 0 LIMIT $2) \
            RETURNING match_id",
        );
        let ids: Vec<i64> =
            query.bind(now).bind(SWEEP_BATCH).fetch_all(&mut *self.database).await?;
        for &id in &ids {
            sqlx::query("DELETE FROM matches WHERE id = $1")
                .bind(id)
                .execute(&mut *self.database)
                .await?;
        }
        Ok(ids.len() == SWEEP_BATCH as usize)
    }
}

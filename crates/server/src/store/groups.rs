//! Groups and their rounds.
//!
//! Whatever changes a group or its leaderboard locks the group. A player is locked before a group,
//! and a group before the count of all groups' storage, so no two wait for each other in a circle.

use melonforge_api::groups::{CreatedGroup, KEPT_DAYS, is_code};
use melonforge_api::time::DAY;
use melonforge_api::{LeaderboardId, Scope, Window};
use melonforge_game::{PlayerId, Ruleset};
use sqlx::AnyConnection;

use super::engine::select_group;
use super::group_skins::drop_skin;
use super::players::{PlayerTransaction, key};
use super::{Result, Store, narrow, unreadable};

/// How many expired groups are looked for at a time.
const SWEEP_BATCH: i64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GroupState {
    Live,
    Deleted,
    Expired,
}

impl GroupState {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::Deleted => "deleted",
            Self::Expired => "expired",
        }
    }
}

pub(crate) struct StoredGroup {
    pub id: i64,
    pub(super) owner: Vec<u8>,
    /// As it is stored. The clock may be ahead of the sweep.
    pub(super) state: GroupState,
    pub title: String,
    pub round: Round,
    /// The round in which its skin was put on.
    pub skin: Option<u32>,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub number: u32,
    pub ruleset: Ruleset,
    pub ends_at: i64,
}

impl StoredGroup {
    pub fn state(&self, now: i64) -> GroupState {
        match self.state {
            GroupState::Live if self.round.ends_at <= expired_by(now) => GroupState::Expired,
            state => state,
        }
    }

    pub fn is_owned_by(&self, player: PlayerId) -> bool {
        self.owner == key(player)
    }

    /// The leaderboard of the present round.
    pub fn leaderboard(&self) -> LeaderboardId {
        self.leaderboard_of(self.round.number)
    }

    pub(super) fn leaderboard_of(&self, round: u32) -> LeaderboardId {
        let scope = Scope::Group { id: self.id, round };
        LeaderboardId { ruleset: self.round.ruleset, scope, window: Window::All }
    }
}

/// A group whose last round had ended by this time has expired.
pub(super) fn expired_by(now: i64) -> i64 {
    now - KEPT_DAYS * DAY
}

impl Store {
    pub(crate) async fn group(&self, code: &str) -> Result<Option<StoredGroup>> {
        find(&mut *self.begin_reading().await?, select_group!(), code).await
    }

    /// The group that a player has made with an idempotency key, and the hash of that request.
    pub(crate) async fn group_made_with(
        &self,
        owner: PlayerId,
        request_key: &str,
    ) -> Result<Option<(Vec<u8>, CreatedGroup)>> {
        made_with(&mut *self.begin_reading().await?, key(owner), request_key).await
    }

    /// Clears away the groups whose time is up, each in a transaction of its own.
    pub(crate) async fn clear_expired_groups(&self, now: i64) -> Result<()> {
        loop {
            let query = sqlx::query_scalar(
                "SELECT code FROM friend_groups WHERE state = 'live' AND ends_at <= $1 LIMIT $2",
            );
            let query = query.bind(expired_by(now)).bind(SWEEP_BATCH);
            let codes: Vec<String> = query.fetch_all(&mut *self.begin_reading().await?).await?;
            for code in &codes {
                let mut transaction = self.begin_writing().await?;
                // Its owner may have begun another round since.
                let group = find(&mut transaction, self.engine.lock_group, code).await?;
                if let Some(group) = group.filter(|it| it.state(now) == GroupState::Expired) {
                    clear(&mut transaction, group.id, GroupState::Expired).await?;
                }
                transaction.commit().await?;
            }
            if codes.len() < SWEEP_BATCH as usize {
                return Ok(());
            }
        }
    }
}

impl PlayerTransaction {
    /// Nothing else happens to it until this transaction ends.
    pub async fn lock_group(&mut self, code: &str) -> Result<Option<StoredGroup>> {
        find(&mut self.inner, self.engine.lock_group, code).await
    }

    pub async fn group_made_with(
        &mut self,
        request_key: &str,
    ) -> Result<Option<(Vec<u8>, CreatedGroup)>> {
        made_with(&mut self.inner, self.player.clone(), request_key).await
    }

    /// How many of the player's own groups are still there.
    pub async fn groups_owned(&mut self, now: i64) -> Result<u32> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM friend_groups WHERE owner = $1 AND state = 'live' AND ends_at > $2",
        );
        let query = query.bind(self.player.clone()).bind(expired_by(now));
        Ok(narrow(query.fetch_one(&mut *self.inner).await?))
    }

    /// Makes a group of the player's, and gives its id. `request` is an idempotency key and a hash.
    pub async fn insert_group(
        &mut self,
        code: &str,
        title: &str,
        round: Round,
        request: Option<(&str, &[u8])>,
        now: i64,
    ) -> Result<i64> {
        let query = sqlx::query_scalar(
            "INSERT INTO friend_groups \
            (code, owner, request_key, request, title, mode, created_at, round, rules_version, ends_at) \
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) RETURNING id",
        )
        .bind(code)
        .bind(self.player.clone())
        .bind(request.map(|(key, _)| key.to_owned()))
        .bind(request.map(|(_, hash)| hash.to_vec()))
        .bind(title)
        .bind(round.ruleset.mode.name())
        .bind(now)
        .bind(i64::from(round.number))
        .bind(i64::from(round.ruleset.version))
        .bind(round.ends_at);
        self.growth.groups += 1;
        Ok(query.fetch_all(&mut *self.inner).await?.pop().ok_or(sqlx::Error::RowNotFound)?)
    }

    pub async fn set_round(&mut self, group: i64, round: Round) -> Result<()> {
        sqlx::query(
            "UPDATE friend_groups SET round = $2, rules_version = $3, ends_at = $4 WHERE id = $1",
        )
        .bind(group)
        .bind(i64::from(round.number))
        .bind(i64::from(round.ruleset.version))
        .bind(round.ends_at)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    /// Notes that `game`, a hash of a mode and shapes, is what a round plays.
    pub async fn set_game(&mut self, group: i64, game: &[u8], round: u32) -> Result<()> {
        sqlx::query(
            "INSERT INTO group_games (group_id, game, round) VALUES ($1, $2, $3) \
            ON CONFLICT (group_id, game) DO UPDATE SET round = $3",
        )
        .bind(group)
        .bind(game.to_vec())
        .bind(i64::from(round))
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }

    /// Notes that a round plays what the one before it did.
    pub async fn keep_game(&mut self, group: i64, round: u32) -> Result<()> {
        let query =
            sqlx::query("UPDATE group_games SET round = $2 WHERE group_id = $1 AND round = $2 - 1");
        query.bind(group).bind(i64::from(round)).execute(&mut *self.inner).await?;
        Ok(())
    }

    /// The last round that played `game`, if any has.
    pub async fn last_round_of(&mut self, group: i64, game: &[u8]) -> Result<Option<u32>> {
        let query =
            sqlx::query_scalar("SELECT round FROM group_games WHERE group_id = $1 AND game = $2");
        let query = query.bind(group).bind(game.to_vec());
        Ok(query.fetch_optional(&mut *self.inner).await?.map(narrow))
    }

    pub async fn rename_group(&mut self, group: i64, title: &str) -> Result<()> {
        let query = sqlx::query("UPDATE friend_groups SET title = $2 WHERE id = $1");
        query.bind(group).bind(title).execute(&mut *self.inner).await?;
        Ok(())
    }

    pub async fn delete_group(&mut self, group: i64) -> Result<()> {
        clear(&mut self.inner, group, GroupState::Deleted).await
    }
}

/// Removes all of a locked group but the row that says what became of it. Its runs stay their players'.
pub(super) async fn clear(
    database: &mut AnyConnection,
    group: i64,
    state: GroupState,
) -> Result<()> {
    drop_skin(database, group).await?;
    for statement in [
        "DELETE FROM group_games WHERE group_id = $1",
        "DELETE FROM group_members WHERE group_id = $1",
        "DELETE FROM group_reports WHERE group_id = $1",
    ] {
        sqlx::query(statement).bind(group).execute(&mut *database).await?;
    }
    let query = sqlx::query("UPDATE friend_groups SET state = $2, title = '' WHERE id = $1");
    query.bind(group).bind(state.name()).execute(database).await?;
    Ok(())
}

/// `statement` is [`select_group`], or an engine's form of it that locks.
pub(super) async fn find(
    database: &mut AnyConnection,
    statement: &'static str,
    code: &str,
) -> Result<Option<StoredGroup>> {
    type Columns = (i64, Vec<u8>, String, String, String, i64, i64, i64, Option<i64>);
    // PostgreSQL would take a NUL in other text for an error.
    if !is_code(code) {
        return Ok(None);
    }
    let query = sqlx::query_as(statement).bind(code.to_ascii_lowercase());
    let found: Option<Columns> = query.fetch_optional(database).await?;
    let Some((id, owner, state, title, mode, version, number, ends_at, skin)) = found else {
        return Ok(None);
    };
    let mut states = [GroupState::Live, GroupState::Expired].into_iter();
    let state = states.find(|it| it.name() == state).unwrap_or(GroupState::Deleted);
    let ruleset = Ruleset::endless(mode.parse().map_err(unreadable)?, version as u16);
    let round = Round { number: narrow(number), ruleset, ends_at };
    Ok(Some(StoredGroup { id, owner, state, title, round, skin: skin.map(narrow) }))
}

async fn made_with(
    database: &mut AnyConnection,
    owner: Vec<u8>,
    request_key: &str,
) -> Result<Option<(Vec<u8>, CreatedGroup)>> {
    let query = sqlx::query_as(
        "SELECT request, code, ends_at FROM friend_groups WHERE owner = $1 AND request_key = $2",
    );
    let found = query.bind(owner).bind(request_key).fetch_optional(database).await?;
    Ok(found.map(|(request, code, ends_at)| (request, CreatedGroup { code, ends_at })))
}

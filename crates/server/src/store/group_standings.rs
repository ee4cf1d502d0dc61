//! A group with its standings, and whom a run passes in them.

use melonforge_api::groups::{GROUP_ROWS, Group, GroupResult, Role};
use melonforge_api::{Leaderboard, Row};
use melonforge_game::PlayerId;
use sqlx::AnyConnection;

use super::bests::{Best, Period, best_of, count_players};
use super::group_members::role;
use super::groups::StoredGroup;
use super::leaderboards::{bests, numbered};
use super::players::{PlayerTransaction, key};
use super::{Result, Store, narrow};

/// How many of the players who were passed are named.
const NAMED: i64 = 3;

impl Store {
    /// A group as `caller` sees it.
    pub(crate) async fn describe_group(
        &self,
        group: StoredGroup,
        most_rows: usize,
        caller: Option<PlayerId>,
        now: i64,
    ) -> Result<Group> {
        let (database, leaderboard) =
            (&mut *self.begin_reading().await?, group.leaderboard().key());
        let Leaderboard { rows, me, .. } =
            bests(database, &leaderboard, Period::Ever, most_rows, caller).await?;
        let players = match rows.len() < most_rows {
            true => rows.len() as u32,
            false => count_players(database, &leaderboard, Period::Ever).await?,
        };
        let (role, removed) = match caller {
            Some(it) if group.is_owned_by(it) => (Role::Owner, removed(database, group.id).await?),
            Some(caller) => (role(database, group.id, key(caller)).await?, Vec::new()),
            None => (Role::Visitor, Vec::new()),
        };
        let last_winner = last_winner(database, &group, caller).await?;
        let StoredGroup { title, round, skin, .. } = group;
        let (mode, ends_at, round) = (round.ruleset.mode, round.ends_at, round.number);
        Ok(Group {
            title,
            mode,
            round,
            ends_at,
            now,
            skin,
            rows,
            me,
            players,
            last_winner,
            role,
            removed,
        })
    }
}

impl PlayerTransaction {
    /// Those who are above the player now, and will be below once a run with `score` is stored.
    pub(super) async fn players_passed(
        &mut self,
        leaderboard: &str,
        score: u32,
    ) -> Result<GroupResult> {
        let before = best_of(&mut *self.inner, leaderboard, Period::Ever, &self.player).await?;
        let before = before.unwrap_or(Best { score: 0, run: 0, at: 0 });
        let query = sqlx::query_as(
            "SELECT (SELECT name FROM players WHERE players.id = player), COUNT(*) OVER () FROM bests \
            WHERE board = $1 AND period = $2 AND score < $3 AND score >= $4 AND (score > $4 OR run < $5) \
            ORDER BY score DESC, run LIMIT $6",
        );
        let query = query.bind(leaderboard).bind(Period::Ever.key()).bind(i64::from(score));
        let query = query.bind(before.score).bind(before.run).bind(NAMED);
        let found: Vec<(String, i64)> = query.fetch_all(&mut *self.inner).await?;
        let passed = found.first().map_or(0, |&(_, count)| narrow(count));
        Ok(GroupResult { passed, passed_names: found.into_iter().map(|(name, _)| name).collect() })
    }
}

async fn last_winner(
    database: &mut AnyConnection,
    group: &StoredGroup,
    caller: Option<PlayerId>,
) -> Result<Option<Row>> {
    let Some(last) = Some(group.round.number - 1).filter(|&last| last > 0) else { return Ok(None) };
    Ok(bests(database, &group.leaderboard_of(last).key(), Period::Ever, 1, caller)
        .await?
        .rows
        .pop())
}

async fn removed(database: &mut AnyConnection, group: i64) -> Result<Vec<Row>> {
    let query = sqlx::query_as(
        "SELECT player, (SELECT name FROM players WHERE players.id = player), score, id, at FROM runs \
        WHERE id IN (SELECT (SELECT id FROM runs AS own WHERE own.player = member.player \
                AND own.group_id = $1 ORDER BY score DESC, id LIMIT 1) \
            FROM group_members AS member WHERE group_id = $1 AND removed = 1 LIMIT $2) \
        ORDER BY score DESC, id",
    );
    let found = query.bind(group).bind(GROUP_ROWS as i64).fetch_all(database).await?;
    Ok(numbered(found, None).rows.into_iter().map(|row| Row { rank: 0, ..row }).collect())
}

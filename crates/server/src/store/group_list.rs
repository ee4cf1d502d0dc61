//! The host's list of groups, and deleting one. It gives no code, so a group goes by its number.

use serde::Serialize;
use sqlx::AnyConnection;

use super::groups::{GroupState, clear, find};
use super::{Result, Store, narrow};

/// How many of a group's reports are shown.
const REASONS: i64 = 5;

/// Which groups to list.
#[derive(Clone, Copy, Debug, Default)]
pub struct GroupFilter {
    /// Only those that have been reported, the most reported first.
    pub reported: bool,
    /// The most to list.
    pub limit: u32,
}

/// One group, as a host names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupName {
    /// Its number in the list.
    Id(i64),
    /// Its code, from a link that someone has sent.
    Code(String),
}

/// A group as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct GroupRecord {
    /// Its number.
    pub id: i64,
    /// Any text.
    pub title: String,
    /// Its owner's nickname.
    pub owner: String,
    /// What is played.
    pub mode: String,
    /// When it was made, in ms since 1970.
    pub created_at: i64,
    /// When its present round ends or has ended.
    pub ends_at: i64,
    /// How many players have joined it.
    pub members: u32,
    /// What its pictures take.
    pub bytes: u32,
    /// How many players have reported it.
    pub reports: u32,
    /// What the latest five of them wrote.
    pub reasons: Vec<String>,
}

impl Store {
    /// The groups that pass `filter`, newest first.
    pub async fn groups(&self, filter: GroupFilter) -> Result<Vec<GroupRecord>> {
        let query = sqlx::query_scalar(match filter.reported {
            false => "SELECT id FROM friend_groups WHERE state = 'live' ORDER BY id DESC LIMIT $1",
            true => {
                "SELECT group_id FROM group_reports GROUP BY group_id \
                ORDER BY COUNT(*) DESC, group_id DESC LIMIT $1"
            }
        });
        let (database, mut records) = (&mut *self.begin_reading().await?, Vec::new());
        for id in query.bind(i64::from(filter.limit)).fetch_all(&mut *database).await? {
            records.extend(record(database, id).await?);
        }
        Ok(records)
    }

    /// `None` if there is no such group, or it has gone.
    pub async fn find_group(&self, name: &GroupName) -> Result<Option<GroupRecord>> {
        let id = match name {
            GroupName::Id(id) => Some(*id),
            GroupName::Code(code) => self.group(code).await?.map(|group| group.id),
        };
        let Some(id) = id else { return Ok(None) };
        record(&mut *self.begin_reading().await?, id).await
    }

    /// Deletes a group with its pictures, on every server at once.
    pub async fn delete_group(&self, id: i64) -> Result<()> {
        let mut transaction = self.begin_writing().await?;
        let query = sqlx::query_scalar("SELECT code FROM friend_groups WHERE id = $1");
        let code: String = query.bind(id).fetch_one(&mut *transaction).await?;
        find(&mut transaction, self.engine.lock_group, &code).await?;
        clear(&mut transaction, id, GroupState::Deleted).await?;
        Ok(transaction.commit().await?)
    }
}

async fn record(database: &mut AnyConnection, id: i64) -> Result<Option<GroupRecord>> {
    let query = sqlx::query_as(
        "SELECT title, (SELECT name FROM players WHERE players.id = owner), mode, created_at, ends_at, \
            (SELECT COUNT(joined_at) FROM group_members WHERE group_id = $1), \
            COALESCE((SELECT bytes FROM group_skins WHERE group_id = $1), 0), \
            (SELECT COUNT(*) FROM group_reports WHERE group_id = $1) \
        FROM friend_groups WHERE id = $1 AND state = 'live'",
    );
    let found = query.bind(id).fetch_optional(&mut *database).await?;
    let Some((title, owner, mode, created_at, ends_at, members, bytes, reports)) = found else {
        return Ok(None);
    };
    let query = sqlx::query_scalar(
        "SELECT reason FROM group_reports WHERE group_id = $1 AND reason <> '' ORDER BY at DESC LIMIT $2",
    );
    let reasons = query.bind(id).bind(REASONS).fetch_all(database).await?;
    let [members, bytes, reports] = [members, bytes, reports].map(narrow);
    Ok(Some(GroupRecord {
        id,
        title,
        owner,
        mode,
        created_at,
        ends_at,
        members,
        bytes,
        reports,
        reasons,
    }))
}

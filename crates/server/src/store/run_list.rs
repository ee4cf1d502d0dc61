//! The host's list of runs.

use std::cmp::Reverse;

use melonforge_api::nickname;
use serde::Serialize;
use sqlx::AnyConnection;
use unicode_normalization::UnicodeNormalization;

use super::{Result, Store, narrow};

/// How many bytes of a player's id are shown. It is too many to find a secret that matches another's.
const TAG_BYTES: usize = 8;

/// Which runs to list.
#[derive(Clone, Debug, Default)]
pub struct RunFilter {
    /// Only those of players whose nickname reads as this, whatever its case, accents and spaces.
    pub name: Option<String>,
    /// Only those that are hidden, or whose player is.
    pub hidden: bool,
    /// The most to list.
    pub limit: u32,
}

/// A run as the host sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RunRecord {
    /// As on the leaderboards.
    pub run_id: i64,
    /// The player's nickname.
    pub name: String,
    /// The start of the player's id in hex, which tells namesakes apart.
    pub player: String,
    /// Mode, rules version and shapes.
    #[serde(rename = "board")]
    pub leaderboard: String,
    /// What the verifier computed.
    pub score: u32,
    /// In ms since 1970.
    pub at: i64,
    /// Whether the run itself is hidden.
    pub hidden: bool,
    /// Whether its player is.
    pub player_hidden: bool,
}

impl Store {
    /// The latest runs that pass `filter`, newest first.
    pub async fn runs(&self, filter: &RunFilter) -> Result<Vec<RunRecord>> {
        let mut reading = self.begin_reading().await?;
        let Some(name) = &filter.name else { return latest(&mut reading, filter, None).await };
        let (wanted, mut runs) = (search_key(&nickname::tidy(name)), Vec::new());
        let names = sqlx::query_scalar("SELECT DISTINCT name FROM players");
        let names: Vec<String> = names.fetch_all(&mut *reading).await?;
        for spelling in names.into_iter().filter(|name| search_key(name) == wanted) {
            runs.extend(latest(&mut reading, filter, Some(spelling)).await?);
        }
        runs.sort_by_key(|run| Reverse(run.run_id));
        runs.truncate(filter.limit as usize);
        Ok(runs)
    }
}

async fn latest(
    database: &mut AnyConnection,
    filter: &RunFilter,
    exact_name: Option<String>,
) -> Result<Vec<RunRecord>> {
    type Columns = (i64, String, Vec<u8>, String, i64, i64, i64, i64);
    let query = sqlx::query_as(
        "SELECT runs.id, name, player, board, score, at, runs.hidden, players.hidden \
        FROM runs JOIN players ON players.id = player \
        WHERE ($1 IS NULL OR name = $1) AND runs.hidden + players.hidden >= $2 \
        ORDER BY runs.id DESC LIMIT $3",
    );
    let query = query.bind(exact_name).bind(i64::from(filter.hidden)).bind(i64::from(filter.limit));
    let record = |(run_id, name, id, leaderboard, score, at, hidden, player_hidden): Columns| {
        let player = melonforge_api::hex(&id[..id.len().min(TAG_BYTES)]);
        let (score, hidden, player_hidden) = (narrow(score), hidden != 0, player_hidden != 0);
        RunRecord { run_id, name, player, leaderboard, score, at, hidden, player_hidden }
    };
    Ok(query.fetch_all(database).await?.into_iter().map(record).collect())
}

/// A name without what a reader passes over: case, width, Latin accents, and whatever shows nothing.
fn search_key(name: &str) -> String {
    let is_accent = |c: char| matches!(c, '\u{300}'..='\u{36f}');
    let letters = name.nfkd().flat_map(char::to_uppercase);
    letters.filter(|&c| !nickname::is_blank(c) && !is_accent(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::search_key;

    #[test]
    fn names_that_read_alike_are_found_together_and_others_are_not() {
        for name in
            ["BadWord", "bad\u{200b}word", "Bad Word", "ＢＡＤｗｏｒｄ", "bädwórd", "𝐛𝐚𝐝word"]
        {
            assert_eq!(search_key(name), search_key("badword"), "{name}");
        }
        for (one, other) in [("Ann", "Joanna"), ("がき", "かき"), ("西瓜", "冬瓜"), ("🍉", "🍈")]
        {
            assert_ne!(search_key(one), search_key(other));
        }
    }
}

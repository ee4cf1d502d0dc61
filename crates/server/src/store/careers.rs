//! Each player's career, as one JSON text.

use melonforge_game::PlayerId;
use serde::de::DeserializeOwned;
use sqlx::AnyConnection;

use super::players::{PlayerTransaction, key};
use super::{Result, Store, from_json};

/// About what a career's row takes beside it, with its index entry.
const BYTES_BESIDE_CAREER: usize = 100;

/// A player's row, if they have one. It is left as text, since it may be from a newer release.
pub(crate) struct StoredCareer(Option<String>);

impl StoredCareer {
    pub fn read<T: DeserializeOwned>(&self) -> Result<Option<T>> {
        self.0.as_deref().map(from_json).transpose()
    }

    fn bytes(&self) -> usize {
        self.0.as_ref().map_or(0, |json| json.len() + BYTES_BESIDE_CAREER)
    }
}

impl Store {
    pub(crate) async fn career(&self, player: PlayerId) -> Result<StoredCareer> {
        find(&mut *self.begin_reading().await?, key(player)).await
    }
}

impl PlayerTransaction {
    pub async fn career(&mut self) -> Result<StoredCareer> {
        find(&mut self.inner, self.player.clone()).await
    }

    /// Only what `json` adds to the `earlier` career counts as growth.
    pub async fn replace_career(&mut self, earlier: &StoredCareer, json: String) -> Result<()> {
        let bytes = json.len() + BYTES_BESIDE_CAREER;
        self.growth.career_bytes += bytes.saturating_sub(earlier.bytes());
        sqlx::query(
            "INSERT INTO careers (player, career) VALUES ($1, $2) \
            ON CONFLICT (player) DO UPDATE SET career = excluded.career",
        )
        .bind(self.player.clone())
        .bind(json)
        .execute(&mut *self.inner)
        .await?;
        Ok(())
    }
}

async fn find(database: &mut AnyConnection, player: Vec<u8>) -> Result<StoredCareer> {
    let query = sqlx::query_scalar("SELECT career FROM careers WHERE player = $1").bind(player);
    Ok(StoredCareer(query.fetch_optional(database).await?))
}

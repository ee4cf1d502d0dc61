//! Groups' pictures, and the count of the room that they all take.

use sqlx::AnyConnection;

use super::players::PlayerTransaction;
use super::{Result, Store};

impl Store {
    pub(crate) async fn group_pack(&self, group: i64) -> Result<Option<String>> {
        let query = sqlx::query_scalar("SELECT pack FROM group_skins WHERE group_id = $1");
        Ok(query.bind(group).fetch_optional(&mut *self.begin_reading().await?).await?)
    }

    /// The JPEG of a group's skin that a chat shows, if it has a skin.
    pub async fn group_preview(&self, group: i64) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar("SELECT preview FROM group_skins WHERE group_id = $1");
        Ok(query.bind(group).fetch_optional(&mut *self.begin_reading().await?).await?)
    }
}

impl PlayerTransaction {
    /// Replaces a locked group's skin from `round` on. Gives the bytes of all groups' skins with it.
    pub async fn set_skin(
        &mut self,
        group: i64,
        round: u32,
        pack: &str,
        preview: &[u8],
    ) -> Result<u64> {
        drop_skin(&mut self.inner, group).await?;
        let bytes = pack.len() + preview.len();
        sqlx::query(
            "INSERT INTO group_skins (group_id, bytes, preview, pack) VALUES ($1, $2, $3, $4)",
        )
        .bind(group)
        .bind(bytes as i64)
        .bind(preview.to_vec())
        .bind(pack)
        .execute(&mut *self.inner)
        .await?;
        let query = sqlx::query("UPDATE friend_groups SET skin_round = $2 WHERE id = $1");
        query.bind(group).bind(i64::from(round)).execute(&mut *self.inner).await?;
        self.growth.picture_bytes += bytes;
        count_bytes(&mut self.inner, bytes as i64).await
    }

    pub async fn drop_skin(&mut self, group: i64) -> Result<()> {
        drop_skin(&mut self.inner, group).await
    }
}

pub(super) async fn drop_skin(database: &mut AnyConnection, group: i64) -> Result<()> {
    let query = sqlx::query_scalar("DELETE FROM group_skins WHERE group_id = $1 RETURNING bytes");
    let freed: Vec<i64> = query.bind(group).fetch_all(&mut *database).await?;
    if let [bytes] = freed[..] {
        let query = sqlx::query("UPDATE friend_groups SET skin_round = NULL WHERE id = $1");
        query.bind(group).execute(&mut *database).await?;
        count_bytes(database, -bytes).await?;
    }
    Ok(())
}

async fn count_bytes(database: &mut AnyConnection, change: i64) -> Result<u64> {
    let query = sqlx::query_scalar("UPDATE group_storage SET bytes = bytes + $1 RETURNING bytes");
    let totals: Vec<i64> = query.bind(change).fetch_all(database).await?;
    Ok(totals.iter().sum::<i64>().unsigned_abs())
}

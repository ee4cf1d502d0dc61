//! The key that seals players' cookies.

use super::{Result, Store};

impl Store {
    /// The database's key, which is `new` if it has none yet. Of servers that start together, one wins.
    pub(crate) async fn cookie_key(&self, new: &[u8]) -> Result<Vec<u8>> {
        let stored = || sqlx::query_scalar("SELECT key FROM cookie_key");
        // Read first, so that a server whose disk is full still starts.
        if let Some(key) = stored().fetch_optional(&self.readers).await? {
            return Ok(key);
        }
        let mut transaction = self.begin().await?;
        sqlx::query("INSERT INTO cookie_key (id, key) VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(new.to_vec())
            .execute(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(stored().fetch_one(&self.readers).await?)
    }
}

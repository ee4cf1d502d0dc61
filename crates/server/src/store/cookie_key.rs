//! The key that seals players' cookies.

use super::{Result, Store};

impl Store {
    /// The database's key, which is `new` if it has none yet. Of servers that start together, one wins.
    pub(crate) async fn cookie_key(&self, new: &[u8]) -> Result<Vec<u8>> {
        let mut transaction = self.begin_writing().await?;
        sqlx::query("INSERT INTO cookie_key (id, key) VALUES (1, $1) ON CONFLICT DO NOTHING")
            .bind(new.to_vec())
            .execute(&mut *transaction)
            .await?;
        let stored = sqlx::query_scalar("SELECT key FROM cookie_key");
        let key = stored.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(key)
    }
}

//! Which hosted skin has the leaderboards that are stored under a set of shapes alone.

use super::{Result, Store};

impl Store {
    /// The name of the first skin that was hosted with these shapes, which is `name` if there was none.
    pub(crate) async fn first_skin_with(&self, shapes: &str, name: &str) -> Result<String> {
        let mut transaction = self.begin_writing().await?;
        sqlx::query(
            "INSERT INTO skin_boards (shapes, skin) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        )
        .bind(shapes)
        .bind(name)
        .execute(&mut *transaction)
        .await?;
        let stored = sqlx::query_scalar("SELECT skin FROM skin_boards WHERE shapes = $1");
        let first = stored.bind(shapes).fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(first)
    }
}

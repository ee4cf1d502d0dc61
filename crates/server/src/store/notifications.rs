//! PostgreSQL's `NOTIFY` and `LISTEN`, on the one channel that servers share.

use std::fmt;
use std::sync::Arc;

use sqlx::postgres::PgListener;
use tokio::time::timeout;

use super::pool::CONNECT_TIME;
use super::{MatchTables, Result, Store, StoreError};

const CHANNEL: &str = "melonforge_matches";

/// Where to listen.
#[derive(Clone)]
pub(crate) struct Channel {
    url: Arc<str>,
}

/// It has a connection of its own, since listening belongs to a session.
pub(crate) struct Listener(PgListener);

impl Store {
    pub(crate) fn channel(&self) -> Option<Channel> {
        self.channel.clone()
    }
}

impl Channel {
    pub(super) fn at(url: &str) -> Self {
        Self { url: url.into() }
    }

    pub async fn listen(&self) -> Result<Listener> {
        let listening = async {
            let mut listener = PgListener::connect(&self.url).await?;
            listener.eager_reconnect(false);
            listener.listen(CHANNEL).await.map(|()| Listener(listener))
        };
        Ok(timeout(CONNECT_TIME, listening).await.map_err(|_| StoreError::silence())??)
    }
}

/// The URL may hold a password.
impl fmt::Debug for Channel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(CHANNEL)
    }
}

impl Listener {
    /// `None` once the connection is lost.
    pub async fn next(&mut self) -> Option<String> {
        Some(self.0.try_recv().await.ok()??.payload().into())
    }
}

impl MatchTables<'_> {
    /// Listeners hear `text`, of under 8,000 bytes, once the transaction is committed.
    pub async fn notify(&mut self, text: String) -> Result<()> {
        let query = sqlx::query("SELECT 1 FROM pg_notify($1, $2)").bind(CHANNEL).bind(text);
        query.execute(&mut *self.database).await?;
        Ok(())
    }
}

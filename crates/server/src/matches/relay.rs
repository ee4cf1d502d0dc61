//! How a server learns that another has changed a match.
//!
//! Only ids are passed on, and the match is then read from the database. So a message that is lost or
//! late loses nothing, and asking the database every few ms can stand in for all of them.

use std::convert::Infallible;
use std::future::pending;
use std::io;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use crate::service::Service;
use crate::store::{Channel, Listener, MatchTables, Store, StoreError, with_timeout};

/// So many fit one notification.
const IDS_AT_ONCE: usize = 300;
const POLL_INTERVAL: Duration = Duration::from_millis(40);
/// How long a test notification may take to be heard.
const ECHO_TIME: Duration = Duration::from_secs(2);
/// Listening is tested again after this long in silence…
const QUIET_TIME: Duration = Duration::from_secs(5);
/// …and this long after it was found deaf.
const DEAF_TIME: Duration = Duration::from_secs(600);

pub(crate) enum Relay {
    /// The rooms of one process tell each other all that there is.
    OneProcess,
    /// `server` is random, and tells this server's own notifications apart.
    Postgres { channel: Channel, server: u64 },
}

impl Relay {
    pub fn of(store: &Store) -> io::Result<Self> {
        let server = getrandom::u64().map_err(io::Error::other)?;
        Ok(store.channel().map_or(Self::OneProcess, |channel| Self::Postgres { channel, server }))
    }

    /// Whether a player whose server has fallen silent can only have been this one's, before a restart.
    pub fn is_alone(&self) -> bool {
        matches!(self, Self::OneProcess)
    }

    /// Other servers hear of `ids` once the transaction is committed.
    pub async fn publish(
        &self,
        tables: &mut MatchTables<'_>,
        ids: &[i64],
    ) -> Result<(), StoreError> {
        let Self::Postgres { server, .. } = self else { return Ok(()) };
        for ids in ids.chunks(IDS_AT_ONCE) {
            let ids: String = ids.iter().map(|id| format!(" {id}")).collect();
            tables.notify(format!("{server}{ids}")).await?;
        }
        Ok(())
    }

    /// Tells this server's rooms what other servers have published.
    pub async fn subscribe(&self, service: &Service) -> Infallible {
        let Self::Postgres { channel, server } = self else { return pending().await };
        let subscription = Subscription { service, channel, server: server.to_string() };
        loop {
            let pause = match subscription.while_polling(subscription.connect()).await {
                Ok(Some(listener)) => {
                    tracing::debug!("matches are relayed by LISTEN and NOTIFY");
                    subscription.follow(listener).await;
                    Duration::ZERO
                }
                Ok(None) => {
                    tracing::warn!(
                        "LISTEN hears nothing, as behind a pooler in transaction mode, so this server polls \
                        for matches every {} ms; a direct connection is faster",
                        POLL_INTERVAL.as_millis()
                    );
                    DEAF_TIME
                }
                Err(error) => {
                    tracing::warn!(
                        "cannot LISTEN, so this server polls for matches until it can: {error}"
                    );
                    QUIET_TIME
                }
            };
            subscription.while_polling(subscription.wait_until_needed(pause)).await;
        }
    }
}

struct Subscription<'a> {
    service: &'a Service,
    channel: &'a Channel,
    server: String,
}

impl Subscription<'_> {
    /// `None` if it is deaf.
    async fn connect(&self) -> Result<Option<Listener>, StoreError> {
        let mut listener = self.channel.listen().await?;
        Ok(self.hears_itself(&mut listener).await?.then_some(listener))
    }

    /// Returns once it has stopped hearing.
    async fn follow(&self, mut listener: Listener) {
        loop {
            match timeout(QUIET_TIME, listener.next()).await {
                Ok(Some(text)) => _ = self.pass_on(&text),
                Err(_) if self.service.rooms.count() == 0 => {}
                Err(_) if self.hears_itself(&mut listener).await.unwrap_or(false) => {}
                _ => return,
            }
        }
    }

    /// The test is sent on another connection, as other servers' notifications are.
    async fn hears_itself(&self, listener: &mut Listener) -> Result<bool, StoreError> {
        with_timeout(async {
            let mut transaction = self.service.store.change_matches().await?;
            transaction.matches().notify(self.server.clone()).await?;
            transaction.commit().await
        })
        .await?;
        let echo = async {
            while !self.pass_on(&listener.next().await?) {}
            Some(())
        };
        Ok(timeout(ECHO_TIME, echo).await == Ok(Some(())))
    }

    /// True if it is this server's own.
    fn pass_on(&self, text: &str) -> bool {
        let mut words = text.split(' ');
        let is_own = words.next() == Some(&self.server);
        if !is_own {
            self.service.rooms.note_changes(Some(words.filter_map(|id| id.parse().ok()).collect()));
        }
        is_own
    }

    /// A database that sleeps while it is unused is not woken for no match.
    async fn wait_until_needed(&self, least: Duration) {
        sleep(least).await;
        while self.service.rooms.count() == 0 {
            sleep(POLL_INTERVAL).await;
        }
    }

    async fn while_polling<T>(&self, work: impl Future<Output = T>) -> T {
        let poll = async {
            loop {
                sleep(POLL_INTERVAL).await;
                self.service.rooms.note_changes(None);
            }
        };
        let outcome = tokio::select! { outcome = work => outcome, never = poll => never };
        self.service.rooms.note_changes(None);
        outcome
    }
}

//! A warehouse on a server. The browser keeps a copy only to show while the server is out of reach.

use melonforge_forge::{Action, Stock};
use melonforge_game::PlayerId;
use melonforge_play::online::{Failure, Order};
use melonforge_play::saves::record;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use wasm_bindgen_futures::spawn_local;

use super::snapshot::Snapshot;
use super::trouble::Trouble;
use crate::browser::{database, random};
use crate::shell::Server;

#[derive(Clone)]
pub struct Remote {
    pub url: String,
    pub secret: String,
}

#[derive(Deserialize)]
struct Clock {
    now: i64,
}

impl Remote {
    fn server(&self) -> Server<'_> {
        Server { url: &self.url, secret: &self.secret }
    }

    pub async fn fetch(&self) -> Result<Snapshot, Trouble> {
        let failure = match self.server().get("warehouse").await {
            Ok(reply) => match read(&reply) {
                Some(snapshot) => {
                    self.keep("reply", record::text(&reply));
                    self.remember(&snapshot.stock);
                    return Ok(snapshot);
                }
                None => Failure::Garbled,
            },
            Err(failure) => failure,
        };
        self.last_seen().await.ok_or(Trouble::Failed(failure))
    }

    pub fn order(&self, action: Action) -> Order {
        Order::new(&self.url, &self.secret, random::secret(), action)
    }

    pub fn remember(&self, stock: &Stock) {
        self.keep("stock", record::text(stock));
    }

    /// The tables are those of the last whole reply, and the stock is as the last action left it.
    async fn last_seen(&self) -> Option<Snapshot> {
        let tables = read(&self.kept::<String>("reply").await?)?.tables;
        Some(Snapshot { tables, stock: self.kept("stock").await?, now: None })
    }

    fn key(&self, part: &str) -> String {
        let player = melonforge_api::hex(&PlayerId::from_secret(&self.secret).to_bytes());
        ["seen", &self.url, &player, part].join(" ")
    }

    /// It is only a copy, so a failure to store it is no loss.
    fn keep(&self, part: &str, text: String) {
        let key = self.key(part);
        spawn_local(async move { _ = database::write(&[(key, Some(text.into()))]).await });
    }

    async fn kept<T: DeserializeOwned>(&self, part: &str) -> Option<T> {
        record::parse(&database::get(&self.key(part)).await.ok()?.as_string()?).ok()
    }
}

/// The reply's three parts lie side by side. Reading each for itself takes less code than serde's `flatten`.
fn read(reply: &str) -> Option<Snapshot> {
    let Clock { now } = serde_json::from_str(reply).ok()?;
    let (tables, stock) = serde_json::from_str(reply).ok().zip(serde_json::from_str(reply).ok())?;
    Some(Snapshot { tables, stock, now: Some(now) })
}

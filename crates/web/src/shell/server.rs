//! Calls to a Melonforge server. Each feature has its own routes.

use melonforge_api::{Remembered, RunReplay, groups};
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::{Network, Patience, Request, exchange};
use melonforge_play::replay_link;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Shell;
use crate::browser::http::Fetch;

/// The server at `url`, as the player with `secret` sees it.
#[derive(Clone, Copy)]
pub struct Server<'a> {
    pub url: &'a str,
    pub secret: &'a str,
}

impl Server<'_> {
    /// The reply's body. `path` comes after `api/`.
    pub async fn get(self, path: &str) -> Result<String, Failure> {
        self.call("GET", path, None, Patience::QUICK).await
    }

    pub async fn call(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
        patience: Patience,
    ) -> Result<String, Failure> {
        self.call_with_key(method, path, None, body, patience).await
    }

    /// `key` is an `Idempotency-Key`.
    pub async fn call_with_key(
        self,
        method: &'static str,
        path: &str,
        key: Option<&str>,
        body: Option<String>,
        patience: Patience,
    ) -> Result<String, Failure> {
        let (url, secret) = (&[self.url, "api/", path].concat(), Some(self.secret));
        let body = body.as_deref().map(|body| ("application/json", body));
        exchange(&Fetch, &Request { method, url, secret, key, body, patience }).await
    }

    /// Gives the secret that the cookie holds, after a `GET` has renewed it or set it if there was
    /// none, or a `PUT` has replaced it.
    pub async fn cookie(self, method: &'static str) -> Result<String, Failure> {
        let path =
            if self.url.starts_with("https:") { "api/cookie?https=true" } else { "api/cookie" };
        let (url, secret, patience) =
            (&[self.url, path].concat(), Some(self.secret), Patience::QUICK);
        // Its callers have timers for trying again, which keeps `exchange` out of the first download.
        let reply =
            Fetch.send(&Request { method, url, secret, key: None, body: None, patience }).await?;
        let text =
            if reply.status == 200 { Ok(reply.text) } else { Err(Failure::Status(reply.status)) };
        let Remembered { secret } = Self::parse(text)?;
        if melonforge_api::is_secret(&secret) { Ok(secret) } else { Err(Failure::Garbled) }
    }

    pub fn body(value: &impl Serialize) -> Option<String> {
        Some(serde_json::to_string(value).expect("requests are plain data"))
    }

    pub fn parse<T: DeserializeOwned>(reply: Result<String, Failure>) -> Result<T, Failure> {
        serde_json::from_str(&reply?).map_err(|_| Failure::Garbled)
    }
}

impl Shell {
    /// A request to the page's server, as the present player. `path` comes after `api/`.
    pub async fn call_server(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
        patience: Patience,
    ) -> Result<String, Failure> {
        let url = self.site.server().ok_or(Failure::Unreachable)?;
        Server { url, secret: &self.stored_player().secret }
            .call(method, path, body, patience)
            .await
    }

    /// The game behind a leaderboard's row, with its player's `name`, as [`Event::WatchReplay`](super::Event::WatchReplay) takes it.
    /// That of a group's row needs the group's code.
    pub async fn fetch_replay(
        self,
        run: i64,
        name: &str,
        group: Option<&str>,
    ) -> Result<String, Failure> {
        let query = group.map(|code| ["?", groups::PARAMETER, "=", code].concat());
        let path = format!("runs/{run}{}", query.unwrap_or_default());
        let RunReplay { replay } =
            Server::parse(self.call_server("GET", &path, None, Patience::QUICK).await)?;
        Ok(replay_link::with_name(&replay, name))
    }
}

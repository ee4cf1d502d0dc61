//! A Melonforge server.

use melonforge_api::forge::route;
use melonforge_api::{
    BUILT_IN_SHAPES, Board, Code, PlayerRecord, Profile, Remembered, Row, RunReplay, Submission,
    Window,
};
use melonforge_forge::{Action, Outcome};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::exchange::{READ_PATIENCE, READ_PAUSE, WRITE_PATIENCE, WRITE_PAUSE, exchange};
use super::{Choice, Failure, Line, Listing, Proof, Source};
use crate::browser::http::Request;

/// How long to wait for a reply, and before a second try. Only a run takes the server long.
const QUICK: (i32, i32) = (READ_PATIENCE, READ_PAUSE);
const SLOW: (i32, i32) = (WRITE_PATIENCE, WRITE_PAUSE);

/// The server at `url`, as the player with `secret` sees it.
#[derive(Clone, Copy)]
pub struct Server<'a> {
    pub url: &'a str,
    pub secret: &'a str,
}

/// What the page needs of a [`melonforge_api::Receipt`]. Reading the loot is left to the forge, which
/// keeps that code out of the first download.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    #[serde(default)]
    pub out_of_date: bool,
    pub rank: Option<u32>,
    pub window: Window,
    pub rewarded: bool,
    pub loot: Box<RawValue>,
}

impl Server<'_> {
    pub async fn submit(self, submission: &Submission) -> Result<Receipt, Failure> {
        parse(self.call("POST", "runs", Some(json(submission)), None, SLOW).await)
    }

    pub async fn rename(self, name: String) -> Result<Profile, Failure> {
        parse(self.call("PUT", "me", Some(json(&Profile { name })), None, QUICK).await)
    }

    pub async fn profile(self) -> Result<Profile, Failure> {
        parse(self.get("me").await)
    }

    /// `None` from a server that is too old to keep one.
    pub async fn record(self) -> Result<Option<PlayerRecord>, Failure> {
        match self.get("me/record").await {
            Err(Failure::Problem(_, Code::NotFound)) => Ok(None),
            reply => parse(reply).map(Some),
        }
    }

    /// Renews the cookie, or sets it if there is none, and gives the secret that it holds.
    pub async fn renew_cookie(self) -> Result<String, Failure> {
        self.cookie("GET").await
    }

    pub async fn replace_cookie(self) -> Result<(), Failure> {
        self.cookie("PUT").await.map(drop)
    }

    async fn cookie(self, method: &'static str) -> Result<String, Failure> {
        let path = if self.url.starts_with("https:") { "cookie?https=true" } else { "cookie" };
        let Remembered { secret } = parse(self.call(method, path, None, None, QUICK).await)?;
        if melonforge_api::is_secret(&secret) { Ok(secret) } else { Err(Failure::Garbled) }
    }

    pub async fn replay(self, run: i64) -> Result<RunReplay, Failure> {
        parse(self.get(&format!("runs/{run}")).await)
    }

    /// As the JSON of a [`melonforge_api::forge::WarehouseView`].
    pub async fn warehouse(self) -> Result<String, Failure> {
        self.get("warehouse").await
    }

    /// It is done at most once for each `key`.
    pub async fn perform(self, action: &Action, key: &str) -> Result<Outcome, Failure> {
        parse(self.call("POST", route(action), Some(json(action)), Some(key), QUICK).await)
    }

    pub async fn listing(self, choice: &Choice) -> Result<Listing, Failure> {
        match self.board(choice, &choice.shapes).await {
            Err(Failure::Problem(_, Code::UnknownShapes)) => {
                Ok(listed(self.board(choice, BUILT_IN_SHAPES).await?, true))
            }
            board => Ok(listed(board?, false)),
        }
    }

    async fn board(self, choice: &Choice, shapes: &str) -> Result<Board, Failure> {
        let path =
            format!("boards/{}?window={}&shapes={shapes}", choice.mode, choice.window.name());
        parse(self.get(&path).await)
    }

    async fn get(self, path: &str) -> Result<String, Failure> {
        self.call("GET", path, None, None, QUICK).await
    }

    async fn call(
        self,
        method: &'static str,
        path: &str,
        body: Option<String>,
        key: Option<&str>,
        (patience, pause): (i32, i32),
    ) -> Result<String, Failure> {
        let (url, secret) = (&[self.url, "api/", path].concat(), Some(self.secret));
        let body = body.as_deref().map(|body| ("application/json", body));
        exchange(&Request { method, url, secret, key, body, patience }, pause).await
    }
}

fn json(body: &impl Serialize) -> String {
    serde_json::to_string(body).expect("requests are plain data")
}

fn parse<T: DeserializeOwned>(reply: Result<String, Failure>) -> Result<T, Failure> {
    serde_json::from_str(&reply?).map_err(|_| Failure::Garbled)
}

fn listed(Board { rows, me }: Board, substitute: bool) -> Listing {
    let own_run = me.as_ref().map(|me| me.run_id);
    let line = |Row { rank, name, score, run_id, at }| {
        let (own, game) = (Some(run_id) == own_run, Source::Server(run_id));
        Line { rank: Some(rank), name, score, at, own, game, proof: Proof::Given }
    };
    let mut lines: Vec<_> = rows.into_iter().take(melonforge_api::BOARD_ROWS).map(line).collect();
    lines.extend(me.filter(|_| !lines.iter().any(|line| line.own)).map(line));
    Listing { lines, substitute, is_partial: false }
}

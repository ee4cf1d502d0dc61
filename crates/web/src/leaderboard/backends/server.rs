//! A Melonforge server's routes for games, players and leaderboards.

use melonforge_api::{
    BUILT_IN_SHAPES, Code, Leaderboard, PlayerRecord, Profile, Row, RunReplay, Submission, Window,
};
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::leaderboard::listing::{Choice, Line, Listing, Owner, Proof, Source};
use crate::shell::Server;

/// What is needed here of a [`melonforge_api::Receipt`]. Reading the loot is left to the forge.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    #[serde(default)]
    pub out_of_date: bool,
    #[serde(default)]
    pub hidden: bool,
    pub rank: Option<u32>,
    pub window: Window,
    pub rewarded: bool,
    pub loot: Box<RawValue>,
}

pub async fn submit(server: Server<'_>, replay: &str) -> Result<Receipt, Failure> {
    // The name goes by itself, and only when it is edited.
    let body = Server::body(&Submission { replay: replay.into(), name: None });
    Server::parse(server.call("POST", "runs", body, Patience::FOR_A_GAME).await)
}

pub async fn rename(server: Server<'_>, name: String) -> Result<Profile, Failure> {
    let body = Server::body(&Profile { name });
    Server::parse(server.call("PUT", "me", body, Patience::QUICK).await)
}

pub async fn profile(server: Server<'_>) -> Result<Profile, Failure> {
    Server::parse(server.get("me").await)
}

/// `None` from a server that is too old to keep one.
pub async fn record(server: Server<'_>) -> Result<Option<PlayerRecord>, Failure> {
    match server.get("me/record").await {
        Err(Failure::Problem(_, Code::NotFound)) => Ok(None),
        reply => Server::parse(reply).map(Some),
    }
}

pub async fn replay(server: Server<'_>, run: i64) -> Result<RunReplay, Failure> {
    Server::parse(server.get(&format!("runs/{run}")).await)
}

pub async fn listing(server: Server<'_>, choice: &Choice) -> Result<Listing, Failure> {
    match rows(server, choice, &choice.shapes).await {
        Err(Failure::Problem(_, Code::UnknownShapes)) => {
            Ok(listed(rows(server, choice, BUILT_IN_SHAPES).await?, true))
        }
        rows => Ok(listed(rows?, false)),
    }
}

async fn rows(server: Server<'_>, choice: &Choice, shapes: &str) -> Result<Leaderboard, Failure> {
    let path = format!("boards/{}?window={}&shapes={shapes}", choice.mode, choice.window.name());
    Server::parse(server.get(&path).await)
}

fn listed(Leaderboard { rows, me }: Leaderboard, substitute: bool) -> Listing {
    let latest = me.as_ref().map(|me| me.run_id);
    let line = |Row { rank, name, score, run_id, at, own }| {
        let owner = Owner::of(own, Some(run_id) == latest);
        let game = Source::Server(run_id);
        Line { rank: Some(rank), name, score, at, owner, game, proof: Proof::Given }
    };
    let mut lines: Vec<_> =
        rows.into_iter().take(melonforge_api::LEADERBOARD_ROWS).map(line).collect();
    let is_listed = lines.iter().any(|line| line.owner == Owner::ReaderLatest);
    lines.extend(me.filter(|_| !is_listed).map(line));
    Listing { lines, substitute, is_partial: false }
}

//! A Melonforge server's routes for games, players and leaderboards.

use melonforge_api::{Code, Leaderboard, PlayerRecord, Profile, Row, Window};
use melonforge_play::PlayedFor;
use melonforge_play::online::Failure;
use melonforge_play::online::exchange::Patience;
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::game::LeaderboardChoice;
use crate::leaderboard::listing::{Line, Listing, Owner, Proof, Source};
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

/// Gives the receipt's text. A game that its group cannot take is still paid.
pub async fn submit(
    server: Server<'_>,
    replay: &str,
    played_for: &PlayedFor,
) -> Result<String, Failure> {
    let send = async |played_for: &PlayedFor| {
        let body = Server::body(&played_for.submission(replay));
        server.call("POST", "runs", body, Patience::FOR_A_GAME).await
    };
    match send(played_for).await {
        Err(Failure::Problem(_, Code::WrongGame | Code::UnknownGroup)) => {
            send(&PlayedFor::Nothing).await
        }
        reply => reply,
    }
}

pub async fn rename(server: Server<'_>, name: String) -> Result<Profile, Failure> {
    let body = Server::body(&Profile { name });
    Server::parse(server.call("PUT", "me", body, Patience::QUICK).await)
}

pub async fn profile(server: Server<'_>) -> Result<Profile, Failure> {
    Server::parse(server.get("me").await)
}

pub async fn record(server: Server<'_>) -> Result<PlayerRecord, Failure> {
    Server::parse(server.get("me/record").await)
}

pub async fn listing(server: Server<'_>, choice: &LeaderboardChoice) -> Result<Listing, Failure> {
    match rows(server, choice).await {
        Err(Failure::Problem(_, Code::UnknownShapes)) => {
            let public =
                LeaderboardChoice { day: choice.day, ..LeaderboardChoice::public(choice.picked()) };
            Ok(listed(rows(server, &public).await?, true))
        }
        rows => Ok(listed(rows?, false)),
    }
}

async fn rows(server: Server<'_>, choice: &LeaderboardChoice) -> Result<Leaderboard, Failure> {
    Server::parse(server.get(&choice.path()).await)
}

fn listed(Leaderboard { rows, me, players }: Leaderboard, substitute: bool) -> Listing {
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
    Listing { lines, substitute, is_partial: false, players }
}

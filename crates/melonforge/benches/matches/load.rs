//! One run: every match is played, each that ends is followed by a new one, and the boards are read.

use std::ops::Range;
use std::time::Duration;

use melonforge_game::{Dice, Mode};
use melonforge_testbed::{Client, Process};
use serde_json::json;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::{Instant, sleep_until};

use crate::crowd;
use crate::player::{Player, Record, duration_of};
use crate::script::{FORMAT, LAST_TICK, Script};
use crate::under_way::Fixture;
use crate::usage::Usage;

/// The players arrive within this time, and the measurement starts a second later.
const ARRIVAL: Duration = Duration::from_secs(4);
pub const MEASURED: Duration = Duration::from_secs(30);
/// They play on for this long, so that the last drops can arrive.
const AFTERWARDS: Duration = Duration::from_secs(2);
/// How much longer they wait for a result that is due.
const PATIENCE: Duration = Duration::from_secs(20);
const WINDOWS: [&str; 4] = ["recent", "daily", "month", "all"];
const READ_INTERVAL: Duration = Duration::from_millis(20);

pub struct Run {
    pub measured: Range<Instant>,
    pub matches: Vec<Played>,
    pub reads: Vec<Duration>,
    pub usage: Usage,
}

pub struct Played {
    pub fixture: Fixture,
    /// Whether it reaches its last tick within the run.
    pub is_due: bool,
    /// In the order of the fixture's scripts.
    pub records: [Record; 2],
}

pub fn run(servers: &[Process], under_way: Vec<Fixture>) -> Run {
    let started = Instant::now();
    let from = started + ARRIVAL + Duration::from_secs(1);
    let measured = from..from + MEASURED;
    let clients = [0, 1].map(|side| servers[side % servers.len()].client.clone());
    std::thread::scope(|scope| {
        let watching = scope.spawn(|| {
            std::thread::sleep(measured.start - Instant::now());
            let before = Usage::now(servers);
            (read_boards(&clients, measured.end), Usage::now(servers).since(&before))
        });
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let matches = runtime.block_on(play_all(&clients, under_way, started..measured.end));
        let (reads, usage) = watching.join().unwrap();
        Run { measured: measured.clone(), matches, reads, usage }
    })
}

async fn play_all(
    clients: &[Client; 2],
    fixtures: Vec<Fixture>,
    run: Range<Instant>,
) -> Vec<Played> {
    let (mut dice, mut tables) = (Dice::new(1, 0), JoinSet::new());
    for fixture in fixtures {
        let arrival = run.start + ARRIVAL * dice.roll(10_000) / 10_000;
        tables.spawn(keep_playing(clients.clone(), fixture, arrival..run.end));
    }
    tables.join_all().await.into_iter().flatten().collect()
}

async fn keep_playing(clients: [Client; 2], fixture: Fixture, run: Range<Instant>) -> Vec<Played> {
    sleep_until(run.start).await;
    let mode = fixture.mode;
    let mut matches = vec![play(&clients, fixture, run.end).await];
    while Instant::now() < run.end {
        let host = clients[0].clone();
        let fixture = spawn_blocking(move || invite(&host, mode)).await.unwrap();
        matches.push(play(&clients, fixture, run.end).await);
    }
    matches
}

fn invite(host: &Client, mode: Mode) -> Fixture {
    let made = host.post("matches", json!({ "format": FORMAT, "mode": mode })).expect(201);
    let code = made["code"].as_str().unwrap().into();
    Fixture { code, mode, scripts: [Script::unused(), Script::unused()], tick: 0 }
}

async fn play(clients: &[Client; 2], fixture: Fixture, end: Instant) -> Played {
    let is_due = Instant::now() + duration_of(LAST_TICK - fixture.tick) < end;
    let stop = end + if is_due { PATIENCE } else { AFTERWARDS };
    let Fixture { code, scripts, .. } = &fixture;
    let side = |side: usize| async move {
        Player::join(clients[side].address(), code, scripts[side]).await.play(stop).await
    };
    let records = tokio::join!(side(0), side(1)).into();
    Played { fixture, is_due, records }
}

/// Each is asked for by another player, so that every reply needs an own rank.
fn read_boards(clients: &[Client; 2], end: Instant) -> Vec<Duration> {
    let mut times = Vec::new();
    while Instant::now() < end {
        let round = times.len();
        let client =
            clients[round / 4 % 2].as_player(&crowd::player(round * 7919 % crowd::PLAYERS));
        let started = Instant::now();
        let rows = client.leaderboard(WINDOWS[round % 4])["rows"].as_array().unwrap().len();
        times.push(started.elapsed());
        assert_eq!(rows, 20);
        std::thread::sleep(READ_INTERVAL.saturating_sub(started.elapsed()));
    }
    times
}

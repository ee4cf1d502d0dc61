//! `cargo bench --bench warehouse [-- sqlite|postgres]`: the real server on loopback, with a warehouse of 2,000 items, and
//! with ten and a hundred times as many waiting. Fails if a target is missed.

#![allow(clippy::unwrap_used)]

use std::process::{Command, ExitCode};
use std::time::Instant;

use melonforge_forge::{Dice, GameTally, Tables, Warehouse};
use melonforge_testbed::{Client, Database, Engine, Player, Process, bench_engines};
use serde_json::json;

const WAITING: [usize; 3] = [0, 20_000, 200_000];
const ACTIONS: [&str; 4] = ["reading", "locking one item", "fuse-all", "collecting 100"];
const ROUNDS: usize = 21;
const MOST_MS: f64 = 100.0;

fn main() -> ExitCode {
    bench_engines(measure)
}

/// The loot of games that have paid for every fusion of it.
fn full_warehouse(waiting: usize) -> Warehouse {
    let (tables, mut warehouse, mut dice) =
        (Tables::standard(), Warehouse::default(), Dice::new(1, 0));
    for _ in 0..(2000 + waiting) / 5 {
        warehouse.reward(&tables, GameTally { score: 3000, merged: [9; 11] }, &mut dice);
    }
    assert_eq!(
        (warehouse.stock().items.len(), warehouse.stock().waiting as usize),
        (2000, waiting)
    );
    warehouse
}

/// One player's warehouse, with a server of its own.
struct Trial {
    server: Process,
    database: Database,
    /// The save as it is before each round.
    save: String,
    times: [Vec<f64>; 4],
    bytes_for_a_lock: Vec<f64>,
}

/// The sizes take turns, so that noise hits all of them.
fn measure(engine: Engine) -> bool {
    let mut trials = WAITING.map(|waiting| Trial::start(engine, waiting));
    for round in 0..ROUNDS {
        trials.iter_mut().for_each(|trial| trial.play_round(round));
    }
    let mut met = true;
    for (trial, waiting) in trials.into_iter().zip(WAITING) {
        println!("{waiting} waiting");
        for (action, ms) in ACTIONS.iter().zip(trial.times.map(median)) {
            println!("  {action}: {ms:.0} ms{}", if ms < MOST_MS { "" } else { "  MISSED" });
            met &= ms < MOST_MS;
        }
        if engine == Engine::Sqlite {
            println!("  written for a lock: {:.0} KB", median(trial.bytes_for_a_lock) / 1000.0);
        }
    }
    met
}

impl Trial {
    fn start(engine: Engine, waiting: usize) -> Self {
        let (database, mut command) =
            (Database::new(engine), Command::new(env!("CARGO_BIN_EXE_melonforge")));
        command.args(["--log", "off", "--write-rate", "0", "--database", &database.url]);
        let (server, times, bytes_for_a_lock) =
            (Process::start(command), Default::default(), Vec::new());
        let mut trial = Self { server, database, save: String::new(), times, bytes_for_a_lock };
        lock(&trial.owner(), false);
        store(&trial.database, &full_warehouse(waiting).save());
        // The first change gives the waiting items their rows.
        let started = Instant::now();
        lock(&trial.owner(), false);
        println!("{waiting} waiting in a save of 1.0.0: {:.0?} once", started.elapsed());
        trial.save = trial.database.sql("SELECT save FROM warehouses").remove(0);
        trial
    }

    fn owner(&self) -> Client {
        self.server.client.as_player(&Player::named("Ann"))
    }

    fn play_round(&mut self, round: usize) {
        store(&self.database, &self.save);
        let (owner, [reading, locking, fusing, collecting]) = (self.owner(), &mut self.times);
        let keyed = |action| owner.with("idempotency-key", &format!("{action} {round}"));
        let before = timed(reading, || owner.warehouse());
        let written = bytes_written(&self.server);
        timed(locking, || lock(&keyed("lock"), true));
        self.bytes_for_a_lock.push(bytes_written(&self.server) - written);
        let everything = json!({ "revision": before["revision"].as_u64().unwrap() + 1 });
        timed(fusing, || keyed("all").post("warehouse/fuse-all", everything).expect(200));
        store(&self.database, &self.save);
        owner.post("warehouse/salvage", json!({ "items": Vec::from_iter(1..=100) })).expect(200);
        let status =
            timed(collecting, || keyed("collect").post("warehouse/collect", json!({})).status);
        assert_eq!(status, if before["waiting"] == 0 { 409 } else { 200 });
    }
}

fn store(database: &Database, save: &str) {
    database.sql(&format!("UPDATE warehouses SET save = '{save}'"));
}

fn lock(owner: &Client, locked: bool) {
    owner.post("warehouse/lock", json!({ "item": 1, "locked": locked })).expect(200);
}

fn bytes_written(server: &Process) -> f64 {
    let counts = std::fs::read_to_string(format!("/proc/{}/io", server.child.id()));
    counts
        .expect("needs Linux")
        .lines()
        .find_map(|line| line.strip_prefix("wchar: ")?.parse().ok())
        .unwrap()
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let (started, result) = (Instant::now(), work());
    times.push(started.elapsed().as_secs_f64() * 1000.0);
    result
}

//! `cargo bench --bench warehouse`: the real server on loopback, with a warehouse of 2,000 items.
//! Fails if a target is missed.

#![allow(clippy::unwrap_used)]

use std::process::{Command, ExitCode};
use std::time::Instant;

use melonforge_forge::{Dice, GameTally, Tables, Warehouse};
use melonforge_testbed::{Database, Engine, Player, Process};
use serde_json::json;

const ROUNDS: usize = 21;
const MOST_MS: f64 = 100.0;

fn main() -> ExitCode {
    let met = [Engine::Sqlite, Engine::Postgres].map(measure);
    if met == [true; 2] { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The loot of games that have paid for every fusion of it.
fn full_warehouse() -> Warehouse {
    let (tables, mut warehouse, mut dice) =
        (Tables::standard(), Warehouse::default(), Dice::new(1, 0));
    for _ in 0..400 {
        warehouse.reward(&tables, GameTally { score: 3000, merged: [9; 11] }, &mut dice);
    }
    assert_eq!(warehouse.stock().items.len(), 2000);
    warehouse
}

fn measure(engine: Engine) -> bool {
    let (database, mut command) =
        (Database::new(engine), Command::new(env!("CARGO_BIN_EXE_melonforge")));
    command.args(["--log", "off", "--write-rate", "0", "--database", &database.url]);
    let (server, warehouse) = (Process::start(command), full_warehouse());
    let ann = server.client.as_player(&Player::named("Ann"));
    let lock = json!({ "item": 1, "locked": true });
    ann.post("warehouse/lock", lock.clone()).expect(200);
    let (mut times, mut fusions) = ([const { Vec::new() }; 3], json!(0));
    for round in 0..ROUNDS {
        database.sql(&format!("UPDATE warehouses SET save = '{}'", warehouse.save()));
        let keyed = |action| ann.with("idempotency-key", &format!("{action} {round}"));
        let everything = json!({ "revision": warehouse.revision() + 1 });
        timed(&mut times[0], || ann.get("/api/warehouse").expect(200));
        timed(&mut times[1], || keyed("lock").post("warehouse/lock", lock.clone()).expect(200));
        let outcome = timed(&mut times[2], || {
            keyed("all").post("warehouse/fuse-all", everything).expect(200)
        });
        fusions = outcome["fusions"].clone();
    }
    let names =
        ["reading".into(), "locking one item".into(), format!("fuse-all, {fusions} fusions")];
    let report = |(name, mut times): (String, Vec<f64>)| {
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[ROUNDS / 2], times[ROUNDS - 1]);
        let verdict = if median < MOST_MS { "" } else { "  MISSED" };
        println!("{engine:?}, {name}: {median:.0} ms, at worst {worst:.0}{verdict}");
        median < MOST_MS
    };
    names.into_iter().zip(times).map(report).filter(|met| !met).count() == 0
}

fn timed<T>(times: &mut Vec<f64>, work: impl FnOnce() -> T) -> T {
    let (started, result) = (Instant::now(), work());
    times.push(started.elapsed().as_secs_f64() * 1000.0);
    result
}

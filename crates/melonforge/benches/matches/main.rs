//! `cargo bench --bench matches [-- sqlite|postgres [--matches=N]]`: scripted players keep real
//! servers full of online matches. It is all on loopback, and ends by itself. Fails if a target is
//! missed, or if a drop, a result or a payment is lost or doubled.

#![allow(clippy::unwrap_used)]

mod audit;
#[path = "../server/crowd.rs"]
mod crowd;
mod figures;
mod load;
mod player;
mod script;
mod under_way;
mod usage;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use melonforge_testbed::{Cluster, Database, Engine, Pooler, Process, bench_engines};

use figures::Figures;

const BINARY: &str = env!("CARGO_BIN_EXE_melonforge");
const ON_ONE_SERVER: [usize; 3] = [125, 250, 500];
const ON_TWO_SERVERS: [usize; 1] = [200];
const MOST_P99_MS_ON_ONE: f64 = 50.0;
const MOST_P99_MS_ON_TWO: f64 = 100.0;
const POOLER_SETTINGS: &str =
    "pool_mode = transaction\nignore_startup_parameters = extra_float_digits";

fn main() -> ExitCode {
    rlimit::increase_nofile_limit(16_384).unwrap();
    bench_engines(|engine| match engine {
        Engine::Sqlite => on_one_server(),
        Engine::Postgres => on_two_servers(),
    })
}

fn on_one_server() -> bool {
    let database = with_crowd(Database::new(Engine::Sqlite), Engine::Sqlite);
    let (mut met, mut all) = (true, Vec::new());
    for matches in sizes(&ON_ONE_SERVER) {
        println!(" {matches} matches on one server");
        let figures = measure(&database, &database.url, 1, matches);
        met &= figures.report(MOST_P99_MS_ON_ONE);
        all.push(figures);
    }
    all.windows(2).fold(met, |met, pair| met & pair[1].report_growth_from(&pair[0]))
}

fn on_two_servers() -> bool {
    let cluster = Cluster::create();
    let database = with_crowd(Database::in_cluster(&cluster), Engine::Postgres);
    let (pooler, mut met) = (Pooler::start(&cluster, POOLER_SETTINGS), true);
    for matches in sizes(&ON_TWO_SERVERS) {
        for (url, polls) in [(database.url.clone(), false), (pooler.url(&database.url), true)] {
            println!(
                " {matches} matches on two servers{}",
                if polls { ", by PgBouncer" } else { "" }
            );
            met &= measure(&database, &url, 2, matches).report(MOST_P99_MS_ON_TWO);
            assert_eq!(log(&database).contains("LISTEN hears nothing"), polls);
        }
    }
    met
}

fn sizes(usual: &[usize]) -> Vec<usize> {
    let asked = std::env::args().filter_map(|word| word.strip_prefix("--matches=")?.parse().ok());
    Some(asked.collect::<Vec<_>>()).filter(|it| !it.is_empty()).unwrap_or_else(|| usual.into())
}

fn with_crowd(database: Database, engine: Engine) -> Database {
    drop(serve(&database, &database.url));
    crowd::store(&database, engine, &crowd::player(0).play(0).replay.to_string());
    // Or writing those rows out would compete with the first run.
    if engine == Engine::Postgres {
        database.sql("CHECKPOINT");
    }
    assert!(Command::new("sync").status().unwrap().success());
    database
}

fn measure(database: &Database, url: &str, servers: usize, matches: usize) -> Figures {
    let under_way = under_way::store(database, matches);
    std::fs::write(log_path(database), "").unwrap();
    let servers: Vec<_> = (0..servers).map(|_| serve(database, url)).collect();
    let run = load::run(&servers, under_way);
    run.matches.iter().for_each(|played| audit::check(&servers[0].client, played));
    assert!(!log(database).contains("ERROR"), "{}", log(database));
    Figures::of(matches, &run)
}

fn serve(database: &Database, url: &str) -> Process {
    let mut command = Command::new(BINARY);
    command.args(["--read-rate", "0", "--write-rate", "0", "--database", url]);
    let path = log_path(database);
    command.stderr(std::fs::File::options().create(true).append(true).open(path).unwrap());
    Process::start(command)
}

fn log_path(database: &Database) -> PathBuf {
    database.folder.path().join("log")
}

/// Of the latest run's servers.
fn log(database: &Database) -> String {
    std::fs::read_to_string(log_path(database)).unwrap()
}

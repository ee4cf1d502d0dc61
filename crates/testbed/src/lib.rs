//! Real databases, a client and finished games, for tests and benchmarks of the server.

#![allow(clippy::unwrap_used)]

mod client;
mod contender;
mod database;
mod games;
mod nginx;
mod pooler;
mod postgres;
mod process;
mod small_disk;
mod socket;

use std::process::ExitCode;

pub use client::{Client, Reply, STALLED_REQUESTS};
pub use contender::{Contender, match_replay, next_turn};
pub use database::{Database, Engine};
pub use games::{Player, Run, finish};
pub use nginx::Nginx;
pub use pooler::Pooler;
pub use postgres::Cluster;
pub use process::Process;
pub use small_disk::SmallDisk;
pub use socket::{Heard, Socket};

/// Makes a test for each engine of each function that takes an [`Engine`].
#[macro_export]
macro_rules! on_both_engines {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test($crate::Engine::Sqlite) })*
        }
        mod postgres {
            $(#[test] fn $test() { super::$test($crate::Engine::Postgres) })*
        }
    };
}

/// Runs a benchmark on the engines that the command line names, or on both. It says whether its targets were met.
pub fn bench_engines(mut measure: impl FnMut(Engine) -> bool) -> ExitCode {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut met = true;
    for (name, engine) in [("sqlite", Engine::Sqlite), ("postgres", Engine::Postgres)] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            println!("{name}");
            met &= measure(engine);
        }
    }
    if met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs `work` for each number below `count`, all at the same moment.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let spawn = |number| {
            scope.spawn(move || {
                start.wait();
                work(number)
            })
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// Tries until `attempt` gives something. The time limit only keeps a broken test from hanging.
#[track_caller]
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = std::time::Instant::now();
    loop {
        if let Some(outcome) = attempt() {
            return outcome;
        }
        assert!(started.elapsed().as_secs() < 90, "it never happened");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

//! `cargo bench --bench soak [-- sqlite|postgres]`: a school on one address plays on a server with
//! default options, through stalled connections, kills and a database that fails. It is all on loopback,
//! and ends by itself. Fails if an honest request is refused, or if anything is lost or doubled.

#![allow(clippy::unwrap_used)]

mod host;
mod pupil;
mod stalled;

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{scope, sleep};
use std::time::Duration;

use melonforge_testbed::{Client, Engine, at_once, bench_engines};
use rayon::prelude::*;

use host::Host;
use pupil::{Pupil, Record};

const PLAYERS: usize = 200;
const STALLED: usize = 2000;
/// The server is killed after each, and every third has the database fail for its second half.
const SPELLS: u32 = 8;
const SPELL: Duration = Duration::from_secs(24);

fn main() -> ExitCode {
    rlimit::increase_nofile_limit(8192).unwrap();
    let pupils: Vec<_> = (0..PLAYERS).into_par_iter().map(Pupil::new).collect();
    bench_engines(|engine| soak(engine, &pupils))
}

fn soak(engine: Engine, pupils: &[Pupil]) -> bool {
    let (mut host, is_over) = (Host::start(engine), AtomicBool::new(false));
    let url = host.url();
    let (records, opened) = scope(|scope| {
        let stalling = scope.spawn(|| stalled::hold(STALLED, &Client::of(&url), &is_over));
        let playing = scope.spawn(|| at_once(PLAYERS, |at| pupils[at].play(&url, SPELLS * SPELL)));
        make_trouble(&mut host);
        let records = playing.join();
        is_over.store(true, Ordering::Relaxed);
        (records.unwrap(), stalling.join().unwrap())
    });
    host.kill_and_restart();
    let client = Client::of(&url);
    let wrong: usize =
        pupils.iter().zip(&records).map(|(it, record)| it.audit(&client, record)).sum();
    println!("  stalled connections opened: {opened}");
    println!("  the server's peak memory: {:.0} MiB", host.peak_mebibytes);
    report(&records, wrong)
}

fn make_trouble(host: &mut Host) {
    for spell in 1..=SPELLS {
        sleep(SPELL / 2);
        if spell % 3 == 0 {
            host.fail_database_for(SPELL / 2);
        } else {
            sleep(SPELL / 2);
        }
        host.kill_and_restart();
    }
}

fn report(records: &[Record], wrong: usize) -> bool {
    let sum = |count: fn(&Record) -> usize| records.iter().map(count).sum::<usize>();
    let refusals: Vec<_> = records.iter().flat_map(|record| &record.refusals).collect();
    println!("  games taken: {}", sum(|record| record.receipts.len()));
    println!("  forge actions done: {}", sum(|record| record.actions));
    println!("  boards read: {}", sum(|record| record.reads));
    println!("  tries cut off: {}", sum(|record| record.cut_off));
    println!("  tries that met the failing database: {}", sum(|record| record.unavailable));
    println!("  refused: {} {:?}", refusals.len(), &refusals[..refusals.len().min(3)]);
    println!("  lost or doubled: {wrong}");
    refusals.is_empty() && wrong == 0 && sum(|record| record.unavailable) > 0
}

//! `cargo bench --bench server [-- sqlite|postgres]`: the real server on loopback, with a million
//! stored runs and 100,000 groups. Fails if a target is missed.

#![allow(clippy::unwrap_used)]

mod crowd;
mod groups;

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use melonforge_game::{Game, Mode};
use melonforge_testbed::{Client, Database, Engine, Process, Run, at_once, bench_engines, finish};
use rayon::prelude::*;

const BINARY: &str = env!("CARGO_BIN_EXE_melonforge");
/// The four windows of the public leaderboard, and a group's page and leaderboard.
const READS: [&str; 6] = ["recent", "daily", "month", "all", "group page", "group board"];
const QUIET_READS: usize = 2000;
/// `verify` and the server take turns at this many batches of games, so that noise hits both.
const BATCHES: usize = 6;
const BATCH: usize = 100;
/// Enough to keep every verifier busy and a queue behind them.
const SENDERS_PER_CORE: usize = 4;

const MOST_P99_MS: f64 = 20.0;
const LEAST_SHARE_OF_VERIFY: f64 = 0.8;
/// 100 MB.
const MOST_MIB: f64 = 95.0;

fn main() -> ExitCode {
    let games: Vec<_> = (0..2 * BATCHES * BATCH).into_par_iter().map(play).collect();
    bench_engines(|engine| measure(engine, &games))
}

/// Both modes in turn, each game by another of the stored players.
fn play(number: usize) -> Run {
    let (player, mode) = (crowd::player(number), Mode::ALL[number % 2]);
    finish(&player, Game::new(mode.rules(), player.origin(u64::MAX)))
}

fn serve(database: &Database) -> Process {
    let mut command = Command::new(BINARY);
    command.args(["--read-rate", "0", "--write-rate", "0", "--database", &database.url]);
    command.stderr(std::fs::File::create(database.folder.path().join("log")).unwrap());
    Process::start(command)
}

fn measure(engine: Engine, games: &[Run]) -> bool {
    let database = Database::new(engine);
    drop(serve(&database));
    crowd::store(&database, engine, &games[0].replay.to_string());
    groups::store(&database, engine);
    let (started, server) = (Instant::now(), serve(&database));
    report("starting", format!("{:.1} s", started.elapsed().as_secs_f64()), true);
    let (client, (for_rate, for_load)) = (&server.client, games.split_at(games.len() / 2));

    let mut met = report_reads("quiet", read_leaderboards(client, &|round| round < QUIET_READS));
    met &= compare_rates(client, for_rate);
    let loaded = std::thread::scope(|scope| {
        let sending = scope.spawn(|| submit(client, for_load));
        read_leaderboards(client, &|_| !sending.is_finished())
    });
    met &= report_reads("while verifying", loaded);
    let peak = server.peak_mebibytes();
    met & report("the server's peak memory", format!("{peak:.0} MiB"), peak < MOST_MIB)
}

/// The times of each read in ms, asked for in turn, each time by another player.
fn read_leaderboards(client: &Client, go_on: &dyn Fn(usize) -> bool) -> [Vec<f64>; 6] {
    let mut times = READS.map(|_| Vec::new());
    for round in (0..).take_while(|&round| go_on(round)) {
        for (place, (what, times)) in READS.iter().zip(&mut times).enumerate() {
            // Every last digit comes up for every kind, and with it every size of group.
            let number = (7 * round + place) * 7919 % crowd::PLAYERS;
            times.push(1000.0 * read(&client.as_player(&crowd::player(number)), what, number));
        }
    }
    times
}

/// The seconds that it takes player `number`, whose group has that number too.
fn read(client: &Client, what: &str, number: usize) -> f64 {
    let (path, rows) = match what {
        "group page" => (format!("/?group={}", groups::code(number)), 0),
        "group board" => (format!("/api/groups/{}", groups::code(number)), groups::rows(number)),
        window => (format!("/api/boards/classic?window={window}"), 20),
    };
    let started = Instant::now();
    let reply = client.get(&path);
    let seconds = started.elapsed().as_secs_f64();
    if what == "group page" {
        assert_eq!(reply.meta("og:title"), Some(format!("Group {number}")));
    } else {
        assert_eq!(reply.json["rows"].as_array().unwrap().len(), rows);
        assert!(what == "recent" || reply.json["me"]["rank"].is_u64(), "{what}: {}", reply.json);
    }
    seconds
}

fn report_reads(when: &str, times: [Vec<f64>; 6]) -> bool {
    READS.iter().zip(times).fold(true, |met, (window, mut times)| {
        times.sort_by(f64::total_cmp);
        let [median, p99] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        let figure = format!("median {median:.1} ms, p99 {p99:.1} ms, of {}", times.len());
        met & report(&format!("{window}, {when}"), figure, p99 < MOST_P99_MS)
    })
}

fn compare_rates(client: &Client, games: &[Run]) -> bool {
    let (mut alone, mut served) = (0.0, 0.0);
    for batch in games.chunks(BATCH) {
        alone += seconds(|| share_out(batch, cores(), verify));
        served += seconds(|| submit(client, batch));
    }
    let [rate, peer] = [served, alone].map(|seconds| games.len() as f64 / seconds);
    let figure = format!("{rate:.1} a second, {:.0}% of verify's {peer:.1}", 100.0 * rate / peer);
    report("games verified and stored", figure, rate / peer >= LEAST_SHARE_OF_VERIFY)
}

fn submit(client: &Client, games: &[Run]) {
    let send = |run: &Run| assert_eq!(client.submit(run).expect(201)["score"], run.score);
    share_out(games, SENDERS_PER_CORE * cores(), send);
}

fn verify(run: &Run) {
    let mut command = Command::new(BINARY);
    command.args(["verify", "-"]).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{}", run.replay).unwrap();
    assert!(child.wait().unwrap().success());
}

fn share_out(games: &[Run], threads: usize, work: impl Fn(&Run) + Sync) {
    let next = AtomicUsize::new(0);
    at_once(threads, |_| {
        while let Some(run) = games.get(next.fetch_add(1, Ordering::Relaxed)) {
            work(run);
        }
    });
}

fn cores() -> usize {
    std::thread::available_parallelism().unwrap().get()
}

fn seconds(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64()
}

fn report(what: &str, figure: String, met: bool) -> bool {
    println!("  {what:<32}{figure}{}", if met { "" } else { "  MISSED" });
    met
}

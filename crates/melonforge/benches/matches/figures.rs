//! A run as figures, against their targets.

use std::time::Duration;

use crate::load::{MEASURED, Played, Run};
use crate::player::Record;

const MOST_READ_P99_MS: f64 = 20.0;
/// 200 MB.
const MOST_MIB: f64 = 190.0;

pub struct Figures {
    matches: usize,
    relays: Times,
    reads: Times,
    /// From a match's last report until both players have their loot.
    endings: Times,
    stalls: usize,
    peak_mebibytes: f64,
    /// The servers' relaying and judging, the players, and the rest of the machine.
    cores: [f64; 4],
}

/// In ms, sorted.
struct Times(Vec<f64>);

impl Times {
    fn of(times: impl Iterator<Item = Duration>) -> Self {
        let mut times: Vec<_> = times.map(|time| time.as_secs_f64() * 1000.0).collect();
        times.sort_by(f64::total_cmp);
        Self(times)
    }

    fn at(&self, percent: usize) -> f64 {
        self.0[(self.0.len() - 1) * percent / 100]
    }

    fn describe(&self) -> String {
        let ([median, p99, most], count) = ([50, 99, 100].map(|it| self.at(it)), self.0.len());
        format!("median {median:.1} ms, p99 {p99:.1} ms, at most {most:.0} ms, of {count}")
    }
}

impl Figures {
    pub fn of(matches: usize, run: &Run) -> Self {
        let (usage, records) = (&run.usage, run.matches.iter().flat_map(|it| &it.records));
        let rest = (usage.machine - usage.servers - usage.players).max(0.0);
        let seconds = [usage.servers - usage.judging, usage.judging, usage.players, rest];
        let directions =
            run.matches.iter().flat_map(|Played { records: [a, b], .. }| [(a, b), (b, a)]);
        Self {
            matches,
            relays: Times::of(directions.flat_map(|(from, to)| relays(run, from, to))),
            reads: Times::of(run.reads.iter().copied()),
            endings: Times::of(run.matches.iter().filter(|it| it.is_due).filter_map(ending)),
            stalls: records.map(|record| record.stalls).sum(),
            peak_mebibytes: usage.peak_mebibytes,
            cores: seconds.map(|seconds| seconds / MEASURED.as_secs_f64()),
        }
    }

    pub fn report(&self, most_p99_ms: f64) -> bool {
        let (peak, [relaying, judging, players, rest]) = (self.peak_mebibytes, self.cores);
        let cores = format!(
            "relaying and reads {relaying:.2}, judging {judging:.2}, the players {players:.2}, all else {rest:.2}"
        );
        report("a drop is relayed", self.relays.describe(), self.relays.at(99) < most_p99_ms)
            & report("a board is read", self.reads.describe(), self.reads.at(99) < MOST_READ_P99_MS)
            & report("a match is judged and paid", self.endings.describe(), true)
            & report("boards that had to wait", self.stalls.to_string(), self.stalls == 0)
            & report("a server's peak memory", format!("{peak:.0} MiB"), peak < MOST_MIB)
            & report("cores in use", cores, true)
    }

    pub fn report_growth_from(&self, smaller: &Self) -> bool {
        let cpu = |figures: &Self| figures.cores[0] + figures.cores[1];
        let (cpu, memory) =
            (cpu(self) / cpu(smaller), self.peak_mebibytes / smaller.peak_mebibytes);
        let is_in_step = cpu.max(memory) <= self.matches as f64 / smaller.matches as f64;
        let what = format!("from {} to {} matches", smaller.matches, self.matches);
        report(&what, format!("CPU × {cpu:.2}, memory × {memory:.2}"), is_in_step)
    }
}

/// A drop that had not arrived when the result did has come in its replay.
fn relays(run: &Run, from: &Record, to: &Record) -> impl Iterator<Item = Duration> {
    from.sent.iter().filter(|(_, at)| run.measured.contains(at)).map(|&(tick, sent_at)| {
        let as_drop = to.received.iter().find(|drop| drop.0 == tick).map(|drop| drop.1);
        let arrived_at = as_drop.or(to.result.as_ref().map(|result| result.1));
        arrived_at.expect("a drop took over two seconds") - sent_at
    })
}

fn ending(Played { records: [first, second], .. }: &Played) -> Option<Duration> {
    let paid_at = first.loot.as_ref()?.1.max(second.loot.as_ref()?.1);
    Some(paid_at - first.last_spoke_at.max(second.last_spoke_at)?)
}

fn report(what: &str, figure: String, met: bool) -> bool {
    println!("  {what:<32}{figure}{}", if met { "" } else { "  MISSED" });
    met
}

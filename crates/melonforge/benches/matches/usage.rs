//! What the servers, the players and the rest of the machine have used, as Linux counts it.

use std::fs;

use melonforge_testbed::Process;

/// The unit of the times in `/proc`.
const TICKS_PER_SECOND: f64 = 100.0;

/// Times are in seconds of one core.
pub struct Usage {
    /// All the servers together, with their judging.
    pub servers: f64,
    pub judging: f64,
    pub players: f64,
    pub machine: f64,
    /// Of the server with the most.
    pub peak_mebibytes: f64,
}

impl Usage {
    pub fn now(servers: &[Process]) -> Self {
        let folders = || servers.iter().map(|server| format!("/proc/{}", server.child.id()));
        let threads = folders().flat_map(|folder| fs::read_dir(folder + "/task").unwrap());
        let threads = threads.flat_map(|thread| fs::read_to_string(thread?.path().join("stat")));
        Self {
            servers: folders().map(|folder| seconds_in(&read(&(folder + "/stat")))).sum(),
            judging: threads.filter(|it| it.contains("(verifier-")).map(|it| seconds_in(&it)).sum(),
            players: seconds_in(&read("/proc/self/stat")),
            machine: busy_seconds(),
            peak_mebibytes: servers.iter().map(Process::peak_mebibytes).fold(0.0, f64::max),
        }
    }

    pub fn since(self, before: &Self) -> Self {
        Self {
            servers: self.servers - before.servers,
            judging: self.judging - before.judging,
            players: self.players - before.players,
            machine: self.machine - before.machine,
            ..self
        }
    }
}

fn read(path: &str) -> String {
    fs::read_to_string(path).expect("needs Linux")
}

/// The user's and the system's time of a process or a thread.
fn seconds_in(stat: &str) -> f64 {
    let (_, after_name) = stat.rsplit_once(')').unwrap();
    seconds(after_name, &[11, 12])
}

/// All but idling, waiting for the disk, and what the hypervisor took.
fn busy_seconds() -> f64 {
    seconds(&read("/proc/stat"), &[1, 2, 3, 6, 7])
}

fn seconds(line: &str, places: &[usize]) -> f64 {
    let field =
        |&place: &usize| line.split_whitespace().nth(place).unwrap().parse::<f64>().unwrap();
    places.iter().map(field).sum::<f64>() / TICKS_PER_SECOND
}

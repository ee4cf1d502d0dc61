//! The targets of `cargo xtask fuzz`. Each panics if a parser, or an online match, breaks a promise.

mod career;
mod choice;
mod hints;
mod json;
mod matches;
mod messages;
mod online;
mod pack;
mod replay;
mod save;
mod server;
mod small;
mod storage;
mod tinywebdb;

pub use json::edit_json;
use storage::{backup, records};

/// Most checks may hold this much memory at once, and [`MEMORY_PER_BYTE`] for each byte of its input.
const MEMORY: u64 = 1 << 20;
const MEMORY_PER_BYTE: u64 = 100;

/// One parser, or set of rules.
pub struct Target {
    /// Valid inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Gives whether the parser took the input.
    check: fn(&[u8]) -> bool,
    /// In bytes, beside those that it is allowed for its input.
    memory: u64,
}

impl Target {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "replay" => Self::of(replay::seeds, replay::check),
            "match" => Self::of(matches::seeds, matches::check),
            "messages" => Self::of(messages::seeds, messages::check),
            "online" => Self::of(online::seeds, online::check),
            "pack" => Self::of(pack::seeds, pack::check),
            "save" => Self::of(save::seeds, save::check),
            "tinywebdb" => Self::of(tinywebdb::seeds, tinywebdb::check),
            "backup" => Self::of(backup::seeds, backup::check),
            "records" => Self::of(records::seeds, records::check),
            "career" => Self::of(career::seeds, career::check),
            "hints" => Self { memory: hints::MEMORY, ..Self::of(hints::seeds, hints::check) },
            "small" => Self::of(
                || choice::seeds(&small::PARSERS),
                |input| choice::check(&small::PARSERS, input),
            ),
            "server" => Self::of(
                || choice::seeds(&server::PARSERS),
                |input| choice::check(&server::PARSERS, input),
            ),
            _ => return None,
        })
    }

    fn of(seeds: fn() -> Vec<Vec<u8>>, check: fn(&[u8]) -> bool) -> Self {
        Self { seeds, check, memory: MEMORY }
    }

    /// Checks one input, and gives whether the parser took it.
    pub fn run(&self, input: &[u8]) -> bool {
        let mut is_taken = false;
        // libFuzzer limits the time, but sees only the memory of the whole process.
        let held = allocation_counter::measure(|| is_taken = (self.check)(input)).bytes_max;
        let allowed = self.memory + MEMORY_PER_BYTE * input.len() as u64;
        assert!(held <= allowed, "{} bytes of input took {held} of memory", input.len());
        is_taken
    }
}

//! The targets of `cargo xtask fuzz`. Each panics if a parser, or an online match, breaks a promise.

mod json;
mod matches;
mod messages;
mod online;
mod pack;
mod replay;
mod save;
mod tinywebdb;

pub use json::edit_json;

/// A check may hold this much memory at once, and [`MEMORY_PER_BYTE`] for each byte of its input.
const MEMORY: u64 = 1 << 20;
const MEMORY_PER_BYTE: u64 = 100;

/// One parser, or set of rules.
pub struct Target {
    /// Valid inputs to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Gives whether the parser took the input.
    check: fn(&[u8]) -> bool,
}

impl Target {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "replay" => Self { seeds: replay::seeds, check: replay::check },
            "match" => Self { seeds: matches::seeds, check: matches::check },
            "messages" => Self { seeds: messages::seeds, check: messages::check },
            "online" => Self { seeds: online::seeds, check: online::check },
            "pack" => Self { seeds: pack::seeds, check: pack::check },
            "save" => Self { seeds: save::seeds, check: save::check },
            "tinywebdb" => Self { seeds: tinywebdb::seeds, check: tinywebdb::check },
            _ => return None,
        })
    }

    /// Checks one input, and gives whether the parser took it.
    pub fn run(&self, input: &[u8]) -> bool {
        let mut is_taken = false;
        // libFuzzer limits the time, but sees only the memory of the whole process.
        let held = allocation_counter::measure(|| is_taken = (self.check)(input)).bytes_max;
        let allowed = MEMORY + MEMORY_PER_BYTE * input.len() as u64;
        assert!(held <= allowed, "{} bytes of input took {held} of memory", input.len());
        is_taken
    }
}

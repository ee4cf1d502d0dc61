//! Hands the target that `FUZZ_TARGET` names to libFuzzer, with its seeds in `FUZZ_CORPUS`.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};
use xtask_fuzz::{Target, edit_json};

static TARGET: LazyLock<Target> = LazyLock::new(|| {
    let name = env::var("FUZZ_TARGET").expect("`cargo xtask fuzz` names a target");
    Target::named(&name).expect("there is such a target")
});

fn write_seeds() {
    let corpus = PathBuf::from(env::var_os("FUZZ_CORPUS").expect("`cargo xtask fuzz` names one"));
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus can be written");
    }
}

// Refused inputs are not built on, or the corpus would fill with kinds of syntax error.
fuzz_target!(init: write_seeds(), |input: &[u8]| -> Corpus {
    if TARGET.run(input) { Corpus::Keep } else { Corpus::Reject }
});

fuzz_mutator!(|room: &mut [u8], size: usize, most: usize, seed: u32| {
    let edited = seed.is_multiple_of(2).then(|| edit_json(&room[..size], seed)).flatten();
    match edited.filter(|edited| edited.len() <= most) {
        Some(edited) => {
            room[..edited.len()].copy_from_slice(&edited);
            edited.len()
        }
        None => fuzzer_mutate(room, size, most),
    }
});

//! `cargo xtask fuzz`: builds `xtask/fuzz` with coverage counters, and runs libFuzzer on its targets.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::paths::target_dir;

pub const TARGETS: [&str; 13] = [
    "replay",
    "match",
    "messages",
    "online",
    "pack",
    "save",
    "tinywebdb",
    "backup",
    "records",
    "career",
    "hints",
    "small",
    "server",
];

/// The counters that guide libFuzzer, which stable Rust has, and the checks of a debug build.
const RUSTFLAGS: [&str; 7] = [
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=4",
    "-Cllvm-args=-sanitizer-coverage-inline-8bit-counters",
    "-Cllvm-args=-sanitizer-coverage-pc-table",
    "-Cllvm-args=-sanitizer-coverage-trace-compares",
    "-Cdebug-assertions",
    "-Coverflow-checks",
];
const OPTIONS: [&str; 6] = [
    "-max_len=16384",
    "-len_control=0",
    "-timeout=10",
    "-rss_limit_mb=1024",
    // Or the inputs that play whole games would take nearly all of the time.
    "-entropic_scale_per_exec_time=1",
    "-print_final_stats=1",
];

/// Runs all the targets if none is chosen. Each keeps its corpus, and goes on from it next time.
pub fn run(shell: &Shell, chosen: &[String], minutes: u32) -> Result<()> {
    let folder = target_dir(shell).join("fuzz");
    let fuzzer = build(shell, &folder)?;
    let is_chosen = |target: &&str| chosen.is_empty() || chosen.iter().any(|it| it == target);
    for target in TARGETS.into_iter().filter(is_chosen) {
        let corpus = shell.create_dir(folder.join("corpus").join(target))?;
        let seconds = minutes.saturating_mul(60).to_string();
        cmd!(shell, "{fuzzer} {OPTIONS...} -max_total_time={seconds} {corpus}")
            // In the corpus, a failure is tried first by every later run.
            .arg(format!("-artifact_prefix={}/", corpus.display()))
            .env("FUZZ_TARGET", target)
            .env("FUZZ_CORPUS", &corpus)
            .run()
            .with_context(|| format!("`{target}` failed, on the input that is named above"))?;
    }
    Ok(())
}

fn build(shell: &Shell, folder: &Path) -> Result<PathBuf> {
    // Naming the platform keeps the flags from build scripts, which have no libFuzzer to link with.
    let host = cmd!(shell, "rustc --print host-tuple").read()?;
    let package = ["--package", "xtask-fuzz", "--features", "libfuzzer"];
    cmd!(
        shell,
        "cargo build --locked --release {package...} --target {host} --target-dir {folder}"
    )
    .env("RUSTFLAGS", RUSTFLAGS.join(" "))
    .run()?;
    Ok(folder.join(host).join("release/xtask-fuzz"))
}

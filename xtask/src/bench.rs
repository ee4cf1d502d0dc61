//! `cargo xtask bench`: builds the solver as it ships, and hands it to the scripts in `e2e/bench`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::paths::{executable, target_dir};
use crate::{setup, wasm};

pub fn run(shell: &Shell, parts: &[String]) -> Result<()> {
    setup::npm_packages(shell)?;
    let folder = shell.create_dir(target_dir(shell).join("bench"))?;
    let compiled = wasm::compile(shell, &["--package", "xtask-bench", "--lib"], "solver", false)?;
    let (stage, _) = wasm::Stage::bind(shell, &compiled, &[], false)?;
    let glue = stage.finish(shell, &folder.join("solver.wasm"))?;
    shell.write_file(folder.join("solver.js"), glue)?;
    cmd!(shell, "cargo build --locked --release --package xtask-bench --package melonforge")
        .run()?;
    Ok(cmd!(shell, "npm --prefix e2e exec --no -- tsx e2e/bench/main.ts {parts...}")
        .env("BENCH_WASM", folder)
        .env("BENCH_NATIVE", executable(shell, "release", "xtask-bench"))
        .env("MELONFORGE_BINARY", executable(shell, "release", "melonforge"))
        .run()?)
}

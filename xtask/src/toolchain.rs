//! Finds the tools that build for WebAssembly and for Arm.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use wait_timeout::ChildExt;
use xshell::{Cmd, Shell, cmd};

use crate::paths::target_dir;

#[derive(Clone, Copy)]
pub struct Target {
    pub name: &'static str,
    /// A version of Rust for which conda-forge has this target's library.
    conda_rust: &'static str,
}

pub const WASM: Target = Target { name: "wasm32-unknown-unknown", conda_rust: "1.96.0" };
pub const ARM: Target = Target { name: "aarch64-unknown-linux-gnu", conda_rust: "1.94.0" };
/// Where rustup cannot download, it may hang instead of failing.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(45);

/// A `cargo` that can build for a target: the usual one if possible, else conda-forge's.
pub fn cargo_for(shell: &Shell, Target { name, conda_rust }: Target) -> Result<Cmd<'_>> {
    if has_target(shell, name) || (rustup_adds_target(name) && has_target(shell, name)) {
        return Ok(cmd!(shell, "cargo"));
    }
    let packages = [&format!("rust={conda_rust}"), &*format!("rust-std-{name}={conda_rust}")];
    let bin = conda_environment(shell, &format!("rust-{conda_rust}"), &packages)
        .with_context(|| format!("there is no {name} target; run: rustup target add {name}"))?;
    Ok(shell.cmd(bin.join("cargo")).env("RUSTC", bin.join("rustc")))
}

pub fn wasm_opt(shell: &Shell) -> Result<PathBuf> {
    which::which("wasm-opt").or_else(|_| {
        let bin = conda_environment(shell, "binaryen-121", &["binaryen=121"]);
        Ok(bin.context("wasm-opt is not on PATH; install binaryen 121 or later")?.join("wasm-opt"))
    })
}

fn has_target(shell: &Shell, name: &str) -> bool {
    let library = cmd!(shell, "rustc --print target-libdir --target {name}").read();
    library.is_ok_and(|library| Path::new(&library).is_dir())
}

fn rustup_adds_target(name: &str) -> bool {
    let Ok(mut rustup) = Command::new("rustup").args(["target", "add", name]).spawn() else {
        return false;
    };
    let finished = rustup.wait_timeout(RUSTUP_PATIENCE).ok().flatten();
    if finished.is_none() {
        _ = rustup.kill();
        _ = rustup.wait();
    }
    finished.is_some_and(|status| status.success())
}

/// The `bin` folder of a cached environment that holds `packages`.
fn conda_environment(shell: &Shell, name: &str, packages: &[&str]) -> Result<PathBuf> {
    let prefix = target_dir(shell).join("conda").join(name);
    let stamp = prefix.join(".complete");
    if !stamp.exists() {
        shell.remove_path(&prefix)?;
        cmd!(
            shell,
            "micromamba create --yes --quiet --prefix {prefix} --channel conda-forge {packages...}"
        )
        .run()?;
        shell.write_file(stamp, "")?;
    }
    Ok(prefix.join("bin"))
}

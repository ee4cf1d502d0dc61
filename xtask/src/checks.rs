//! `cargo xtask test`: every check, with the browser tests last. One that cannot run is a failure.

use std::path::PathBuf;
use std::process::{Child, Command};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::soak::GOLDEN;
use crate::{browser, format, licences, setup, web};

/// Clippy and the tests select the same packages, so that Cargo picks the same features for both and
/// builds each macro once. A package without tests says `test = false`, and is then not built.
const WORKSPACE: [&str; 4] = ["--locked", "--workspace", "--features", "xtask-fuzz/harness"];

pub fn run(shell: &Shell) -> Result<()> {
    web::check(shell)?;
    licences::run(shell, true)?;
    setup::rust_components(shell)?;
    format::rust(shell, &["--check"])?;

    // Installing mostly waits for the network and the disk.
    let clippy = Job::start(cmd!(
        shell,
        "cargo clippy --quiet {WORKSPACE...} --all-targets -- --deny warnings"
    ))?;
    lint_typescript(shell)?;
    setup::server_companions(shell)?;
    let (chromium, firefox) = browsers(shell)?;
    clippy.finish()?;

    test_rust(shell)?;
    // The binary's own tests have just built it.
    let tests = cmd!(shell, "npm --prefix e2e test").env("FIREFOX", firefox);
    browser::run_script(shell, tests, &chromium)
}

fn lint_typescript(shell: &Shell) -> Result<()> {
    setup::npm_packages(shell)?;
    cmd!(shell, "npm --prefix e2e run lint").run()?;
    Ok(cmd!(shell, "npm --prefix e2e run types").run()?)
}

/// Chromium and Firefox, with the font that their tests need.
fn browsers(shell: &Shell) -> Result<(PathBuf, PathBuf)> {
    let browsers = (setup::chromium(shell)?, setup::firefox(shell)?);
    setup::chinese_font(shell)?;
    Ok(browsers)
}

fn test_rust(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo test {WORKSPACE...} --no-run").run()?;
    // Test programs run one at a time, and often leave a core idle.
    let optimised_build = Job::start(cmd!(shell, "cargo {GOLDEN...} --release --quiet --no-run"))?;
    // The server's tests spend much of their time waiting, for a database or for each other's games.
    let threads = (2 * std::thread::available_parallelism()?.get()).to_string();
    cmd!(shell, "cargo test {WORKSPACE...} -- --test-threads {threads}").run()?;
    optimised_build.finish()?;
    Ok(cmd!(shell, "cargo {GOLDEN...} --release").run()?)
}

/// A command that runs beside the others. It is stopped if one of them fails first.
struct Job {
    command: String,
    process: Child,
}

impl Job {
    fn start(command: Cmd) -> Result<Self> {
        eprintln!("$ {command} &");
        Ok(Self { command: command.to_string(), process: Command::from(command).spawn()? })
    }

    fn finish(mut self) -> Result<()> {
        eprintln!("Waiting for `{}`", self.command);
        let status = self.process.wait()?;
        ensure!(status.success(), "`{}` failed with {status}", self.command);
        Ok(())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

//! `cargo xtask test`: every check, quickest first. One that cannot run is a failure.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::soak::GOLDEN;
use crate::{browser, licences, setup, web};

pub fn run(shell: &Shell) -> Result<()> {
    web::check(shell)?;
    licences::run(shell, true)?;
    setup::rust_components(shell)?;
    setup::npm_packages(shell)?;
    setup::postgresql(shell)?;
    let chromium = setup::chromium(shell)?;
    let _firefox = shell.push_env("FIREFOX", setup::firefox(shell)?);
    setup::chinese_font(shell)?;

    cmd!(shell, "cargo fmt --all --check").run()?;
    cmd!(shell, "npm --prefix e2e run lint").run()?;
    cmd!(shell, "npm --prefix e2e run types").run()?;
    let everything = ["--workspace", "--all-targets", "--features", "xtask-fuzz/harness"];
    cmd!(shell, "cargo clippy --locked {everything...} -- --deny warnings").run()?;
    // These have no native tests, and would take minutes to build for none.
    let untested = ["--exclude", "melonforge-web", "--exclude", "xtask*"];
    cmd!(shell, "cargo test --locked --workspace {untested...}").run()?;
    cmd!(shell, "cargo {GOLDEN...} --release").run()?;

    // The binary's own tests have just built it.
    browser::run_script(shell, cmd!(shell, "npm --prefix e2e test"), &chromium)
}

//! `cargo xtask format`, and the check that it has been run.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::setup;

pub fn run(shell: &Shell) -> Result<()> {
    rust(shell, &[])?;
    setup::npm_packages(shell)?;
    Ok(cmd!(shell, "npm --prefix e2e run format").run()?)
}

pub fn rust(shell: &Shell, options: &[&str]) -> Result<()> {
    cmd!(shell, "cargo fmt --all {options...}").run()?;
    // rustfmt does not follow the macro that declares the page's features.
    let folders = shell.read_dir("crates/web/src")?;
    let roots = folders.iter().map(|folder| folder.join("mod.rs")).filter(|root| root.exists());
    Ok(cmd!(shell, "rustfmt --edition 2024 {options...} {roots...}").quiet().run()?)
}

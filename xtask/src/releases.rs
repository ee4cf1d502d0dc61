//! What ties this release to the others: its samples of stored data, and an earlier one's binary.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::paths::target_dir;
use crate::{browser, setup};

/// The commit that was released as 1.0.0.
const FIRST_RELEASE: &str = "cb88763dab62774203b522eb926138b1b0bcc582";

/// `cargo xtask fixtures`.
pub fn record_fixtures(shell: &Shell) -> Result<()> {
    setup::postgresql(shell)?;
    setup::program(shell, &["sqlite3"], "sqlite3")?;
    browser::run_tool(shell, "fixtures", &[])
}

/// Builds 1.0.0 from the repository's history, and gives its binary. Its page is in that commit.
pub fn build_first(shell: &Shell) -> Result<PathBuf> {
    let folder = shell.create_dir(target_dir(shell).join("first-release"))?;
    cmd!(shell, "git archive --output {folder}/source.tar {FIRST_RELEASE}")
        .run()
        .context("1.0.0 is not in this clone's history; run: git fetch --unshallow")?;
    let _there = shell.push_dir(&folder);
    cmd!(shell, "tar -xf source.tar").run()?;
    cmd!(shell, "cargo build --locked --target-dir target").run()?;
    Ok(folder.join("target/debug/melonforge"))
}

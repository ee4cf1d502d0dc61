//! Chores that drive the real page in Chromium. Their scripts are in `e2e/tools`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{debug_binary, setup, web};

pub fn run_tool(shell: &Shell, name: &str) -> Result<()> {
    web::check(shell)?;
    setup::npm_packages(shell)?;
    let chromium = setup::chromium(shell)?;
    cmd!(shell, "cargo build --locked").run()?;
    cmd!(shell, "npm --prefix e2e exec --no -- tsx e2e/tools/{name}.ts")
        .env("MELONFORGE_BINARY", debug_binary(shell))
        .env("CHROMIUM", chromium)
        .run()?;
    Ok(())
}

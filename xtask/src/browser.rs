//! Chores that drive the real page in Chromium. Their scripts are in `e2e/tools`.

use std::path::Path;

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::paths::executable;
use crate::{setup, web};

pub fn run_tool(shell: &Shell, name: &str, arguments: &[String]) -> Result<()> {
    web::check(shell)?;
    setup::npm_packages(shell)?;
    let chromium = setup::chromium(shell)?;
    setup::chinese_font(shell)?;
    cmd!(shell, "cargo build --locked").run()?;
    run_script(
        shell,
        cmd!(shell, "npm --prefix e2e exec --no -- tsx e2e/tools/{name}.ts {arguments...}"),
        &chromium,
    )
}

/// Runs a script of `e2e` against `chromium` and the debug build of `melonforge`.
pub fn run_script(shell: &Shell, script: Cmd, chromium: &Path) -> Result<()> {
    let binary = executable(shell, "debug", "melonforge");
    Ok(script.env("MELONFORGE_BINARY", binary).env("CHROMIUM", chromium).run()?)
}

//! `cargo xtask soak`: the long forms of checks that `cargo xtask test` runs briefly or not at all.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::toolchain::{self, ARM};
use crate::{browser, package, releases, setup, web};

/// Tests multiply their number of seeded cases by the `SOAK` variable. With it, kill loops run 50 times.
const FACTOR: &str = "20";

pub const GOLDEN: [&str; 6] =
    ["test", "--locked", "--package", "melonforge-game", "--test", "golden"];

pub fn run(shell: &Shell) -> Result<()> {
    web::check(shell)?;
    let _soaking = shell.push_env("SOAK", FACTOR);
    golden_on_arm(shell)?;
    let unoptimised = ["physics", "game"]
        .map(|name| format!("--config=profile.dev.package.melonforge-{name}.opt-level=0"));
    cmd!(shell, "cargo {GOLDEN...} {unoptimised...}").run()?;
    cmd!(shell, "cargo test --locked --package melonforge-physics --package melonforge-game")
        .run()?;

    setup::postgresql(shell)?;
    cmd!(shell, "cargo test --locked --package melonforge -- --nocapture kills_").run()?;

    setup::npm_packages(shell)?;
    let (chromium, _firefox) =
        (setup::chromium(shell)?, shell.push_env("FIREFOX", setup::firefox(shell)?));
    setup::webkit(shell)?;
    cmd!(shell, "cargo build --locked").run()?;
    let tests = cmd!(shell, "npm --prefix e2e test -- determinism webkit upgrade");
    let tests = tests.env("FIRST_RELEASE_BINARY", releases::build_first(shell)?);
    browser::run_script(shell, tests, &chromium)?;

    package::check(shell)
}

fn golden_on_arm(shell: &Shell) -> Result<()> {
    let qemu = setup::program(shell, &["qemu-aarch64"], "qemu-user")?;
    let linker = setup::program(
        shell,
        &["aarch64-linux-gnu-gcc"],
        "gcc-aarch64-linux-gnu libc6-dev-arm64-cross",
    )?;
    Ok(toolchain::cargo_for(shell, ARM)?
        .args(GOLDEN)
        .args(["--release", "--target", ARM.name])
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", linker)
        .env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", qemu)
        .env("QEMU_LD_PREFIX", "/usr/aarch64-linux-gnu")
        .run()?)
}

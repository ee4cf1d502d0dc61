//! Packages the crates as a registry would hold them, and installs the binary from those alone.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::paths::target_dir;
use crate::setup;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const BINARY: &str = "melonforge";
const LIBRARIES: [&str; 6] = [
    "melonforge-api",
    "melonforge-forge",
    "melonforge-game",
    "melonforge-physics",
    "melonforge-server",
    "melonforge-skin",
];
/// The most that crates.io takes.
const LARGEST_BYTES: u64 = 10_000_000;
const TITLE: &str = "<title>Melonforge</title>";

pub fn check(shell: &Shell) -> Result<()> {
    setup::program(shell, &["curl"], "curl")?;
    let home = shell.create_temp_dir()?;
    install(shell, &package(shell)?, home.path())?;
    let _elsewhere = shell.push_dir(home.path());
    try_out(shell, &home.path().join("bin").join(BINARY))
}

/// Cargo's own verifying would build each library, and then all of them again for the binary.
fn package(shell: &Shell) -> Result<Vec<PathBuf>> {
    let names = || LIBRARIES.into_iter().chain([BINARY]);
    let packages = names().map(|name| format!("--package={name}"));
    cmd!(shell, "cargo package --locked --no-verify --allow-dirty {packages...}").run()?;
    let archive = |name| {
        let path = target_dir(shell).join(format!("package/{name}-{VERSION}.crate"));
        let bytes = path.metadata()?.len();
        ensure!(bytes <= LARGEST_BYTES, "{name} is too large to publish, at {bytes} bytes");
        Ok(path)
    };
    names().map(archive).collect()
}

/// The sources are outside the repository, and are gone again before the binary runs.
fn install(shell: &Shell, archives: &[PathBuf], root: &Path) -> Result<()> {
    let sources = shell.create_temp_dir()?;
    let _unpacking = shell.push_dir(sources.path());
    for archive in archives {
        cmd!(shell, "tar -xzf {archive}").run()?;
    }
    for name in LIBRARIES.into_iter().chain([BINARY]) {
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            shell.read_file(format!("{name}-{VERSION}/{licence}"))?;
        }
    }
    let patches = LIBRARIES.map(|name| format!("{name}.path = '{name}-{VERSION}'\n")).concat();
    shell.write_file(".cargo/config.toml", format!("[patch.crates-io]\n{patches}"))?;
    let _building = shell.push_dir(format!("{BINARY}-{VERSION}"));
    // This points the packaged lock file at the unpacked libraries, and keeps its other versions.
    cmd!(shell, "cargo fetch").run()?;
    Ok(cmd!(shell, "cargo install --locked --path . --root {root}").run()?)
}

fn try_out(shell: &Shell, binary: &Path) -> Result<()> {
    let version = cmd!(shell, "{binary} --version").read()?;
    ensure!(version == format!("{BINARY} {VERSION}"), "the installed binary is {version}");
    cmd!(shell, "{binary} export game.html").run()?;
    ensure!(shell.read_file("game.html")?.contains(TITLE), "the exported file is not the game");

    let serve = cmd!(shell, "{binary} serve --listen 127.0.0.1:0 --database runs.sqlite");
    let mut server = Command::from(serve).stdout(Stdio::piped()).spawn()?;
    let fetched = server.stdout.as_mut().context("no pipe").and_then(|output| {
        let line = BufReader::new(output).lines().next().context("the server ended at once")??;
        fetch_page(shell, line.split_whitespace().last().unwrap_or_default())
    });
    server.kill()?;
    server.wait()?;
    fetched
}

/// With the program that the page names.
fn fetch_page(shell: &Shell, url: &str) -> Result<()> {
    let curl = || cmd!(shell, "curl --fail --silent --show-error --compressed --noproxy '*'");
    let page = curl().arg(url).read()?;
    ensure!(page.contains(TITLE), "{url} is not the game");
    let program = page.split('"').find(|it| it.starts_with("page.") && it.ends_with(".wasm"));
    let program = program.context("the page names no program")?;
    let bytes = curl().arg(format!("{url}{program}")).output()?.stdout;
    ensure!(bytes.starts_with(b"\0asm"), "{program} is not WebAssembly");
    Ok(())
}

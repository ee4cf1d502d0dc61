//! Finds what the checks need, and installs what is missing.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

pub fn rust_components(shell: &Shell) -> Result<()> {
    for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cmd!(shell, "cargo {command} --version").quiet().ignore_stderr().read().is_err() {
            cmd!(shell, "rustup component add {component}").run()?;
        }
    }
    Ok(())
}

pub fn npm_packages(shell: &Shell) -> Result<()> {
    const STAMP: &str = "e2e/node_modules/.installed-lock.json";
    program(shell, &["npm"], "nodejs npm")?;
    let lock = shell.read_file("e2e/package-lock.json")?;
    if shell.read_file(STAMP).ok().as_ref() != Some(&lock) {
        cmd!(shell, "npm --prefix e2e ci").run()?;
        shell.write_file(STAMP, lock)?;
    }
    Ok(())
}

/// The browser that `CHROMIUM` names, else one on PATH, else Debian's. The headless shell is the
/// same engine, and saves a third of the tests' time by opening no window around each page.
pub fn chromium(shell: &Shell) -> Result<PathBuf> {
    const NAMES: [&str; 4] =
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
    match shell.var_os("CHROMIUM") {
        Some(path) => Ok(path.into()),
        None => program(shell, &NAMES, NAMES[0]),
    }
}

/// The browser that `FIREFOX` names, else one on PATH, else Debian's.
pub fn firefox(shell: &Shell) -> Result<PathBuf> {
    match shell.var_os("FIREFOX") {
        Some(path) => Ok(path.into()),
        None => program(shell, &["firefox-esr", "firefox"], "firefox-esr"),
    }
}

/// WebKitGTK with its WebDriver, and a display for it.
pub fn webkit(shell: &Shell) -> Result<()> {
    program(shell, &["WebKitWebDriver"], "webkit2gtk-driver")?;
    program(shell, &["xvfb-run"], "xvfb xauth").map(drop)
}

/// Installs a Chinese font, without which layout tests would measure narrow empty boxes. A system
/// that has no fontconfig, such as macOS, comes with its own.
pub fn chinese_font(shell: &Shell) -> Result<()> {
    match cmd!(shell, "fc-list :lang=zh-cn").quiet().read() {
        Ok(fonts) if fonts.is_empty() => install(shell, "a Chinese font", "fonts-noto-cjk"),
        _ => Ok(()),
    }
}

/// What the server's tests run it with: PostgreSQL, a pooler, a proxy, certificates, and a network of its own.
pub fn server_companions(shell: &Shell) -> Result<()> {
    postgresql(shell)?;
    for name in ["pgbouncer", "nginx"] {
        // Debian keeps them off an ordinary user's PATH.
        if !Path::new("/usr/sbin").join(name).is_file() {
            program(shell, &[name], name)?;
        }
    }
    for (name, package) in [("openssl", "openssl"), ("ip", "iproute2"), ("socat", "socat")] {
        program(shell, &[name], package)?;
    }
    Ok(())
}

/// PostgreSQL's server, which Debian keeps off PATH. Tests look in both places.
pub fn postgresql(shell: &Shell) -> Result<()> {
    let versions = shell.read_dir("/usr/lib/postgresql").unwrap_or_default();
    let on_debian = versions.iter().any(|version| version.join("bin/initdb").is_file());
    if on_debian || which::which("initdb").is_ok() {
        return Ok(());
    }
    install(shell, "initdb", "postgresql")
}

/// The first of `names` on PATH, after installing Debian's `packages` if there is none.
pub fn program(shell: &Shell, names: &[&str], packages: &str) -> Result<PathBuf> {
    let find = || names.iter().find_map(|name| which::which(name).ok());
    if find().is_none() {
        install(shell, names[0], packages)?;
    }
    find().with_context(|| format!("{} is not on PATH even after installing it", names[0]))
}

fn install(shell: &Shell, name: &str, packages: &str) -> Result<()> {
    static LISTS_ARE_FRESH: AtomicBool = AtomicBool::new(false);
    let root = cmd!(shell, "id -u").read().is_ok_and(|id| id == "0");
    if !root || !Path::new("/etc/debian_version").exists() {
        bail!("{name} is missing; install it, on Debian with: sudo apt-get install {packages}");
    }
    let packages = packages.split(' ');
    if !LISTS_ARE_FRESH.swap(true, Ordering::Relaxed) {
        cmd!(shell, "apt-get update -qq").run()?;
    }
    Ok(cmd!(shell, "apt-get install -qq --yes --no-install-recommends {packages...}")
        .env("DEBIAN_FRONTEND", "noninteractive")
        .run()?)
}

//! `cargo xtask web`: builds the page into the bundle that the binary embeds.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::toolchain::{self, TARGET};
use crate::{digest, target_dir};

const PAGE: &str = "crates/web/page";
const BUNDLE: &str = "crates/melonforge/bundle";
const DIGEST_FILE: &str = "sources.sha256";
/// In the order of the cascade.
const STYLES: [&str; 4] = ["base", "widgets", "start", "play"];

pub fn check(shell: &Shell) -> Result<()> {
    let recorded = shell.read_file(Path::new(BUNDLE).join(DIGEST_FILE)).unwrap_or_default();
    ensure!(
        recorded.trim() == digest::of_page_sources(shell)?,
        "the web bundle is stale; run: cargo xtask web"
    );
    Ok(())
}

pub fn build(shell: &Shell, quick: bool) -> Result<()> {
    // Taken first, so that a file edited during the build leaves the bundle stale.
    let digest = if quick { "quick build".to_owned() } else { digest::of_page_sources(shell)? };
    let (wasm, stage) = (compile(shell, quick)?, target_dir(shell).join("bundle"));
    shell.remove_path(&stage)?;
    cmd!(shell, "cargo run --locked --package xtask-bindgen -- {wasm} {stage}").run()?;
    let (bound, shipped) = (stage.join("page_bg.wasm"), stage.join("page.wasm"));
    if quick {
        shell.copy_file(&bound, &shipped)?;
    } else {
        let wasm_opt = toolchain::wasm_opt(shell)?;
        cmd!(shell, "{wasm_opt} -Oz --strip-debug --strip-producers {bound} -o {shipped}").run()?;
    }

    let (page, bundle) = (Path::new(PAGE), shell.create_dir(BUNDLE)?);
    let script =
        shell.read_file(stage.join("page.js"))? + &shell.read_file(page.join("boot.js"))?;
    let styles = STYLES.map(|name| shell.read_file(page.join(format!("styles/{name}.css"))));
    shell.write_file(bundle.join("page.js"), script)?;
    shell
        .write_file(bundle.join("page.css"), styles.into_iter().collect::<Result<String, _>>()?)?;
    for file in [shipped, page.join("index.html"), page.join("icon.svg")] {
        shell.copy_file(file, &bundle)?;
    }
    Ok(shell.write_file(bundle.join(DIGEST_FILE), digest + "\n")?)
}

fn compile(shell: &Shell, quick: bool) -> Result<PathBuf> {
    let (profile, folder) = if quick { ("dev", "debug") } else { ("web", "web") };
    toolchain::wasm_cargo(shell)?
        .args([
            "build",
            "--locked",
            "--package",
            "melonforge-web",
            "--target",
            TARGET,
            "--profile",
            profile,
        ])
        .env("CARGO_ENCODED_RUSTFLAGS", path_remappings(shell)?.join("\x1f"))
        .run()?;
    Ok(target_dir(shell).join(TARGET).join(folder).join("melonforge_web.wasm"))
}

/// Panic messages hold source paths, which should say nothing about the machine that built them.
fn path_remappings(shell: &Shell) -> Result<Vec<String>> {
    cmd!(shell, "cargo fetch --quiet --locked --target {TARGET}").quiet().run()?;
    let cargo_home = shell.var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home
        .or_else(|| Some(std::env::home_dir()?.join(".cargo")))
        .context("no home folder")?;
    let mut folders = vec![shell.current_dir(), cargo_home.clone()];
    // Of two that match, the later applies.
    folders.extend(shell.read_dir(cargo_home.join("registry/src")).unwrap_or_default());
    Ok(folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect())
}

//! `cargo xtask web`: builds the page into the bundle that the binary embeds.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{digest, licences, setup, wasm};

const PAGE: &str = "crates/web/page";
const BUNDLE: &str = "crates/melonforge/bundle";
const DIGEST_FILE: &str = "sources.sha256";
/// The oldest that have container queries and `:has()`, which the layout needs, and SIMD.
const BROWSERS: &str = "chrome105,firefox121,safari16.4";

#[derive(Clone, Copy)]
struct Program {
    name: &'static str,
    /// The crate that is compiled for speed and not size.
    hot_crate: &'static str,
}

const PROGRAMS: [Program; 3] = [
    Program { name: "page", hot_crate: "physics" },
    Program { name: "forge", hot_crate: "forge" },
    Program { name: "studio", hot_crate: "skin" },
];

pub fn check(shell: &Shell) -> Result<()> {
    let recorded = shell.read_file(Path::new(BUNDLE).join(DIGEST_FILE)).unwrap_or_default();
    ensure!(
        recorded.trim() == digest::of_page_sources(shell)?,
        "the web bundle is stale; run: cargo xtask web"
    );
    Ok(())
}

pub fn build(shell: &Shell, quick: bool) -> Result<()> {
    licences::run(shell, false)?;
    // Taken first, so that a file edited during the build leaves the bundle stale.
    let digest = if quick { "quick build".to_owned() } else { digest::of_page_sources(shell)? };
    setup::npm_packages(shell)?;
    let (page, bundle) = (Path::new(PAGE), shell.create_dir(BUNDLE)?);
    for file in ["index.html", "icon.svg", "offline/app.webmanifest", "licences.txt"] {
        shell.copy_file(page.join(file), &bundle)?;
    }
    cmd!(shell, "cargo run --locked --package xtask-icons -- {bundle}").run()?;
    let worker = esbuild(shell).arg("--format=iife").arg(page.join("offline/service-worker.ts"));
    shell.write_file(bundle.join("service-worker.js"), worker.read()?)?;
    let mut files = vec![bundle.join("icon.svg")];
    for program in PROGRAMS {
        files.extend(build_program(shell, program, quick)?);
    }
    let effort = quick.then_some("--quick");
    cmd!(shell, "cargo run --locked --package xtask-compress -- {effort...} {files...}").run()?;
    Ok(shell.write_file(bundle.join(DIGEST_FILE), digest + "\n")?)
}

/// Writes one program's WebAssembly, script and styles, and gives their paths.
fn build_program(shell: &Shell, program: Program, quick: bool) -> Result<[PathBuf; 3]> {
    let (page, name) = (Path::new(PAGE), program.name);
    let level = format!("profile.web.package.melonforge-{}.opt-level=3", program.hot_crate);
    let selection = ["--package", "melonforge-web", "--bin", name, "--config", &level];
    let [wasm, script, styles] =
        ["wasm", "js", "css"].map(|ending| Path::new(BUNDLE).join(name).with_extension(ending));
    let glue = wasm::finish(shell, &wasm::compile(shell, &selection, name, quick)?, &wasm, quick)?;
    // The wrapper lets the minifier rename the glue's top level too.
    let source = glue + &shell.read_file(page.join("boot.js"))?;
    shell.write_file(&script, esbuild(shell).arg("--format=iife").stdin(source).read()?)?;
    let inline = ["--bundle", "--loader:.woff2=dataurl", "--loader:.svg=dataurl"];
    let sheet = page.join("styles").join(name).with_extension("css");
    shell.write_file(&styles, esbuild(shell).args(inline).arg(sheet).read()?)?;
    Ok([wasm, script, styles])
}

fn esbuild(shell: &Shell) -> Cmd<'_> {
    cmd!(shell, "npm --prefix e2e exec --no -- esbuild --minify --charset=utf8 --target={BROWSERS}")
}

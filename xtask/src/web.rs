//! `cargo xtask web`: builds the page into the bundle that the binary embeds.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::parts::Split;
use crate::{digest, licences, setup, wasm};

const PAGE: &str = "crates/web/page";
const SOURCE: &str = "crates/web/src";
const BUNDLE: &str = "crates/melonforge/bundle";
const DIGEST_FILE: &str = "sources.sha256";
/// The oldest that have container queries and `:has()`, which the layout needs, and SIMD.
const BROWSERS: &str = "chrome105,firefox121,safari16.4";
/// The folders whose styles are all in the first download, in the order of the cascade.
const FIRST_STYLES: [&str; 3] = ["ui", "shell", "game"];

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
    let compiled = wasm::compile(shell, &["--package", "melonforge-web"], "page", quick)?;
    let split = Split::of(shell, &compiled, quick)?;

    shell.remove_path(BUNDLE)?;
    let bundle = shell.create_dir(BUNDLE)?;
    write_static_files(shell, &bundle)?;
    shell.write_file(bundle.join("page.css"), first_styles(shell)?)?;
    let mut files = write_parts(shell, &bundle, &split)?;
    write_script(shell, &bundle, &split.write_main(shell, &bundle.join("page.wasm"))?)?;

    files.extend(["icon.svg", "page.css", "page.js", "page.wasm"].map(|name| bundle.join(name)));
    let effort = quick.then_some("--quick");
    cmd!(shell, "cargo run --locked --package xtask-compress -- {effort...} {files...}").run()?;
    Ok(shell.write_file(bundle.join(DIGEST_FILE), digest + "\n")?)
}

fn write_static_files(shell: &Shell, bundle: &Path) -> Result<()> {
    let page = Path::new(PAGE);
    for file in ["index.html", "icon.svg", "offline/app.webmanifest", "licences.txt"] {
        shell.copy_file(page.join(file), bundle)?;
    }
    cmd!(shell, "cargo run --locked --package xtask-icons -- {bundle}").run()?;
    for (folder, name) in [("offline", "service-worker"), ("guards", "stale-page")] {
        let source = page.join(folder).join(name).with_extension("ts");
        let script = esbuild(shell).arg("--format=iife").arg(source).read()?;
        shell.write_file(bundle.join(name).with_extension("js"), script)?;
    }
    Ok(())
}

/// Writes a file for each part, with the styles of the folder of its name, where `_` stands for `/`.
/// Also writes the files that they share, and the list of all these that the binary reads. Gives their paths.
fn write_parts(shell: &Shell, bundle: &Path, split: &Split) -> Result<Vec<PathBuf>> {
    let mut files = split.shared_files(shell)?;
    for part in &split.parts {
        let folder = Path::new(SOURCE).join(part.name.replace('_', "/"));
        let styles = styles(shell, &[folder.join("styles/index.css")])?;
        files.push((part.name.clone(), split.pack(shell, part, &styles)?));
    }
    let (mut paths, mut names) = (Vec::new(), String::new());
    for (name, contents) in files {
        let name = format!("{name}.wasm");
        shell.write_file(bundle.join(&name), contents)?;
        paths.push(bundle.join(&name));
        names += &format!(" {name:?}");
    }
    shell.write_file(bundle.join("parts.rs"), format!("files_with_parts! {{{names} }}\n"))?;
    Ok(paths)
}

fn first_styles(shell: &Shell) -> Result<String> {
    let first = FIRST_STYLES.map(|folder| Path::new(SOURCE).join(folder).join("styles/index.css"));
    let entries = shell.read_dir(SOURCE)?.into_iter().map(|folder| folder.join("entry.css"));
    styles(shell, &Vec::from_iter(first.into_iter().chain(entries)))
}

/// Joins those of `sheets` that exist, with their pictures and fonts inside.
fn styles(shell: &Shell, sheets: &[PathBuf]) -> Result<String> {
    let present = sheets.iter().filter(|sheet| shell.path_exists(sheet));
    let import = |sheet| format!("@import {:?};\n", shell.current_dir().join(sheet));
    let inline = ["--bundle", "--loader=css", "--loader:.woff2=dataurl", "--loader:.svg=dataurl"];
    Ok(esbuild(shell).args(inline).stdin(present.map(import).collect::<String>()).read()?)
}

/// It is written twice, since it holds a copy of the start screen, which is taken from the running page.
fn write_script(shell: &Shell, bundle: &Path, glue: &str) -> Result<()> {
    let write = |copies: &str| -> Result<()> {
        let loader = shell.current_dir().join(PAGE).join("loader/main.ts");
        let source = format!(
            "import * as loader from {loader:?};\n{glue}\nloader.start(wasm_bindgen, {copies});"
        );
        // The glue names the parts' imports once for each part.
        let options = ["--bundle", "--format=iife", "--log-override:duplicate-object-key=silent"];
        Ok(shell.write_file(
            bundle.join("page.js"),
            esbuild(shell).args(options).stdin(source).read()?,
        )?)
    };
    write("{}")?;
    let tool = cmd!(shell, "npm --prefix e2e exec --no -- tsx e2e/tools/first-paint.ts {bundle}");
    write(&tool.env("CHROMIUM", setup::chromium(shell)?).read()?)
}

fn esbuild(shell: &Shell) -> Cmd<'_> {
    cmd!(shell, "npm --prefix e2e exec --no -- esbuild --minify --charset=utf8 --target={BROWSERS}")
}

//! `cargo xtask web`: builds the page into the bundle that the binary embeds.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::toolchain::{self, TARGET};
use crate::{digest, setup, target_dir};

const PAGE: &str = "crates/web/page";
const BUNDLE: &str = "crates/melonforge/bundle";
const DIGEST_FILE: &str = "sources.sha256";
/// The oldest that have container queries and `:has()`, which the layout needs.
const BROWSERS: &str = "chrome105,firefox121,safari16";
/// SHA-256 hashes a few bytes a game here, so its unrolled form would be dead weight.
const COMPACT_SHA: &str = r#"--cfg=sha2_backend_soft="compact""#;

#[derive(Clone, Copy)]
struct Program {
    name: &'static str,
    /// How the `skin` crate is optimised. The page only reads packs with it; the studio fits circles.
    skin_level: &'static str,
}

const PROGRAMS: [Program; 2] =
    [Program { name: "page", skin_level: "'z'" }, Program { name: "studio", skin_level: "3" }];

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
    setup::npm_packages(shell)?;
    let (page, bundle) = (Path::new(PAGE), shell.create_dir(BUNDLE)?);
    for file in ["index.html", "icon.svg", "fonts/font-licences.txt"] {
        shell.copy_file(page.join(file), &bundle)?;
    }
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
    let (compiled, stage) = (compile(shell, program, quick)?, target_dir(shell).join("bundle"));
    shell.remove_path(&stage)?;
    cmd!(shell, "cargo run --locked --package xtask-bindgen -- {compiled} {stage}").run()?;

    let (page, name) = (Path::new(PAGE), program.name);
    let [wasm, script, styles] =
        ["wasm", "js", "css"].map(|ending| Path::new(BUNDLE).join(name).with_extension(ending));
    let (bound, glue) = (stage.join("page_bg.wasm"), shell.read_file(stage.join("page.js"))?);
    let glue = if quick {
        shell.copy_file(bound, &wasm)?;
        glue
    } else {
        shrink(shell, &bound, &wasm, glue)?
    };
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

/// Optimises the WebAssembly, and gives `glue` with the short names that its imports now have.
/// wasm-bindgen's names end in hashes, which do not compress.
fn shrink(shell: &Shell, input: &Path, output: &Path, glue: String) -> Result<String> {
    let wasm_opt = toolchain::wasm_opt(shell)?;
    let passes = [
        "-Oz",
        "--converge",
        "--zero-filled-memory",
        // Functions of like name have like code, which compresses better side by side.
        "--reorder-functions-by-name",
        // It makes the file shorter, but less repetitive, and so larger once compressed.
        "--skip-pass=merge-similar-functions",
        "--strip-debug",
        "--strip-producers",
        "--minify-imports",
    ];
    let report = cmd!(shell, "{wasm_opt} {passes...} {input} -o {output}").read()?;
    let mut renamings = report.lines().filter_map(|line| line.split_once(" => "));
    renamings.try_fold(glue, |glue, (long, short)| {
        let key = format!(" {long}:");
        ensure!(glue.matches(&key).count() == 1, "the glue does not define {long} exactly once");
        Ok(glue.replacen(&key, &format!(" {short}:"), 1))
    })
}

fn compile(shell: &Shell, program: Program, quick: bool) -> Result<PathBuf> {
    let (profile, folder) = if quick { ("dev", "debug") } else { ("web", "web") };
    let mut flags = path_remappings(shell)?;
    flags.push(COMPACT_SHA.into());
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
        .args(["--bin", program.name, "--config"])
        .arg(format!("profile.web.package.melonforge-skin.opt-level={}", program.skin_level))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(target_dir(shell).join(TARGET).join(folder).join(program.name).with_extension("wasm"))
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

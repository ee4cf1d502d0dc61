//! Rust to optimised WebAssembly with its glue, the same way for the page and for the benchmark.

use std::path::{Path, PathBuf};
use std::process::Output;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::paths::target_dir;
use crate::toolchain::{self, WASM};

const TARGET: &str = WASM.name;
const FLAGS: [&str; 4] = [
    // The solver works on four contacts at once. Not relaxed SIMD, whose results vary between CPUs.
    "-Ctarget-feature=+simd128",
    // SHA-256 hashes a few bytes a game here, so its unrolled form would be dead weight.
    r#"--cfg=sha2_backend_soft="compact""#,
    // What the splitter reads to find out which code each part needs.
    "-Clink-arg=--emit-relocs",
    // With them, a part would ask the loader for a check value that only the splitter's own has.
    "-Cdebug-assertions=off",
];
/// Leaves the file and line out of each panic's message, which a quick build keeps. The option is
/// unstable, so the compiler takes it only with `RUSTC_BOOTSTRAP`. It changes nothing that the code computes.
const NO_LOCATIONS: &str = "-Zlocation-detail=none";
/// A module of fewer bytes gains too little from the order of its functions to be worth the time.
const ORDERED_FROM: usize = 8000;
const PASSES: [&str; 7] = [
    "-Oz",
    // The first kilobyte is the far end of the stack.
    "--low-memory-unused",
    // Small functions that are alike compress better than they do once inlined.
    "--one-caller-inline-max-function-size=40",
    // `xtask-order` names them so that like code stands side by side, which compresses better.
    "--reorder-functions-by-name",
    // It makes the file shorter, but less repetitive, and so larger once compressed.
    "--skip-pass=merge-similar-functions",
    "--strip-debug",
    "--strip-producers",
];
/// Derives each function's blocks and loops anew, which gives shorter code than the compiler's.
const RESTRUCTURE: [&str; 4] = ["--flatten", "--rereloop", "-Oz", "-Oz"];

/// Builds the program that `selection` picks out for Cargo, and gives the path of the result.
pub fn compile(shell: &Shell, selection: &[&str], name: &str, quick: bool) -> Result<PathBuf> {
    let (profile, folder) = if quick { ("dev", "debug") } else { ("web", "web") };
    let mut flags = path_remappings(shell)?;
    flags.extend(FLAGS.map(String::from));
    flags.extend((!quick).then(|| NO_LOCATIONS.into()));
    toolchain::cargo_for(shell, WASM)?
        .envs((!quick).then_some(("RUSTC_BOOTSTRAP", "1")))
        .args(["build", "--locked", "--target", TARGET, "--profile", profile])
        .args(selection)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;
    Ok(target_dir(shell).join(TARGET).join(folder).join(name).with_extension("wasm"))
}

/// The folder in which wasm-bindgen has left a program.
pub struct Stage {
    folder: PathBuf,
    quick: bool,
}

impl Stage {
    /// Runs `xtask-bindgen` with `options`, and also gives what that prints.
    pub fn bind(
        shell: &Shell,
        compiled: &Path,
        options: &[&str],
        quick: bool,
    ) -> Result<(Self, String)> {
        let folder = target_dir(shell).join("bundle");
        shell.remove_path(&folder)?;
        let bind = cmd!(
            shell,
            "cargo run --locked --package xtask-bindgen -- {compiled} {folder} {options...}"
        );
        Ok((Self { folder: folder.clone(), quick }, bind.read()?))
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Writes the finished WebAssembly to `output`, and gives the script that loads it.
    pub fn finish(&self, shell: &Shell, output: &Path) -> Result<String> {
        shell.copy_file(self.file("page_bg.wasm"), output)?;
        self.optimise(shell, output, &["--converge", "--zero-filled-memory"])?;
        Ok(shell.read_file(self.file("page.js"))?)
    }

    /// In place. A part takes no `extra` passes, since the memory is not its own to assume things of.
    pub fn optimise(&self, shell: &Shell, file: &Path, extra: &[&str]) -> Result<()> {
        if self.quick {
            return Ok(());
        }
        if shell.read_binary_file(file)?.len() >= ORDERED_FROM {
            run_wasm_opt(shell, file, &[&RESTRUCTURE, extra].concat())?;
            cmd!(shell, "cargo run --quiet --locked --package xtask-order -- {file}")
                .quiet()
                .run()?;
        }
        run_wasm_opt(shell, file, &[extra, &["--strip-target-features"]].concat())
    }
}

fn run_wasm_opt(shell: &Shell, file: &Path, extra: &[&str]) -> Result<()> {
    let wasm_opt = toolchain::wasm_opt(shell)?;
    // It warns of each part's label names, which it only strips.
    let run = cmd!(shell, "{wasm_opt} {PASSES...} {extra...} {file} -o {file}");
    let Output { status, stderr, .. } = run.ignore_status().output()?;
    ensure!(status.success(), "wasm-opt failed: {}", String::from_utf8_lossy(&stderr));
    Ok(())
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

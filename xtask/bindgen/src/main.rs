//! `xtask-bindgen IN.wasm OUT_DIR [--split]`: what the `wasm-bindgen` command does, always in the
//! version that `Cargo.lock` names. It is a package of its own so that other chores do not wait for it to build.
//!
//! With `--split` it first cuts the program into a main module and parts. It then prints a line for
//! each part: its name, and the names of the modules that it shares with others.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

const GLUE_MODULE: &str = "./page_bg.js";

fn main() -> Result<()> {
    match std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>().as_slice() {
        [input, out_dir] => bind(input, out_dir, false),
        [input, out_dir, flag] if flag == "--split" => bind(&split(input, out_dir)?, out_dir, true),
        _ => bail!("usage: xtask-bindgen IN.wasm OUT_DIR [--split]"),
    }
}

/// Gives the path of the main module.
fn split(input: &Path, out_dir: &Path) -> Result<PathBuf> {
    let (bytes, main) = (std::fs::read(input)?, out_dir.join("main.wasm"));
    let mut options = wasm_split_cli_support::Options::new(&bytes);
    (options.output_dir, options.main_out_path) = (out_dir, &main);
    let parts = wasm_split_cli_support::transform(options).map_err(|error| anyhow!("{error:?}"))?;
    for (name, mut modules) in BTreeMap::from_iter(parts.prefetch_map) {
        modules.retain(|module| module.starts_with("chunk"));
        modules.sort();
        println!("{name} {}", modules.join(" "));
    }
    Ok(main)
}

fn bind(input: &Path, out_dir: &Path, has_parts: bool) -> Result<()> {
    // A classic script, since a page opened from disk may not load modules.
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("page")
        .no_modules(true)?
        .typescript(false)
        // The parts need the function table.
        .keep_lld_exports(has_parts)
        .generate_output()?;
    remove_web_streams(&mut output);
    let renamings = shorten_names(&mut output);
    output.emit(out_dir)?;
    let path = out_dir.join("page.js");
    // In reverse order a name comes before any that it begins with.
    let rename = |glue: String, (long, short): (&String, &String)| glue.replace(long, short);
    Ok(std::fs::write(&path, renamings.iter().rev().fold(std::fs::read_to_string(&path)?, rename))?)
}

/// The names by which the program and its glue find each other end in hashes, which do not compress.
/// Gives each one's new name.
fn shorten_names(output: &mut Output) -> BTreeMap<String, String> {
    let module = output.wasm_mut();
    let imports = module.imports.iter_mut().filter(|import| import.module == GLUE_MODULE);
    let exports = module.exports.iter_mut().map(|export| &mut export.name);
    let names = imports.flat_map(|import| [&mut import.module, &mut import.name]);
    let mut renamings = BTreeMap::new();
    for name in names.chain(exports.filter(|name| name.contains("closures"))) {
        let short = format!("${}", renamings.len());
        *name = renamings.entry(name.clone()).or_insert(short).clone();
    }
    renamings
}

/// Leptos brings in adapters for web streams. Nothing uses them, but their exports and their places
/// in the function table would keep them.
fn remove_web_streams(output: &mut Output) {
    let module = output.wasm_mut();
    let unused = module.exports.iter().filter(|export| export.name.contains("intounderlying"));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(id);
    }
    for function in module.funcs.iter_mut() {
        if function.name.as_ref().is_some_and(|name| name.contains("future_to_promise")) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

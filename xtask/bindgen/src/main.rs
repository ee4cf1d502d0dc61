//! `xtask-bindgen IN.wasm OUT_DIR [--split]`: what the `wasm-bindgen` command does, always in the
//! version that `Cargo.lock` names. It is a package of its own so that other chores do not wait for it to build.
//!
//! With `--split` it first cuts the program into a main module and parts. It then prints a line for
//! each part: its name, and the names of the modules that it shares with others.

mod glue;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};
use walrus::{ConstExpr, ElementItems};
use wasm_bindgen_cli_support::{Bindgen, Output};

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
    let mut glue = output.js().to_owned();
    if has_parts {
        remove_placeholders(&mut output);
        glue = glue::shorten(glue, output.wasm_mut())?;
    }
    output.emit(out_dir)?;
    Ok(std::fs::write(out_dir.join("page.js"), glue)?)
}

/// The splitter fills each part's places in the function table with nulls, which they hold anyway.
fn remove_placeholders(output: &mut Output) {
    let module = output.wasm_mut();
    let is_null = |item: &ConstExpr| matches!(item, ConstExpr::RefNull(_));
    let placeholders = module.elements.iter().filter(|segment| {
        matches!(&segment.items, ElementItems::Expressions(_, items) if items.iter().all(is_null))
    });
    for id in placeholders.map(|segment| segment.id()).collect::<Vec<_>>() {
        module.tables.iter_mut().for_each(|table| _ = table.elem_segments.remove(&id));
        module.elements.delete(id);
    }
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

//! `xtask-bindgen IN.wasm OUT_DIR`: what the `wasm-bindgen` command does, always in the version
//! that `Cargo.lock` names. It is a package of its own so that other chores do not wait for it to build.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, out_dir] = arguments.as_slice() else {
        bail!("usage: xtask-bindgen IN.wasm OUT_DIR")
    };
    // A classic script, since a page opened from disk may not load modules.
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("page")
        .no_modules(true)?
        .typescript(false)
        .generate_output()?;
    // Leptos brings in adapters for web streams. Nothing uses them, but as exports they would be kept.
    let exports = &mut output.wasm_mut().exports;
    let unused = exports.iter().filter(|export| export.name.contains("intounderlying"));
    for id in unused.map(|export| export.id()).collect::<Vec<_>>() {
        exports.delete(id);
    }
    output.emit(out_dir)
}

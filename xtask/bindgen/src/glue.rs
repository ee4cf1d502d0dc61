//! Shortens the page's glue, which is in the first download. This edits wasm-bindgen's text, and fails
//! if a release of that has another shape.

use std::ops::Range;

use anyhow::{Context, Result};
use walrus::Module;

const GLUE_MODULE: &str = "./page_bg.js";
const SHORT_MODULE: &str = "$";
/// How each passage begins and ends: a guess at the module's address, and the adapters for web streams.
const UNUSED: [(&str, &str); 3] = [
    ("let script_src;", "}"),
    ("class IntoUnderlyingByteSource", "exports.IntoUnderlyingSource = IntoUnderlyingSource;"),
    ("const IntoUnderlyingByteSourceFinalization", "intounderlyingsource_free(ptr, 1));"),
];
/// The loader always hands over a compiled module, so the other ways to start are not needed.
const START: &str = "return async (module) =>
    __wbg_finalize_init(await WebAssembly.instantiate(module, __wbg_get_imports()), module);\n";

/// Gives the new glue, and changes the names in `module` to match.
pub fn shorten(mut glue: String, module: &mut Module) -> Result<String> {
    for (start, last) in UNUSED {
        let span = span(&glue, start, last)?;
        glue.replace_range(span.start..span.end + last.len(), "");
    }
    glue.replace_range(span(&glue, "async function __wbg_load(", "})({ __proto__")?, START);
    number_imports(&mut glue, module)?;
    Ok(number_closures(glue, module))
}

/// From `start` up to `end`, which is left out.
fn span(glue: &str, start: &str, end: &str) -> Result<Range<usize>> {
    let from = glue.find(start).with_context(|| format!("the glue lacks `{start}`"))?;
    let length = glue[from..].find(end).with_context(|| format!("the glue lacks `{end}`"))?;
    Ok(from..from + length)
}

/// The imports' names end in hashes, which do not compress. As an array, they need none.
fn number_imports(glue: &mut String, module: &mut Module) -> Result<()> {
    let span = span(glue, "const import0 = {", ": import0")?;
    let (object, _) = glue[span.clone()].rsplit_once("};").context("the imports have no end")?;
    let (mut names, mut array) = (Vec::new(), String::new());
    for line in object.lines().skip_while(|line| !line.contains("__proto__")).skip(1) {
        let entry = line.trim_start().split_once(": ");
        let entry = entry.filter(|(_, value)| value.starts_with("function("));
        names.extend(entry.map(|(name, _)| name));
        array.extend([entry.map_or(line, |(_, function)| function), "\n"]);
    }
    for import in module.imports.iter_mut().filter(|import| import.module == GLUE_MODULE) {
        let place = names.iter().position(|name| *name == import.name);
        import.name = place.with_context(|| format!("the glue lacks {}", import.name))?.to_string();
        import.module = SHORT_MODULE.into();
    }
    glue.replace_range(span, &format!("const import0 = [{array}];\nreturn {{ {SHORT_MODULE}"));
    Ok(())
}

/// The exports through which the glue calls closures have such hashes too.
fn number_closures(mut glue: String, module: &mut Module) -> String {
    let names = module.exports.iter_mut().map(|export| &mut export.name);
    let mut names = Vec::from_iter(names.filter(|name| name.contains("closures")));
    // In reverse order a name comes before any that it begins with.
    names.sort_by(|a, b| b.cmp(a));
    for (number, name) in names.into_iter().enumerate() {
        let short = format!("${number}");
        glue = glue.replace(name.as_str(), &short);
        *name = short;
    }
    glue
}

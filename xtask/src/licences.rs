//! `cargo xtask licences`: checks the licence of every crate that ships, and writes their notices.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::toolchain::WASM;

/// None of these binds the code that uses it. MPL-2.0 binds only changes to its own files.
const ALLOWED: [&str; 12] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "BSL-1.0",
    "CC0-1.0",
    "CDLA-Permissive-2.0",
    "ISC",
    "MIT",
    "MPL-2.0",
    "Unicode-3.0",
    "Zlib",
];

struct Product {
    package: &'static str,
    target: &'static str,
    notices: &'static str,
    /// Files whose text comes before the crates'.
    preamble: &'static [&'static str],
}

const PRODUCTS: [Product; 2] = [
    Product {
        package: "melonforge-web",
        target: WASM.name,
        notices: "crates/web/page/licences.txt",
        preamble: &["LICENSE-MIT", "crates/web/page/fonts/font-licences.txt"],
    },
    Product {
        package: "melonforge",
        target: "all",
        notices: "crates/melonforge/licences.txt",
        preamble: &["LICENSE-MIT"],
    },
];

/// With `check`, writes nothing and fails if a file is out of date.
pub fn run(shell: &Shell, check: bool) -> Result<()> {
    let metadata: Value =
        cmd!(shell, "cargo metadata --locked --format-version 1").read()?.parse()?;
    let packages = metadata["packages"].as_array().context("Cargo lists no packages")?;
    for product in PRODUCTS {
        let (path, text) = (product.notices, notices(shell, &product, packages)?);
        if shell.read_file(path).ok().as_ref() != Some(&text) {
            ensure!(!check, "{path} is stale; run: cargo xtask licences");
            shell.write_file(path, text)?;
        }
    }
    Ok(())
}

fn notices(shell: &Shell, product: &Product, packages: &[Value]) -> Result<String> {
    // Most crates have the same terms under their own copyright lines, so each text is given once.
    let mut by_terms: BTreeMap<String, (String, BTreeSet<String>)> = BTreeMap::new();
    for package in shipped(shell, product, packages)? {
        let [name, licence, source] =
            ["name", "license", "repository"].map(|key| field(package, key));
        ensure!(is_allowed(licence), "{name} may not ship: its licence is \"{licence}\"");
        for text in licence_texts(shell, package)?.iter().flat_map(|text| passages(text)) {
            let (owners, terms): (Vec<_>, Vec<_>) =
                text.lines().map(str::trim).partition(|line| is_copyright(line));
            let words = terms.iter().flat_map(|line| line.split_whitespace()).collect();
            let group =
                by_terms.entry(words).or_insert_with(|| (terms.join("\n"), BTreeSet::new()));
            let owners: String = owners.iter().map(|line| format!("\n    {line}")).collect();
            group.1.insert(format!("{name} {source}").trim().to_owned() + &owners);
        }
    }
    let mut text =
        "Melonforge is under MIT or Apache-2.0. The notices of its parts follow its own.\n"
            .to_owned();
    let rule = "=".repeat(80);
    for path in product.preamble {
        writeln!(text, "\n{rule}\n\n{}", shell.read_file(path)?.trim())?;
    }
    for (terms, crates) in by_terms.into_values() {
        writeln!(text, "\n{rule}\n\n{}\n\n{}", Vec::from_iter(crates).join("\n"), terms.trim())?;
    }
    Ok(text)
}

/// Other people's crates whose code can be in the product.
fn shipped<'a>(shell: &Shell, product: &Product, packages: &'a [Value]) -> Result<Vec<&'a Value>> {
    let Product { package, target, .. } = product;
    let shape = ["--edges", "normal,no-proc-macro", "--prefix", "none", "--format", "{p} "];
    let tree = cmd!(shell, "cargo tree --locked --package {package} --target {target} {shape...}");
    let tree = tree.read()?;
    let is_shipped = |package: &&Value| {
        let label = format!("{} v{} ", field(package, "name"), field(package, "version"));
        !package["source"].is_null() && tree.lines().any(|line| line.starts_with(&label))
    };
    Ok(packages.iter().filter(is_shipped).collect())
}

/// Where a crate offers a choice that includes MIT, that is the one taken.
fn licence_texts(shell: &Shell, package: &Value) -> Result<Vec<String>> {
    let (licence, manifest) = (field(package, "license"), field(package, "manifest_path"));
    let folder = Path::new(manifest).with_file_name("");
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
    let mut files = shell.read_dir(&folder)?;
    // A C library that a crate carries has its own.
    files.extend(shell.read_dir(folder.join("vendor")).unwrap_or_default());
    let kinds = ["LICENSE", "LICENCE", "COPYING", "NOTICE"];
    files.retain(|path| path.is_file() && kinds.iter().any(|kind| name(path).starts_with(kind)));
    if !licence.contains("AND") && files.iter().any(|path| name(path).contains("MIT")) {
        files.retain(|path| name(path).contains("MIT"));
    }
    let mut texts: Vec<_> =
        files.iter().map(|path| shell.read_file(path)).collect::<Result<_, _>>()?;
    if !files.iter().any(|path| path.with_file_name("") == folder) {
        texts.push(format!(
            "These crates come with no licence file. Their manifests say: {licence}"
        ));
    }
    Ok(texts)
}

/// Files put different headings and appendices around Apache's long terms. Set apart from those, the
/// terms are given once, and a crate is listed above each passage of its file.
fn passages(text: &str) -> Vec<String> {
    const LAST_LINE: &str = "END OF TERMS AND CONDITIONS";
    let title = text.find("Version 2.0, January 2004").and_then(|at| text[..at].rfind("Apache"));
    let Some((start, end)) = title.zip(text.find(LAST_LINE)).filter(|(start, end)| start < end)
    else {
        return vec![text.to_owned()];
    };
    let (terms, appendix) = text[start..].split_at(end - start + LAST_LINE.len());
    let passages = [&text[..start], terms, appendix];
    passages.into_iter().filter(|it| !it.trim().is_empty()).map(String::from).collect()
}

fn is_copyright(line: &str) -> bool {
    let rest = line.strip_prefix("Copyright ").unwrap_or_default();
    !rest.is_empty() && !rest.starts_with(['[', '{']) && !rest.starts_with("and ")
}

/// Each part that `AND` joins must offer a licence that is allowed.
fn is_allowed(expression: &str) -> bool {
    let offers_one = |part: &str| part.split([' ', '/', '(', ')']).any(|id| ALLOWED.contains(&id));
    expression.split(" AND ").all(offers_one)
}

fn field<'a>(package: &'a Value, key: &str) -> &'a str {
    package[key].as_str().unwrap_or_default()
}

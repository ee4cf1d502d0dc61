//! A digest of everything that the web bundle is built from.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use toml::{Table, Value};
use walkdir::WalkDir;
use xshell::Shell;

const PAGE_PACKAGE: &str = "melonforge-web";
/// These decide how the sources are built.
const RECIPES: [&str; 9] = [
    "Cargo.toml",
    "xtask/src/web.rs",
    "xtask/src/wasm.rs",
    "xtask/src/parts.rs",
    "e2e/tools/first-paint.ts",
    "xtask/bindgen/src",
    "xtask/compress/src",
    "xtask/icons/src",
    "xtask/order/src",
];

/// Covers the page's own crates and the locked versions of their dependencies and of the minifier,
/// so work on the server or on tests leaves the bundle fresh.
pub fn of_page_sources(shell: &Shell) -> Result<String> {
    let mut hasher = Sha256::new();
    hasher.update(minifier_version(shell)?);
    let mut paths: Vec<String> = RECIPES.map(String::from).into();
    for (name, version) in locked_packages(&shell.read_file("Cargo.lock")?.parse()?)? {
        hasher.update(format!("{name} {version}\n"));
        if let Some(folder) = name.strip_prefix("melonforge-") {
            paths.extend(
                ["Cargo.toml", "src", "page", "art"].map(|part| format!("crates/{folder}/{part}")),
            );
        }
    }
    for path in paths.iter().filter(|path| shell.path_exists(path)) {
        add_files(&mut hasher, &shell.current_dir(), path)?;
    }
    Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

fn minifier_version(shell: &Shell) -> Result<String> {
    let lock: serde_json::Value = shell.read_file("e2e/package-lock.json")?.parse()?;
    let version = lock["packages"]["node_modules/esbuild"]["version"].as_str();
    Ok(version.context("e2e/package-lock.json lacks esbuild")?.to_owned())
}

fn add_files(hasher: &mut Sha256, root: &Path, path: &str) -> Result<()> {
    let walk = WalkDir::new(root.join(path)).sort_by_file_name().into_iter();
    // Editors and file managers leave hidden files about.
    for entry in walk.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            let contents = std::fs::read(entry.path())?;
            hasher.update(format!("{name} {}\n", contents.len()));
            hasher.update(contents);
        }
    }
    Ok(())
}

/// The name and version of the page's package and of all that it depends on.
fn locked_packages(lock: &Table) -> Result<BTreeSet<(String, String)>> {
    let packages =
        lock.get("package").and_then(Value::as_array).context("Cargo.lock lists no packages")?;
    let field = |package: &Value, key| {
        package.get(key).and_then(Value::as_str).unwrap_or_default().to_owned()
    };
    let (mut found, mut wanted) = (BTreeSet::new(), vec![PAGE_PACKAGE]);
    while let Some(dependency) = wanted.pop() {
        // A dependency is a name, followed by a version only where two are locked.
        let mut words = dependency.split(' ');
        let (name, version) = (words.next().unwrap_or_default(), words.next());
        let matches = |package: &&Value| {
            field(package, "name") == name && version.is_none_or(|v| field(package, "version") == v)
        };
        let package = packages
            .iter()
            .find(matches)
            .with_context(|| format!("Cargo.lock lacks {dependency}"))?;
        if found.insert((name.to_owned(), field(package, "version"))) {
            let dependencies = package.get("dependencies").and_then(Value::as_array);
            wanted.extend(dependencies.into_iter().flatten().filter_map(Value::as_str));
        }
    }
    Ok(found)
}

//! What each release stored opens whole. `cargo xtask fixtures` records a release's folder.

mod browsers;
mod databases;
mod files;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde_json::Value;

pub use databases::restore;

fn releases() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let releases: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    assert!(releases.iter().any(|release| release.ends_with(env!("CARGO_PKG_VERSION"))));
    releases
}

/// Those that have the samples which were first recorded with 1.1.0.
fn releases_since_1_1() -> impl Iterator<Item = PathBuf> {
    releases().into_iter().filter(|release| !release.ends_with("1.0.0"))
}

/// The larger files are kept compressed.
fn bytes(release: &Path, name: &str) -> Vec<u8> {
    fs::read(release.join(name)).unwrap_or_else(|_| {
        let file = fs::File::open(release.join(name).with_added_extension("gz")).expect(name);
        let mut bytes = Vec::new();
        GzDecoder::new(file).read_to_end(&mut bytes).unwrap();
        bytes
    })
}

fn read(release: &Path, name: &str) -> String {
    String::from_utf8(bytes(release, name)).unwrap()
}

fn json(release: &Path, name: &str) -> Value {
    read(release, name).parse().unwrap()
}

fn list(release: &Path, name: &str) -> Vec<Value> {
    serde_json::from_str(&read(release, name)).unwrap()
}

/// A later release may add fields, but changes none.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        // The recorder writes 0.0 as 0.
        (Value::Number(now), _) if now.is_f64() => now.as_f64() == then.as_f64(),
        _ => now == then,
    }
}

#[track_caller]
fn assert_keeps(now: &Value, then: &Value) {
    assert!(keeps(now, then), "it was\n{then}\nand is\n{now}");
}

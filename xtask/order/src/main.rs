//! `xtask-order FILE.wasm`: names a module's functions so that wasm-opt, which sorts them by name, puts
//! each after one that is much like it. That takes about 3% off the module once it is compressed.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

/// Two functions are alike by the share of runs of this many bytes that they have in common.
const RUN: usize = 4;
/// How much a likeness to the function before the last counts, and so on back.
const MEMORY: f64 = 0.5;

fn main() -> Result<()> {
    let file = std::env::args().nth(1).context("usage: xtask-order FILE.wasm")?;
    let mut module = std::fs::read(&file)?;
    let (imported, bodies) = functions_of(&module)?;
    let mut functions = NameMap::new();
    // The glue's functions are numbered, and a list of numbers in order is the shortest.
    for (index, name) in (0..).zip(&imported) {
        functions.append(index, &format!("a{name:0>6}"));
    }
    for (index, place) in (imported.len() as u32..).zip(places(&bodies)) {
        functions.append(index, &format!("f{place:06}"));
    }
    let mut names = NameSection::new();
    names.functions(&functions);
    names.append_to(&mut module);
    Ok(std::fs::write(file, module)?)
}

/// The names of those that are imported, and the code of the rest.
fn functions_of(module: &[u8]) -> Result<(Vec<&str>, Vec<&[u8]>)> {
    let (mut imported, mut bodies) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    imported.extend(matches!(import.ty, TypeRef::Func(_)).then_some(import.name));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    Ok((imported, bodies))
}

/// Each function's place, where the next is always the one most like the last few.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(function));
    }
    let (mut places, mut likeness) = (vec![0; bodies.len()], vec![0.0_f64; bodies.len()]);
    let mut left: BTreeSet<usize> = (0..bodies.len()).collect();
    while let Some(&next) = left.iter().max_by(|&&a, &&b| likeness[a].total_cmp(&likeness[b])) {
        places[next] = bodies.len() - left.len();
        left.remove(&next);
        let mut common = vec![0; bodies.len()];
        runs[next].iter().flat_map(|run| &holders[run]).for_each(|&other| common[other] += 1);
        for &other in &left {
            let either = runs[next].len() + runs[other].len() - common[other];
            likeness[other] = MEMORY * likeness[other] + common[other] as f64 / (either + 1) as f64;
        }
    }
    places
}

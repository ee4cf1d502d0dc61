//! Cuts the page's program into a main module and parts, and packs each part as one file.
//! `crates/web/page/loader/parts.ts` unpacks them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::wasm::Stage;

pub struct Part {
    pub name: String,
    /// The modules that it shares with other parts.
    shared: Vec<String>,
}

pub struct Split {
    stage: Stage,
    pub parts: Vec<Part>,
}

impl Split {
    pub fn of(shell: &Shell, compiled: &Path, quick: bool) -> Result<Self> {
        let (stage, listing) = Stage::bind(shell, compiled, &["--split"], quick)?;
        let part = |line: &str| {
            let mut names = line.split_whitespace().map(String::from);
            Some(Part { name: names.next()?, shared: names.collect() })
        };
        let split = Self { stage, parts: listing.lines().filter_map(part).collect() };
        let own = split.parts.iter().map(|part| format!("split_{}", part.name));
        for module in own.chain(split.shared().into_iter().map(String::from)) {
            split.stage.optimise(shell, &split.stage.file(&format!("{module}.wasm")), &[])?;
        }
        Ok(split)
    }

    /// Writes the main module, and gives its glue, which expects a `loader`.
    pub fn write_main(&self, shell: &Shell, output: &Path) -> Result<String> {
        let import = |Part { name, .. }: &Part| {
            format!(" __wasm_split_load_{name}: (...rest) => loader.loadPart(\"{name}\", ...rest),")
        };
        let imports: String = self.parts.iter().map(import).collect();
        // The glue asks for all imports that are not its own in this way.
        Ok(format!("const require = () => ({{{imports}}});\n{}", self.stage.finish(shell, output)?))
    }

    /// Every set of parts has a module for the code that just they share. Packing those with each part
    /// that needs them keeps it to one request.
    pub fn pack(&self, shell: &Shell, part: &Part, styles: &str) -> Result<Vec<u8>> {
        let read =
            |module: &str| shell.read_binary_file(self.stage.file(&format!("{module}.wasm")));
        let mut file = read(&format!("split_{}", part.name))?;
        for (number, module) in self.shared().into_iter().enumerate() {
            if part.shared.iter().any(|needed| needed == module) {
                let number = u8::try_from(number).context("the parts share too many modules")?;
                file.extend(custom_section("shared", &[&[number], &read(module)?[..]].concat()));
            }
        }
        file.extend(custom_section("styles", styles.as_bytes()));
        Ok(file)
    }

    fn shared(&self) -> BTreeSet<&str> {
        self.parts.iter().flat_map(|part| &part.shared).map(String::as_str).collect()
    }
}

fn custom_section(name: &str, contents: &[u8]) -> Vec<u8> {
    let body = [&leb128(name.len()), name.as_bytes(), contents].concat();
    [&[0][..], &leb128(body.len()), &body].concat()
}

fn leb128(number: usize) -> Vec<u8> {
    match (number as u8 & 0x7f, number >> 7) {
        (low, 0) => vec![low],
        (low, high) => [vec![low | 0x80], leb128(high)].concat(),
    }
}

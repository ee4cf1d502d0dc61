//! Cuts the page's program into a main module and parts, and packs the parts as files.
//! `crates/web/page/loader/parts.ts` unpacks them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::wasm::Stage;

/// This many of the modules that parts share are files of their own: those whose copies would weigh most.
const OWN_FILES: usize = 4;

pub struct Part {
    pub name: String,
    /// The modules that it shares with other parts.
    shared: Vec<String>,
}

impl Part {
    fn needs(&self, module: &str) -> bool {
        self.shared.iter().any(|needed| needed == module)
    }
}

pub struct Split {
    stage: Stage,
    pub parts: Vec<Part>,
    /// The shared modules that are packed with no part.
    apart: Vec<String>,
}

impl Split {
    pub fn of(shell: &Shell, compiled: &Path, quick: bool) -> Result<Self> {
        let (stage, listing) = Stage::bind(shell, compiled, &["--split"], quick)?;
        let part = |line: &str| {
            let mut names = line.split_whitespace().map(String::from);
            Some(Part { name: names.next()?, shared: names.collect() })
        };
        let mut split =
            Self { stage, parts: listing.lines().filter_map(part).collect(), apart: Vec::new() };
        let own = split.parts.iter().map(|part| format!("split_{}", part.name));
        for module in own.chain(split.shared().into_iter().map(String::from)) {
            split.stage.optimise(shell, &split.stage.file(&format!("{module}.wasm")), &[])?;
        }
        split.apart = split.most_copied(shell)?;
        Ok(split)
    }

    fn most_copied(&self, shell: &Shell) -> Result<Vec<String>> {
        let mut weighed = Vec::new();
        for module in self.shared() {
            let copies = self.parts.iter().filter(|part| part.needs(module)).count() - 1;
            weighed.push((copies * self.read(shell, module)?.len(), module.to_owned()));
        }
        weighed.sort();
        Ok(weighed.into_iter().rev().take(OWN_FILES).map(|(_, module)| module).collect())
    }

    /// Each of those modules, with the name that its file has without `.wasm`.
    fn apart(&self) -> impl Iterator<Item = (String, &str)> {
        (1..).zip(&self.apart).map(|(number, module)| (format!("shared_{number}"), module.as_str()))
    }

    /// The names and contents of their files.
    pub fn shared_files(&self, shell: &Shell) -> Result<Vec<(String, Vec<u8>)>> {
        self.apart().map(|(name, module)| Ok((name, self.read(shell, module)?))).collect()
    }

    /// Writes the main module, and gives its glue, which expects a `loader`.
    pub fn write_main(&self, shell: &Shell, output: &Path) -> Result<String> {
        let import = |part @ Part { name, .. }: &Part| {
            let files: Vec<_> =
                self.apart().filter(|(_, it)| part.needs(it)).map(|(file, _)| file).collect();
            format!(
                " __wasm_split_load_{name}: (...rest) => loader.loadPart({name:?}, {files:?}, ...rest),"
            )
        };
        let imports: String = self.parts.iter().map(import).collect();
        // The glue asks for all imports that are not its own in this way.
        Ok(format!("const require = () => ({{{imports}}});\n{}", self.stage.finish(shell, output)?))
    }

    /// Every set of parts has a module for the code that just they share. Packing those with each part
    /// that needs them saves a request for each of well over a hundred.
    pub fn pack(&self, shell: &Shell, part: &Part, styles: &str) -> Result<Vec<u8>> {
        let read = |module: &str| self.read(shell, module);
        let mut file = read(&format!("split_{}", part.name))?;
        for (number, module) in self.shared().into_iter().enumerate() {
            if part.needs(module) && self.apart().all(|(_, apart)| apart != module) {
                let number = u8::try_from(number).context("the parts share too many modules")?;
                file.extend(custom_section("shared", &[&[number], &read(module)?[..]].concat()));
            }
        }
        file.extend(custom_section("styles", styles.as_bytes()));
        Ok(file)
    }

    fn read(&self, shell: &Shell, module: &str) -> Result<Vec<u8>> {
        Ok(shell.read_binary_file(self.stage.file(&format!("{module}.wasm")))?)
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

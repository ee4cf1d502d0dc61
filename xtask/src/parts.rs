//! Cuts the page's program into a main module and parts, and packs the parts as files.
//! `crates/web/page/loader/parts.ts` unpacks them.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::wasm::Stage;

/// A part with fewer bytes of its own is small. It carries copies of what the common file holds, which
/// is several times its size.
const SMALL_UNDER: usize = 16_000;
/// A module that large parts share is a file of its own from this many bytes, so that no other part waits for it.
const OWN_FILE_FROM: usize = 12_000;
/// It holds the other modules that large parts share.
const COMMON_FILE: &str = "shared_0";
const EMPTY_MODULE: &[u8] = b"\0asm\x01\0\0\0";

pub struct Part {
    pub name: String,
    /// The modules that it shares with other parts.
    shared: Vec<String>,
    /// Whether it takes the common file, as all but the small ones do.
    takes_common: bool,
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
    /// Those in the common file.
    common: Vec<String>,
}

impl Split {
    pub fn of(shell: &Shell, compiled: &Path, quick: bool) -> Result<Self> {
        let (stage, listing) = Stage::bind(shell, compiled, &["--split"], quick)?;
        let part = |line: &str| {
            let mut names = line.split_whitespace().map(String::from);
            Some(Part { name: names.next()?, shared: names.collect(), takes_common: false })
        };
        let parts = listing.lines().filter_map(part).collect();
        let mut split = Self { stage, parts, apart: Vec::new(), common: Vec::new() };
        let own = split.parts.iter().map(|part| format!("split_{}", part.name));
        for module in own.chain(split.shared().into_iter().map(String::from)) {
            split.stage.optimise(shell, &split.stage.file(&format!("{module}.wasm")), &[])?;
        }
        split.place_shared(shell)?;
        Ok(split)
    }

    /// No two large parts get a copy of the same module, since a single file and an offline copy hold them all.
    fn place_shared(&mut self, shell: &Shell) -> Result<()> {
        for place in 0..self.parts.len() {
            let own = self.read(shell, &format!("split_{}", self.parts[place].name))?;
            self.parts[place].takes_common = own.len() >= SMALL_UNDER;
        }
        let large = || self.parts.iter().filter(|part| part.takes_common);
        let is_shared = |module: &&str| large().filter(|part| part.needs(module)).count() > 1;
        for module in Vec::from_iter(self.shared().into_iter().filter(is_shared).map(String::from))
        {
            match self.read(shell, &module)?.len() >= OWN_FILE_FROM {
                true => self.apart.push(module),
                false => self.common.push(module),
            }
        }
        Ok(())
    }

    fn is_apart(&self, module: &str) -> bool {
        self.apart.iter().any(|apart| apart == module)
    }

    fn is_common(&self, module: &str) -> bool {
        self.common.iter().any(|common| common == module)
    }

    fn common_file(&self, shell: &Shell) -> Result<Vec<u8>> {
        Ok([EMPTY_MODULE, &self.sections(shell, |module| self.is_common(module))?].concat())
    }

    /// Each module that is a file of its own, with the name that this has without `.wasm`.
    fn apart(&self) -> impl Iterator<Item = (String, &str)> {
        (1..).zip(&self.apart).map(|(number, module)| (format!("shared_{number}"), module.as_str()))
    }

    /// The names and contents of their files.
    pub fn shared_files(&self, shell: &Shell) -> Result<Vec<(String, Vec<u8>)>> {
        let apart = self.apart().map(|(name, module)| Ok((name, self.read(shell, module)?)));
        apart.chain([self.common_file(shell).map(|file| (COMMON_FILE.into(), file))]).collect()
    }

    /// Writes the main module, and gives its glue, which expects a `loader`.
    pub fn write_main(&self, shell: &Shell, output: &Path) -> Result<String> {
        let import = |part @ Part { name, .. }: &Part| {
            let apart = self.apart().filter(|(_, it)| part.needs(it)).map(|(file, _)| file);
            let files: Vec<_> =
                apart.chain(part.takes_common.then(|| COMMON_FILE.into())).collect();
            format!(
                " __wasm_split_load_{name}: (...rest) => loader.loadPart({name:?}, {files:?}, ...rest),"
            )
        };
        let imports: String = self.parts.iter().map(import).collect();
        // The glue asks for all imports that are not its own in this way.
        Ok(format!("const require = () => ({{{imports}}});\n{}", self.stage.finish(shell, output)?))
    }

    /// Every set of parts has a module for the code that just they share. Packing those with a part, or
    /// in the common file, saves a request for each of well over a hundred.
    pub fn pack(&self, shell: &Shell, part: &Part, styles: &str) -> Result<Vec<u8>> {
        let is_elsewhere = |it: &str| self.is_apart(it) || part.takes_common && self.is_common(it);
        let shared = self.sections(shell, |module| part.needs(module) && !is_elsewhere(module))?;
        let own = self.read(shell, &format!("split_{}", part.name))?;
        Ok([own, shared, custom_section("styles", styles.as_bytes())].concat())
    }

    /// Each has its module's number, by which the loader knows a second copy.
    fn sections(&self, shell: &Shell, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<u8>> {
        let mut sections = Vec::new();
        for (number, module) in
            self.shared().into_iter().enumerate().filter(|(_, it)| is_wanted(it))
        {
            let number = u16::try_from(number).context("the parts share too many modules")?;
            sections.extend(custom_section(
                "shared",
                &[&number.to_le_bytes(), &self.read(shell, module)?[..]].concat(),
            ));
        }
        Ok(sections)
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

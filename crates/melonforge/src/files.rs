//! Reading what users saved, and writing without harming what was there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

/// A file's text, or standard input's for `-`. `None` if it has more than `limit` bytes, of which
/// no more are read.
pub fn read_text(path: &Path, limit: usize) -> io::Result<Option<String>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then(|| decode(&bytes)))
}

/// UTF-8, or the UTF-16 that Notepad and PowerShell's `>` can write.
fn decode(bytes: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(bytes).into_owned(),
    };
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

/// A file that is about to be written. Whatever has its name stays intact until [`Output::commit`].
pub struct Output {
    path: PathBuf,
    /// `None` for a pipe or a device, which is written to and never replaced.
    draft: Option<NamedTempFile>,
}

impl Output {
    /// Fails now, before any work is done, if `path` cannot be written.
    pub fn prepare(path: &Path) -> Result<Self> {
        if path.is_dir() {
            bail!("cannot write {}: it is a folder; give a file name", path.display());
        }
        if path.exists() && !path.is_file() {
            return Ok(Self { path: path.into(), draft: None });
        }
        // Through a symbolic link, not over it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let folder =
            target.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            bail!(
                "cannot write {}: there is no folder {}; create it first",
                path.display(),
                folder.display()
            );
        }
        // An ordinary new file, since the default is one that only its owner can read.
        let draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft));
        let draft = draft.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self { path: target, draft: Some(draft) })
    }

    pub fn commit(self, contents: &str) -> Result<()> {
        let written = match self.draft {
            Some(draft) => replace(draft, &self.path, contents),
            None => fs::write(&self.path, contents),
        };
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}

fn replace(mut draft: NamedTempFile, path: &Path, contents: &str) -> io::Result<()> {
    draft.write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

//! Reading what users saved, and writing without harming what was there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use encoding_rs::UTF_8;
use tempfile::NamedTempFile;

/// A file's text, or standard input's for `-`. `None` if it has more than `limit` bytes, of which
/// no more are read. A byte order mark selects the UTF-16 that Notepad and PowerShell's `>` can write.
pub fn read_text(path: &Path, limit: usize) -> io::Result<Option<String>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= limit).then(|| UTF_8.decode(&bytes).0.into_owned()))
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

    /// The empty draft, for a writer that takes only a name.
    pub fn draft_path(&self) -> Option<&Path> {
        self.draft.as_ref().map(NamedTempFile::path)
    }

    pub fn commit(self, contents: impl AsRef<[u8]>) -> Result<()> {
        commit_all(vec![(self, contents)])
    }

    fn write(&self, contents: &[u8]) -> io::Result<()> {
        match self.draft.as_ref().map(NamedTempFile::as_file) {
            Some(mut draft) => draft.write_all(contents).and_then(|()| draft.sync_all()),
            None => fs::write(&self.path, contents),
        }
    }
}

/// Writes every draft before any takes its name, so that a full disk replaces none of them.
pub fn commit_all(files: Vec<(Output, impl AsRef<[u8]>)>) -> Result<()> {
    let failure = |path: &Path| format!("cannot write {}", path.display());
    for (output, contents) in &files {
        output.write(contents.as_ref()).with_context(|| failure(&output.path))?;
    }
    for (Output { path, draft }, _) in files {
        draft.map(|draft| draft.persist(&path)).transpose().with_context(|| failure(&path))?;
    }
    Ok(())
}

/// Whether a reader such as `head` has had enough, which is no fault.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

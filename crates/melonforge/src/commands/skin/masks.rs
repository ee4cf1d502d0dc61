//! `--masks`: each picture's matte as a grey PNG file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::files::Output;
use crate::pictures::Source;

/// Where the masks are about to be written.
pub struct Masks {
    folder: PathBuf,
    files: Vec<PathBuf>,
}

impl Masks {
    /// Fails now, before any work is done, if a mask would replace a picture or another mask.
    pub fn prepare(folder: &Path, pictures: &Path, sources: &[Source]) -> Result<Self> {
        let shown = folder.display();
        ensure!(
            folder.is_dir() || !folder.exists(),
            "cannot write the masks to {shown}: it is a file; give --masks a folder"
        );
        let name = |source: &Source| format!("{}.png", source.stem());
        let files: Vec<_> = sources.iter().map(|source| folder.join(name(source))).collect();
        let real = |path: &Path| fs::canonicalize(path).ok();
        let is_a_picture = |file: &PathBuf| sources.iter().any(|it| real(&it.path) == real(file));
        ensure!(
            real(folder) != real(pictures) && !files.iter().any(is_a_picture),
            "cannot write the masks among the pictures; give --masks another folder"
        );
        for (index, source) in sources.iter().enumerate() {
            // Many file systems take no notice of letter case.
            let is_twin =
                |other: &&Source| name(other).to_lowercase() == name(source).to_lowercase();
            if let Some(twin) = sources[..index].iter().find(is_twin) {
                bail!(
                    "{} and {} would both have the mask {}; rename one of them",
                    twin.name,
                    source.name,
                    name(source)
                );
            }
        }
        Ok(Self { folder: folder.into(), files })
    }

    /// One for each picture, in their order. The folder is made only now that there is something to put in it.
    pub fn outputs(self) -> Result<Vec<Output>> {
        fs::create_dir_all(&self.folder)
            .with_context(|| format!("cannot create {}", self.folder.display()))?;
        self.files.iter().map(|file| Output::prepare(file)).collect()
    }
}

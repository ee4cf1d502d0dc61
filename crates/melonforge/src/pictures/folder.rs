//! Finds the pictures in a folder, and refuses quickly those that cannot be used.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use melonforge_game::Tier;
use melonforge_skin::{Kind, MAX_PICTURE_BYTES, natural_order};

/// A picture file.
pub struct Source {
    pub path: PathBuf,
    pub name: String,
    pub kind: Kind,
}

impl Source {
    /// The start of any error about it.
    pub fn failure(&self) -> String {
        failure(&self.path)
    }
}

fn failure(path: &Path) -> String {
    format!("cannot use {}", path.display())
}

/// One to eleven pictures in natural order. The file at `except` is an output, and is passed over.
pub fn find(folder: &Path, except: Option<&Path>) -> Result<Vec<Source>> {
    let shown = folder.display();
    ensure!(folder.is_dir(), "{shown} is not a folder; give the folder that holds the pictures");
    let except = except.and_then(|path| fs::canonicalize(path).ok());
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {shown}"))? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        let name = name.to_string_lossy().into_owned();
        let is_output = except.is_some() && fs::canonicalize(&path).ok() == except;
        if !name.starts_with('.') && !path.is_dir() && !is_output {
            files.push((name, path));
        }
    }
    files.sort_by(|a, b| natural_order(&a.0, &b.0));

    let mut sources = Vec::new();
    for (name, path) in files {
        if let Some(kind) = kind_of(&path, &name).with_context(|| failure(&path))? {
            sources.push(Source { path, name, kind });
        }
    }
    check_count(folder, &sources)?;
    Ok(sources)
}

fn check_count(folder: &Path, sources: &[Source]) -> Result<()> {
    let (folder, count) = (folder.display(), sources.len());
    ensure!(
        count > 0,
        "{folder} has no pictures; put 1 to 11 PNG, JPEG, WebP, GIF, BMP or SVG files in it"
    );
    if count > Tier::COUNT {
        let list: String = sources.iter().map(|source| format!("\n  {}", source.name)).collect();
        bail!(
            "{folder} has {count} pictures and a skin takes 11; move {} out:{list}",
            count - Tier::COUNT
        );
    }
    Ok(())
}

/// `None` for a file that is no picture and does not claim to be one.
fn kind_of(path: &Path, name: &str) -> Result<Option<Kind>> {
    let mut head = Vec::new();
    // Opening a pipe would wait for ever.
    let opened = fs::metadata(path).and_then(|about| {
        if about.is_file() {
            File::open(path)?.take(Kind::HEAD_BYTES as u64).read_to_end(&mut head)?;
        }
        Ok(about.len())
    });
    let kind = Kind::of(&head);
    if kind.is_none() && !Kind::is_promised_by(name) {
        return Ok(None);
    }
    let size = opened?;
    ensure!(size <= MAX_PICTURE_BYTES, "it is over the limit of 100 MB; save a smaller copy");
    let unreadable = match kind {
        None if size == 0 => bail!("the file is empty; copy the picture again"),
        None => bail!("it is damaged or is not a picture; save it again as PNG or JPEG"),
        Some(Kind::Heic) => "HEIC",
        Some(Kind::Avif) => "AVIF",
        Some(Kind::Tiff) => "TIFF",
        readable => return Ok(readable),
    };
    bail!("{unreadable} cannot be read here; convert it to PNG or JPEG")
}

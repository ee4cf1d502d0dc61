//! Finds the pictures in a folder, and refuses quickly those that cannot be used.

use std::collections::VecDeque;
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

    /// Its name without the extension.
    pub fn stem(&self) -> &str {
        self.name.rsplit_once('.').map_or(&self.name, |(stem, _)| stem)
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
    if let Some(inner) = sources.is_empty().then(|| sub_folder_with_pictures(folder)).flatten() {
        bail!(
            "{} has pictures only in sub-folders, which are not searched; give one of those, such as {}",
            folder.display(),
            inner.display()
        );
    }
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

/// The nearest, going by file names. Only so many are tried, since this may be a whole disk.
fn sub_folder_with_pictures(folder: &Path) -> Option<PathBuf> {
    const MOST_FOLDERS: usize = 200;
    let mut waiting = VecDeque::from([folder.to_owned()]);
    for _ in 0..MOST_FOLDERS {
        let inner = waiting.pop_front()?;
        let mut entries: Vec<_> = fs::read_dir(&inner).into_iter().flatten().flatten().collect();
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            match entry.file_name().to_string_lossy() {
                name if name.starts_with('.') => {}
                _ if entry.path().is_dir() => waiting.push_back(entry.path()),
                name if inner != folder && Kind::is_promised_by(&name) => return Some(inner),
                _ => {}
            }
        }
    }
    None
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

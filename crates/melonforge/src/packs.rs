//! Skin packs on disk: a folder with `skin.json` and its sprites, or one `.json` file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use melonforge_game::Tier;
use melonforge_skin::{Image, MAX_PACK_BYTES, Pack, PackError};

use crate::files::{self, Output};

const INDEX: &str = "skin.json";

fn index_of(path: &Path) -> PathBuf {
    if path.is_dir() { path.join(INDEX) } else { path.into() }
}

/// The checked pack at `path`, without looking at its pictures.
pub fn read(path: &Path) -> Result<Pack> {
    let index = index_of(path);
    let parse = || -> Result<Pack> {
        ensure!(index.exists(), "there is no such file; make a pack with `melonforge skin build`");
        Ok(files::read_text(&index, MAX_PACK_BYTES)?.ok_or(PackError::TooLarge)?.parse()?)
    };
    parse().with_context(|| format!("cannot use the skin {}", index.display()))
}

/// Reads a pack with its sprites inline. A missing one is only a warning, since play goes on without it.
pub fn read_with_pictures(path: &Path) -> Result<Pack> {
    let (mut pack, index) = (read(path)?, index_of(path));
    let mut total = 0;
    for art in &mut pack.tiers {
        let Some(file) = art.image.file_name().map(|name| index.with_file_name(name)) else {
            continue;
        };
        let found = fs::symlink_metadata(&file).ok().filter(fs::Metadata::is_file);
        total += found.as_ref().map_or(0, fs::Metadata::len);
        check_size(&index, total)?;
        // A link is not followed: a stranger's pack could point it at anyone's pictures.
        match found.and_then(|_| Image::inline(&fs::read(&file).ok()?)) {
            Some(image) => art.image = image,
            None => eprintln!(
                "warning: {} is missing or is not a PNG, JPEG, WebP or GIF file, so its fruit is a placeholder",
                file.display()
            ),
        }
    }
    // Base64 adds a third, and a page would pass over a pack that had grown past the limit.
    check_size(&index, pack.to_string().len() as u64)?;
    Ok(pack)
}

fn check_size(index: &Path, bytes: u64) -> Result<()> {
    ensure!(
        bytes <= MAX_PACK_BYTES as u64,
        "cannot use the skin {}: as one file, with its pictures in base64, it is over the limit of 20 MB; use smaller pictures",
        index.display()
    );
    Ok(())
}

/// Where a pack is about to be written.
pub enum Destination {
    File(Output),
    Folder(PathBuf),
}

impl Destination {
    /// Fails now, before any work is done, if a pack cannot go to `path`.
    pub fn prepare(path: &Path) -> Result<Self> {
        if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")) {
            return Output::prepare(path).map(Self::File);
        }
        ensure!(
            path.is_dir() || !path.exists(),
            "cannot write the pack to {}: it is a file; give a folder, or a name that ends in .json",
            path.display()
        );
        let taken = Tier::all().map(|tier| path.join(sprite_name(tier))).find(|file| file.exists());
        if let Some(file) = taken.filter(|_| !path.join(INDEX).exists()) {
            bail!(
                "cannot write the pack: it would replace {}, which is not part of one; choose another folder",
                file.display()
            );
        }
        Ok(Self::Folder(path.into()))
    }

    /// Writes `pack`, whose sprites are inline, and `files` with it: all of them or none.
    pub fn commit(self, mut pack: Pack, mut files: Vec<(Output, Vec<u8>)>) -> Result<()> {
        let folder = match self {
            Self::File(output) => {
                files.push((output, pack.to_string().into()));
                return files::commit_all(files);
            }
            Self::Folder(folder) => folder,
        };
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        for (tier, art) in Tier::all().zip(&mut pack.tiers) {
            let name = sprite_name(tier);
            files.push((
                Output::prepare(&folder.join(&name))?,
                art.image.bytes().unwrap_or_default(),
            ));
            art.image = Image::parse(name).context("a sprite's name is not plain")?;
        }
        let leftovers = leftovers(&folder, pack.tiers.len());
        files.push((Output::prepare(&folder.join(INDEX))?, pack.to_string().into()));
        files::commit_all(files)?;
        leftovers.into_iter().for_each(|file| _ = fs::remove_file(file));
        Ok(())
    }
}

fn sprite_name(tier: Tier) -> String {
    format!("{:02}.webp", tier.number() + 1)
}

/// The sprites that an earlier build wrote to `folder` for tiers past the first `kept`.
fn leftovers(folder: &Path, kept: usize) -> Vec<PathBuf> {
    let earlier = Tier::all().zip(read(folder).unwrap_or_default().tiers).skip(kept);
    let ours = earlier.filter(|(tier, art)| art.image.as_str() == sprite_name(*tier));
    ours.map(|(tier, _)| folder.join(sprite_name(tier))).collect()
}

//! Writes a static site into a folder that may hold an earlier one, and the host's own files.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use melonforge_server::Asset;

use crate::files::{self, Output};
use crate::page::site;

pub fn write(folder: &Path, assets: &[Asset]) -> Result<()> {
    ensure!(
        folder.is_dir() || !folder.exists(),
        "cannot export to {}: it is a file; give a folder, or a name that ends in .html",
        folder.display()
    );
    let index = fs::read(folder.join(site::INDEX)).unwrap_or_default();
    let is_ours = site::is_index(&String::from_utf8_lossy(&index));
    let would_be_lost = |asset: &&Asset| {
        fs::read(folder.join(&asset.name)).is_ok_and(|held| !is_ours && held != asset.bytes)
    };
    if let Some(asset) = assets.iter().find(would_be_lost) {
        bail!(
            "cannot export: it would replace {}, which is not from an earlier export; choose another folder",
            folder.join(&asset.name).display()
        );
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    // Without it, GitHub Pages would run the files through Jekyll.
    let marker = (".nojekyll", &[][..]);
    let contents = assets.iter().map(|asset| (asset.name.as_str(), &asset.bytes[..]));
    let prepare = |(name, bytes)| Ok((Output::prepare(&folder.join(name))?, bytes));
    files::commit_all([marker].into_iter().chain(contents).map(prepare).collect::<Result<_>>()?)?;
    if is_ours {
        remove_leftovers(folder, assets);
    }
    Ok(())
}

/// The site works with them there, so one that cannot be removed is no error.
fn remove_leftovers(folder: &Path, assets: &[Asset]) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if site::is_fingerprinted(&name) && assets.iter().all(|asset| asset.name != name) {
            _ = fs::remove_file(entry.path());
        }
    }
}

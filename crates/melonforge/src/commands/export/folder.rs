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
    let index = fs::read_to_string(folder.join(site::INDEX)).unwrap_or_default();
    let is_ours = site::is_index(&index);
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
        remove_leftovers(folder, assets, &index);
    }
    Ok(())
}

/// A host's cache may go on serving an earlier page, so the last program before this one stays. A
/// skin's pictures do not, since their owner may want them gone.
///
/// The site works with leftovers there, so one that cannot be removed is no error.
fn remove_leftovers(folder: &Path, assets: &[Asset], earlier_index: &str) {
    let names = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = names.map(|entry| entry.file_name().to_string_lossy().into_owned());
    let is_leftover =
        |name: &String| site::is_fingerprinted(name) && assets.iter().all(|it| it.name != *name);
    let (sprites, programs): (Vec<_>, Vec<_>) =
        names.filter(is_leftover).partition(|name| site::is_sprite(name));
    let (last, older): (Vec<_>, Vec<_>) =
        programs.into_iter().partition(|name| earlier_index.contains(name));
    // If the page that is replaced had this very program, the last one is among the others.
    let older = older.into_iter().filter(|_| !last.is_empty());
    for name in sprites.into_iter().chain(older) {
        _ = fs::remove_file(folder.join(name));
    }
}

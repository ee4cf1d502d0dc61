//! `melonforge export`.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files::Output;
use crate::{packs, page};

#[derive(clap::Args)]
pub struct Options {
    /// The file to write, such as melonforge.html
    #[arg(value_name = "OUT.html")]
    out: PathBuf,
    /// Open with this skin: a folder or a .json file from `melonforge skin build`
    #[arg(long, value_name = "PACK")]
    skin: Option<PathBuf>,
}

pub fn run(Options { out, skin }: &Options) -> Result<()> {
    let is_html = out
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    ensure!(
        is_html,
        "cannot export to {}: the name must end in .html, as in melonforge.html",
        out.display()
    );
    let skin = skin.as_deref().map(packs::read_with_pictures).transpose()?;
    let html = page::single_file(skin.as_slice());
    Output::prepare(out)?.commit(&html)?;
    Ok(writeln!(stdout(), "Wrote {} ({} KB)", out.display(), html.len().div_ceil(1024))?)
}

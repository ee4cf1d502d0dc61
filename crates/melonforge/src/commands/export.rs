//! `melonforge export`.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::files::Output;
use crate::page;

#[derive(clap::Args)]
pub struct Options {
    /// The file to write, such as melonforge.html
    #[arg(value_name = "OUT.html")]
    out: PathBuf,
}

pub fn run(Options { out }: &Options) -> Result<()> {
    let is_html = out
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("html") || end.eq_ignore_ascii_case("htm"));
    ensure!(
        is_html,
        "cannot export to {}: the name must end in .html, as in melonforge.html",
        out.display()
    );
    let html = page::single_file();
    Output::prepare(out)?.commit(&html)?;
    Ok(writeln!(stdout(), "Wrote {} ({} KB)", out.display(), html.len().div_ceil(1024))?)
}

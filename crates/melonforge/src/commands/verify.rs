//! `melonforge verify`.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use melonforge_game::{MAX_REPLAY_BYTES, Recording, ReplayError, Report};

use super::playing::{describe_game, describe_match};
use crate::files;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge verify game.txt
  melonforge verify --json - < game.txt")]
pub struct Options {
    /// A text file that holds the replay of a game or a match, or - for standard input
    file: PathBuf,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Options { file, json }: &Options) -> Result<()> {
    let report = verify(file).with_context(|| format!("cannot verify {}", file.display()))?;
    let line = match &report {
        _ if *json => serde_json::to_string(&report)?,
        Report::Game(summary) => describe_game(summary),
        Report::Match(summary) => describe_match(summary),
    };
    Ok(writeln!(stdout(), "{line}")?)
}

fn verify(file: &Path) -> Result<Report> {
    ensure!(!file.is_dir(), "it is a folder; give the file that holds the replay");
    ensure!(file.exists() || file == "-", "there is no such file; save the replay's text in one");
    let text = files::read_text(file, MAX_REPLAY_BYTES)?.ok_or(ReplayError::TooLarge)?;
    Ok(text.parse::<Recording>()?.verify()?)
}

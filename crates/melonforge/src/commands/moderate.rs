//! `melonforge runs`, `hide` and `unhide`.

use std::io::{Write, stdout};

use anyhow::{Context, Result};
use chrono::DateTime;
use melonforge_server::{HideTarget, RunFilter, RunRecord};

use crate::database::Database;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge runs --name Ann --limit 5
  melonforge runs --hidden --json")]
pub struct Listing {
    /// Only the runs of players with this nickname, whatever its case, accents, spaces and invisible characters
    #[arg(long)]
    name: Option<String>,
    /// Only runs that are hidden, or whose player is
    #[arg(long)]
    hidden: bool,
    /// The most to list
    #[arg(long, value_name = "N", default_value_t = 20)]
    limit: u32,
    /// Print each run as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    database: Database,
}

#[derive(clap::Args)]
pub struct Target {
    /// One run, or the player who made it with all their runs, past and future
    what: What,
    /// The run's id, from `melonforge runs` or a leaderboard's runId
    #[arg(value_name = "RUN")]
    run: i64,
    #[command(flatten)]
    database: Database,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    Run,
    Player,
}

#[tokio::main(flavor = "current_thread")]
pub async fn list(Listing { name, hidden, limit, json, database }: &Listing) -> Result<()> {
    let store = database.open().await?;
    let runs = store.runs(&RunFilter { name: name.clone(), hidden: *hidden, limit: *limit }).await;
    store.close().await;
    let runs = runs.context("cannot list the runs")?;
    if runs.is_empty() {
        eprintln!("There are no such runs.");
    }
    for run in &runs {
        let line = if *json { serde_json::to_string(run)? } else { describe(run) };
        writeln!(stdout(), "{line}")?;
    }
    Ok(())
}

#[tokio::main(flavor = "current_thread")]
pub async fn set_hidden(Target { what, run, database }: &Target, hidden: bool) -> Result<()> {
    let (culprit, noun) = match what {
        What::Run => (HideTarget::Run, "Run"),
        What::Player => (HideTarget::Player, "The player of run"),
    };
    let store = database.open().await?;
    let name = store.set_hidden(culprit, *run, hidden).await;
    store.close().await;
    let name = name
        .context("the database refused, and nothing has changed")?
        .with_context(|| format!("there is no run {run}; `melonforge runs` lists the latest"))?;
    let state = if hidden { "hidden" } else { "no longer hidden" };
    Ok(writeln!(stdout(), "{noun} {run} ({name}) is {state}")?)
}

/// The name comes last, so that none can pass for the rest of the line.
fn describe(run: &RunRecord) -> String {
    let RunRecord { run_id, name, player, leaderboard, score, .. } = run;
    let state = match (run.player_hidden, run.hidden) {
        (true, _) => " (player hidden)",
        (false, true) => " (hidden)",
        (false, false) => "",
    };
    let time = DateTime::from_timestamp(run.at / 1000, 0).unwrap_or_default();
    format!("{time}  run {run_id}{state}: {score} on {leaderboard} by player {player}, {name}")
}

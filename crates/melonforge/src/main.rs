//! The `melonforge` command.

mod commands;
mod database;
mod files;
mod packs;
mod page;
mod pictures;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use commands::{autoplay, backup, export, moderate, serve, skin, verify};

/// A fruit merge game for any browser. With no command, serves it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game, its leaderboards and its forge
    Serve(serve::Options),
    /// Write the game as one HTML file that needs no server or network
    Export(export::Options),
    /// Make skins from pictures
    #[command(subcommand)]
    Skin(skin::Command),
    /// Play whole games with no one at the controls
    Autoplay(autoplay::Options),
    /// Play a replay again and print its score
    Verify(verify::Options),
    /// Copy a SQLite database, also while a server is using it
    Backup(backup::Options),
    /// List the latest runs in the database
    Runs(moderate::Listing),
    /// Take a run or a player off the leaderboards
    Hide(moderate::Target),
    /// Undo `hide`
    Unhide(moderate::Target),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Skin(command) => skin::run(&command),
        Command::Autoplay(options) => autoplay::run(&options),
        Command::Verify(options) => verify::run(&options),
        Command::Backup(options) => backup::run(&options),
        Command::Runs(listing) => moderate::list(&listing),
        Command::Hide(target) => moderate::set_hidden(&target, true),
        Command::Unhide(target) => moderate::set_hidden(&target, false),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has had enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

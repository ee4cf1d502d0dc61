//! The `melonforge` command.

mod commands;
mod database;
mod environment;
mod files;
mod pack_process;
mod packs;
mod page;
mod pictures;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use commands::{
    autoplay, backup, completions, export, groups, matches, moderate, serve, skin, verify,
};

/// A fruit merge game for any browser. With no command, serves it.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Examples:
  melonforge --open                           Play on this computer
  melonforge --listen 0.0.0.0:8080            Let phones on your network play too
  melonforge skin build photos --out pets     Make a skin of your pictures
  melonforge export pets.html --skin pets     Write the game as one file, with that skin
  melonforge help export                      Show a command's options and examples")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the game, with its leaderboards, groups, online matches and forge
    #[command(after_help = "Examples:
  melonforge serve --listen 0.0.0.0:8080 --skin pets
  melonforge serve --database postgres://melon:PASSWORD@db/melon --trusted-proxy 127.0.0.1")]
    Serve(serve::Options),
    /// Write the game as one HTML file, or as a static site
    Export(export::Options),
    /// Make skins from pictures
    #[command(subcommand)]
    Skin(skin::Command),
    /// Play whole games with no one at the controls
    Autoplay(autoplay::Options),
    /// Play matches between two computer players
    Match(matches::Options),
    /// Play a replay again and print its result
    Verify(verify::Options),
    /// Copy a SQLite database, also while a server is using it
    Backup(backup::Options),
    /// List the latest runs in the database
    Runs(moderate::Listing),
    /// Take a run or a player off the leaderboards
    #[command(after_help = "Examples:
  melonforge hide run 42
  melonforge hide player 42")]
    Hide(moderate::Target),
    /// Undo `hide`
    #[command(after_help = "Examples:
  melonforge unhide run 42
  melonforge unhide player 42")]
    Unhide(moderate::Target),
    /// List groups, look at their pictures, or delete one
    Groups(groups::Options),
    /// Print a script that completes these commands in a shell
    Completions(completions::Options),
}

fn main() -> ExitCode {
    if std::env::args_os().skip(1).eq([pack_process::ARGUMENT]) {
        return pack_process::run();
    }
    let matches = environment::ignoring_empty_variables(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let outcome = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(options) => serve::run(&options),
        Command::Export(options) => export::run(&options),
        Command::Skin(command) => skin::run(&command),
        Command::Autoplay(options) => autoplay::run(&options),
        Command::Match(options) => matches::run(&options),
        Command::Verify(options) => verify::run(&options),
        Command::Backup(options) => backup::run(&options),
        Command::Runs(listing) => moderate::list(&listing),
        Command::Hide(target) => moderate::set_hidden(&target, true),
        Command::Unhide(target) => moderate::set_hidden(&target, false),
        Command::Groups(options) => groups::run(&options),
        Command::Completions(options) => completions::run(&options, Cli::command()),
    };
    match outcome {
        Err(error) if !files::is_closed_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

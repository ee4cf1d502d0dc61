//! Development chores, run as `cargo xtask`.

mod bench;
mod browser;
mod checks;
mod digest;
mod format;
mod fuzz;
mod licences;
mod package;
mod parts;
mod paths;
mod releases;
mod setup;
mod soak;
mod toolchain;
mod wasm;
mod web;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// Development chores.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Rebuild the web bundle that the binary embeds
    Web {
        /// Build nothing; fail if the bundle is older than its sources
        #[arg(long)]
        check: bool,
        /// Build unoptimised. The result fails --check, so it cannot be released
        #[arg(long, conflicts_with = "check")]
        quick: bool,
    },
    /// Format all code. `cargo fmt` alone misses the page's features, whose modules a macro declares
    Format,
    /// Check the licences of the crates that ship, and write their notices
    Licences,
    /// Install what is missing, then run every check and test
    Test,
    /// Run the long checks: many more seeded games, the golden replays on Arm, a live upgrade from 1.0.0, and packaging
    Soak,
    /// Fuzz the parsers and online matches with libFuzzer, which needs a C++ compiler
    Fuzz {
        /// The targets to fuzz, one after another [default: all]
        #[arg(value_parser = fuzz::TARGETS)]
        targets: Vec<String>,
        /// How long to spend on each
        #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
        minutes: u32,
    },
    /// Time the solver beside Box2D, Rapier and Matter, and time the verifying of replays
    Bench {
        /// The parts to run [default: engines verify]. `limit` takes about 4 minutes, and `costliest` 15
        #[arg(value_parser = ["engines", "verify", "limit", "costliest"])]
        parts: Vec<String>,
    },
    /// Measure the page in Chromium: bytes to the first drop, script time per frame, the studio and a full warehouse
    Measure,
    /// Simulate players of the forge, and print how soon they get where
    Balance,
    /// Play the computer's policies alone and against each other, and print their strength and the balance of `attack`
    Versus {
        /// The parts to run [default: all]
        #[arg(value_parser = ["strength", "opponents", "attack"])]
        parts: Vec<String>,
    },
    /// Review simulated players' games, and print how many points its choices gain
    Review {
        /// The players whose games are reviewed [default: all]
        #[arg(value_parser = ["sprout", "greedy", "chestnut"])]
        players: Vec<String>,
    },
    /// Draw the pictures of the README and the manual, and contact sheets of the fruit and the screens
    Pictures {
        /// The sets to draw [default: all]
        #[arg(value_parser = ["manual", "fruit", "screens", "forge"])]
        sets: Vec<String>,
    },
    /// Record what this version stores, for every later one to be tested against
    Fixtures,
    /// Fit the tumble fruit's collision shapes to their drawings. This changes the results of games
    Outlines,
    /// Measure framing and cutting out against true masks, and draw contact sheets in target/cutouts
    Cutouts {
        /// Folders with NAME.jpg or NAME.png, NAME.mask.png and loops.json
        #[arg(value_name = "DIR", required = true, value_parser = |path: &str| std::path::absolute(path))]
        folders: Vec<PathBuf>,
    },
}

fn main() -> ExitCode {
    run(Chore::parse()).map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(chore: Chore) -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("..")));
    match chore {
        Chore::Web { check: true, .. } => web::check(&shell),
        Chore::Web { quick, .. } => web::build(&shell, quick),
        Chore::Format => format::run(&shell),
        Chore::Licences => licences::run(&shell, false),
        Chore::Test => checks::run(&shell),
        Chore::Soak => soak::run(&shell),
        Chore::Fuzz { targets, minutes } => fuzz::run(&shell, &targets, minutes),
        Chore::Bench { parts } => bench::run(&shell, &parts),
        Chore::Measure => browser::run_tool(&shell, "measure", &[]),
        Chore::Balance => {
            Ok(cmd!(shell, "cargo run --locked --package melonforge-forge --example balance")
                .run()?)
        }
        Chore::Versus { parts } => {
            let example = "--package melonforge-game --example versus".split(' ');
            Ok(cmd!(shell, "cargo run --locked --release {example...} -- {parts...}").run()?)
        }
        Chore::Review { players } => {
            let example = "--package melonforge-game --example review".split(' ');
            Ok(cmd!(shell, "cargo run --locked --release {example...} -- {players...}").run()?)
        }
        Chore::Pictures { sets } => browser::run_tool(&shell, "pictures", &sets),
        Chore::Fixtures => releases::record_fixtures(&shell),
        Chore::Outlines => Ok(cmd!(shell, "cargo run --locked --package xtask-outlines").run()?),
        Chore::Cutouts { folders } => {
            Ok(cmd!(shell, "cargo run --locked --package xtask-cutouts -- {folders...}").run()?)
        }
    }
}

//! `melonforge autoplay`.

use std::io::{Write, stdout};
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use melonforge_game::{Autoplayer, Game, Mode, Origin, Policy, Shapes, Summary};
use serde::Serialize;

use crate::files::Output;
use crate::packs;

#[derive(clap::Args)]
pub struct Options {
    /// The mode to play
    #[arg(long, value_parser = PossibleValuesParser::new(Mode::ALL.map(Mode::name)).try_map(|name| name.parse::<Mode>()))]
    mode: Mode,
    /// The first game's seed; each further game takes the next number [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How to choose where to drop
    #[arg(long, value_enum, default_value_t = PolicyName::Greedy)]
    policy: PolicyName,
    /// Collide by this skin's shapes, which the replay then carries
    #[arg(long, value_name = "PACK")]
    skin: Option<PathBuf>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value = "1")]
    games: NonZeroU32,
    /// Write the replay of the best game here
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print each game as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PolicyName {
    /// Anywhere
    Random,
    /// On a like fruit where there is one
    Greedy,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let out = options.out.as_deref().map(Output::prepare).transpose()?;
    let shapes = match &options.skin {
        Some(path) => packs::read(path)?.shapes(options.mode)?,
        None => Shapes::built_in(options.mode),
    };
    // Short enough to type again, and to survive a JSON reader that has only doubles.
    let first_seed = options.seed.map_or_else(|| getrandom::u32().map(u64::from), Ok)?;
    let mut best: Option<Game> = None;
    for index in 0..options.games.get() {
        let seed = first_seed.wrapping_add(index.into());
        let game = play(options, seed, shapes.clone());
        print(&Report { summary: game.summary(), seed }, options.json)?;
        if best.as_ref().is_none_or(|best| game.score() > best.score()) {
            best = Some(game);
        }
    }
    match out.zip(best.and_then(|game| game.replay())) {
        Some((out, replay)) => out.commit(format!("{replay}\n")),
        None => Ok(()),
    }
}

fn play(options: &Options, seed: u64, shapes: Shapes) -> Game {
    let policy = match options.policy {
        PolicyName::Random => Policy::Random,
        PolicyName::Greedy => Policy::Greedy,
    };
    let mut game = Game::with_shapes(options.mode.rules(), Origin::Free { seed }, shapes);
    Autoplayer::new(policy, seed).finish(&mut game);
    game
}

fn print(report: &Report, json: bool) -> Result<()> {
    let line = if json {
        serde_json::to_string(report)?
    } else {
        format!("{}, seed {}", super::describe(&report.summary), report.seed)
    };
    Ok(writeln!(stdout(), "{line}")?)
}

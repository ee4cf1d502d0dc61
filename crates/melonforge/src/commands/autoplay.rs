//! `melonforge autoplay`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use melonforge_api::is_secret;
use melonforge_game::{Autoplayer, Format, Game, Mode, Origin, PlayerId, Policy, Shapes, Summary};
use serde::Serialize;

use super::playing::{self, describe_game};
use crate::files::Output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge autoplay --mode tumble --seed 3 --out game.txt
  melonforge autoplay --mode classic --policy random --games 10 --json
  melonforge autoplay --mode classic --policy search --format sprint")]
pub struct Options {
    /// The mode to play
    #[arg(long, value_parser = playing::modes())]
    mode: Mode,
    /// Whether to play until the box overflows, or for two minutes
    #[arg(long, value_parser = playing::formats(&Format::SOLO), default_value = "endless")]
    format: Format,
    /// The first game's seed; each further game takes the next number [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play as the player with this secret or recovery code, so that the games can be ranked
    #[arg(long, value_name = "S", conflicts_with = "seed", allow_hyphen_values = true)]
    secret: Option<String>,
    /// How to choose where to drop
    #[arg(long, value_parser = playing::policies(), default_value = "greedy")]
    policy: Policy,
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

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    #[serde(flatten)]
    number: Number,
}

/// What tells one game from another.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
enum Number {
    Seed(u64),
    Nonce(u64),
}

pub fn run(options: &Options) -> Result<()> {
    let out = options.out.as_deref().map(Output::prepare).transpose()?;
    let shapes = playing::shapes(options.skin.as_deref(), options.mode)?;
    let player = options.secret.as_deref().map(player).transpose()?;
    // Both survive a JSON reader that has only doubles, and a seed is short enough to type again.
    let random = getrandom::u64()? >> if player.is_some() { 12 } else { 32 };
    let first = options.seed.unwrap_or(random);
    let mut best: Option<Game> = None;
    for index in 0..options.games.get() {
        let (origin, number) = match (player, first.wrapping_add(index.into())) {
            (Some(player), nonce) => (Origin::Owned { player, nonce }, Number::Nonce(nonce)),
            (None, seed) => (Origin::Free { seed }, Number::Seed(seed)),
        };
        let game = play(options, origin, shapes.clone());
        let line = line_of(&Report { summary: game.summary(), number }, options.json)?;
        playing::print_line(&line, out.is_some())?;
        if best.as_ref().is_none_or(|best| game.score() > best.score()) {
            best = Some(game);
        }
    }
    match out.zip(best.and_then(|game| game.replay())) {
        Some((out, replay)) => out.commit(format!("{replay}\n")),
        None => Ok(()),
    }
}

fn player(secret: &str) -> Result<PlayerId> {
    let secret = secret.trim();
    ensure!(is_secret(secret), "--secret needs 32 to 256 letters, digits or signs from -_.~");
    Ok(PlayerId::from_secret(secret))
}

fn play(options: &Options, origin: Origin, shapes: Shapes) -> Game {
    let mut game =
        Game::with_shapes(options.mode.rules().in_format(options.format), origin, shapes);
    Autoplayer::new(options.policy, origin.seed()).finish(&mut game);
    game
}

fn line_of(report: &Report, json: bool) -> Result<String> {
    Ok(match report.number {
        _ if json => serde_json::to_string(report)?,
        Number::Seed(seed) => format!("{}, seed {seed}", describe_game(&report.summary)),
        Number::Nonce(nonce) => format!("{}, nonce {nonce}", describe_game(&report.summary)),
    })
}

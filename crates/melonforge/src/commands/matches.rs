//! `melonforge match`.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Result;
use melonforge_game::{Contestant, Format, Match, MatchSummary, Mode, Policy, Recording};
use serde::Serialize;

use super::playing::{self, describe_match};
use crate::files::Output;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  melonforge match --format attack --mode classic --left search --right greedy --out match.txt
  melonforge match --format sprint --mode tumble --left chestnut --right sprout --games 20")]
pub struct Options {
    /// What decides a match
    #[arg(long, value_parser = playing::formats(&Format::VERSUS))]
    format: Format,
    /// The mode to play
    #[arg(long, value_parser = playing::modes())]
    mode: Mode,
    /// The first match's seed; each further match takes the next number [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How side 0 chooses where to drop
    #[arg(long, value_name = "POLICY", value_parser = playing::policies())]
    left: Policy,
    /// How side 1 does
    #[arg(long, value_name = "POLICY", value_parser = playing::policies(), hide_possible_values = true)]
    right: Policy,
    /// Collide by this skin's shapes, which the replay then carries
    #[arg(long, value_name = "PACK")]
    skin: Option<PathBuf>,
    /// How many matches to play
    #[arg(long, value_name = "N", default_value = "1")]
    games: NonZeroU32,
    /// Write the replay of the last match here
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print each match as one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: MatchSummary,
    seed: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let out = options.out.as_deref().map(Output::prepare).transpose()?;
    let shapes = playing::shapes(options.skin.as_deref(), options.mode)?;
    let (rules, policies) =
        (options.mode.rules().in_format(options.format), [options.left, options.right]);
    let first = options.seed.unwrap_or(getrandom::u32()?.into());
    let print = |line: String| playing::print_line(&line, out.is_some());
    let (mut wins, mut last) = ([0; 3], None);
    for index in 0..options.games.get() {
        let seed = first.wrapping_add(index.into());
        let played = last.insert(Match::new(rules, seed, shapes.clone()));
        Policy::play_match(played, policies);
        let summary = played.summary();
        wins[summary.winner.unwrap_or(2)] += 1;
        print(match options.json {
            true => serde_json::to_string(&Report { summary, seed })?,
            false => format!("{}, seed {seed}", describe_match(&summary)),
        })?;
    }
    if !options.json && options.games.get() > 1 {
        let ([left, right], [won, lost, drawn]) = (policies, wins);
        print(format!("left ({left}) won {won}, right ({right}) won {lost}, {drawn} drawn"))?;
    }
    let players = policies.map(|policy| Contestant::Computer(policy.name().into()));
    match out.zip(last.and_then(|played| played.replay(players))) {
        Some((out, replay)) => out.commit(format!("{}\n", Recording::Match(replay.into()))),
        None => Ok(()),
    }
}

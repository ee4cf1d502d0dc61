//! What `autoplay`, `match` and `verify` share: the names that they take, and results as lines for people.

use std::io::{Write, stdout};
use std::path::Path;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use melonforge_game::{Format, MatchSummary, Mode, Policy, Shapes, Summary};

use crate::{files, packs};

pub fn modes() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(Mode::ALL.map(Mode::name)).try_map(|name| name.parse::<Mode>())
}

pub fn formats(allowed: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    PossibleValuesParser::new(allowed.iter().map(|format| format.name()))
        .try_map(|name| name.parse::<Format>())
}

pub fn policies() -> impl TypedValueParser<Value = Policy> {
    let describe = |policy: Policy| {
        PossibleValue::new(policy.name()).help(match policy {
            Policy::Random => "Anywhere",
            Policy::Greedy => "On a like fruit where there is one",
            Policy::Search => "Where trying the two known fruit out leaves the best board",
            Policy::Blind => "Anywhere, as fast as the rules allow",
            Policy::Sprout => "As the page's easy opponent",
            Policy::Chestnut => "As its medium one",
            Policy::Dragonfruit => "As its hard one",
        })
    };
    PossibleValuesParser::new(Policy::ALL.map(describe)).try_map(|name| name.parse::<Policy>())
}

/// Those of the skin at `path`, or else the mode's own.
pub fn shapes(path: Option<&Path>, mode: Mode) -> Result<Shapes> {
    Ok(match path {
        Some(path) => packs::read(path)?.shapes(mode)?,
        None => Shapes::built_in(mode),
    })
}

/// With a file still to write, a reader such as `head` that has had enough is no reason to stop.
pub fn print_line(line: &str, writes_file: bool) -> Result<()> {
    match writeln!(stdout(), "{line}").map_err(Into::into) {
        Err(error) if writes_file && files::is_closed_pipe(&error) => Ok(()),
        printed => printed,
    }
}

pub fn describe_game(summary: &Summary) -> String {
    let Summary { mode, format, score, ticks, drops, hash, over, .. } = summary;
    let format = if *format == Format::Endless { String::new() } else { format!(" {format}") };
    let unfinished = if *over { "" } else { " (unfinished)" };
    format!("{mode}{format}: score {score}, {drops} drops, {ticks} ticks, hash {hash}{unfinished}")
}

pub fn describe_match(summary: &MatchSummary) -> String {
    let MatchSummary { mode, format, winner, scores: [left, right], ticks, hash, over, .. } =
        summary;
    let result = match winner {
        Some(0) => "left wins",
        Some(_) => "right wins",
        None if *over => "a draw",
        None => "unfinished",
    };
    let how = if summary.forfeited.is_empty() { "" } else { " by forfeit" };
    format!("{mode} {format}: {result}{how}, scores {left} to {right}, {ticks} ticks, hash {hash}")
}

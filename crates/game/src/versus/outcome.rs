//! Who has won a match, and the match in a few figures.

use std::cmp::Ordering;

use serde::Serialize;

use super::{Match, Standing};
use crate::format::Format;
use crate::origin::digest;
use crate::rules::Mode;

/// How a match has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This side has won.
    Won(usize),
    /// An exact tie.
    Draw,
}

impl Outcome {
    /// The side that has won, unless it is a draw.
    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won(side) => Some(side),
            Self::Draw => None,
        }
    }

    /// The higher score wins.
    pub fn by_scores([first, second]: [u32; 2]) -> Self {
        match first.cmp(&second) {
            Ordering::Greater => Self::Won(0),
            Ordering::Less => Self::Won(1),
            Ordering::Equal => Self::Draw,
        }
    }

    /// The result that `standings` make in `format`, if they make one.
    pub(super) fn of(format: Format, standings: [Standing; 2]) -> Option<Self> {
        let by_scores = Self::by_scores(standings.map(|standing| standing.score));
        let survivor = match standings.map(|standing| standing.is_out) {
            [false, false] => return None,
            [true, true] if format == Format::Attack => return Some(Self::Draw),
            [true, true] => return Some(by_scores),
            [is_first_out, _] => Self::Won(usize::from(is_first_out)),
        };
        match format {
            Format::Attack => Some(survivor),
            Format::Duel => Some(survivor).filter(|&survivor| survivor == by_scores),
            Format::Sprint | Format::Endless => None,
        }
    }
}

/// What verifying the replay of two games reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MatchSummary {
    /// The format played.
    pub format: Format,
    /// The mode played.
    pub mode: Mode,
    /// The side that has won. `None` for a draw, and until it is over.
    pub winner: Option<usize>,
    /// Each side's points.
    pub scores: [u32; 2],
    /// The ticks run.
    pub ticks: u32,
    /// Sixteen hex digits that change with either side's [`hash`](crate::Game::hash).
    pub hash: String,
    /// Whether it is decided.
    pub over: bool,
    /// The sides by whose forfeit it has ended, which only an online match has.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub forfeited: Vec<usize>,
}

impl MatchSummary {
    pub(crate) fn of(games: [&crate::Game; 2], outcome: Option<Outcome>) -> Self {
        let [first, second] = games.map(|game| game.hash());
        let hash = u64::from_be_bytes(digest("match", &[first.as_bytes(), second.as_bytes()]));
        Self {
            format: games[0].rules().format,
            mode: games[0].rules().mode,
            winner: outcome.and_then(Outcome::winner),
            scores: games.map(|game| game.score()),
            ticks: games[0].tick().max(games[1].tick()),
            hash: format!("{hash:016x}"),
            over: outcome.is_some(),
            forfeited: Vec::new(),
        }
    }
}

impl Match {
    /// The match's figures as it stands.
    pub fn summary(&self) -> MatchSummary {
        MatchSummary {
            forfeited: (0..2).filter(|&side| self.forfeited[side]).collect(),
            ..MatchSummary::of([self.game(0), self.game(1)], self.outcome)
        }
    }
}

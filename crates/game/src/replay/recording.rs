//! Any kind of replay, for those who take whichever they are given.

use serde::Serialize;

use super::{Challenge, ChallengeGames, Contestant, MatchReplay, Replay, ReplayError};
use crate::event::Event;
use crate::game::{Game, Summary};
use crate::input::Input;
use crate::ruleset::Ruleset;
use crate::versus::{Match, MatchSummary, Outcome, Volley};

/// The replay of one game, of a match or of a challenge. It prints and parses as [`Replay`] does.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each variant's type says what it is")]
pub enum Recording {
    Game(Box<Replay>),
    Match(Box<MatchReplay>),
    Challenge(Box<Challenge>),
}

/// The boards of a [`Recording`] at one moment. A clone of it is a bookmark.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "they are the variants of a recording")]
pub enum Games {
    Game(Box<Game>),
    Match(Box<Match>),
    Challenge(Box<ChallengeGames>),
}

/// What verifying a [`Recording`] reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Report {
    /// Of one game.
    Game(Summary),
    /// Of a match, or of a challenge, which the higher score wins.
    Match(MatchSummary),
}

impl Recording {
    /// Plays it to its end, checking it against the rules, and reports on that.
    pub fn verify(&self) -> Result<Report, ReplayError> {
        let mut games = self.start()?;
        while self.advance(&mut games, &mut |_, _| {})? {}
        Ok(match &games {
            Games::Game(game) => Report::Game(game.summary()),
            Games::Match(played) => Report::Match(played.summary()),
            Games::Challenge(_) => {
                Report::Match(MatchSummary::of([games.game(0), games.game(1)], games.outcome()))
            }
        })
    }

    /// The empty boards that it begins with.
    pub fn start(&self) -> Result<Games, ReplayError> {
        Ok(match self {
            Self::Game(replay) => Games::Game(replay.start()?.into()),
            Self::Match(replay) => Games::Match(replay.start()?.into()),
            Self::Challenge(challenge) => Games::Challenge(challenge.start()?.into()),
        })
    }

    /// As [`Replay::advance`], for every side. `games` must come from its own [`start`](Self::start).
    pub fn advance(
        &self,
        games: &mut Games,
        observe: &mut dyn FnMut(usize, Event),
    ) -> Result<bool, ReplayError> {
        match (self, games) {
            (Self::Game(replay), Games::Game(game)) => {
                replay.advance(game, &mut |event| observe(0, event))
            }
            (Self::Match(replay), Games::Match(played)) => replay.advance(played, observe),
            (Self::Challenge(it), Games::Challenge(pair)) => it.advance(pair, false, observe),
            _ => Err(ReplayError::Malformed),
        }
    }

    /// The rules that it was played under.
    pub fn ruleset(&self) -> Ruleset {
        match self {
            Self::Game(replay) => replay.ruleset,
            Self::Match(replay) => replay.ruleset,
            Self::Challenge(challenge) => challenge.ghost.recording.ruleset(),
        }
    }

    /// The tick at which its longest game stops.
    pub fn last_tick(&self) -> u32 {
        match self {
            Self::Game(replay) => replay.last_tick,
            Self::Match(replay) => replay.last_tick,
            Self::Challenge(it) => it.last_tick.max(it.ghost.recording.last_tick()),
        }
    }

    /// One side's inputs.
    pub fn inputs(&self, side: usize) -> &[Input] {
        match self {
            Self::Game(replay) => &replay.inputs,
            Self::Match(replay) => &replay.inputs[side],
            Self::Challenge(challenge) if side == 0 => &challenge.inputs,
            Self::Challenge(challenge) => challenge.ghost.inputs(),
        }
    }

    /// Who played each side, if it has two.
    pub fn players(&self) -> Option<&[Contestant; 2]> {
        match self {
            Self::Game(_) => None,
            Self::Match(replay) => Some(&replay.players),
            Self::Challenge(challenge) => Some(&challenge.players),
        }
    }

    /// The date of the daily challenge whose fruit it shows, if any.
    pub fn day(&self) -> Option<u32> {
        match self {
            Self::Game(replay) => replay.origin.day(),
            Self::Match(_) => None,
            Self::Challenge(challenge) => challenge.ghost.recording.day(),
        }
    }
}

impl Games {
    /// How many boards there are.
    pub fn sides(&self) -> usize {
        if matches!(self, Self::Game(_)) { 1 } else { 2 }
    }

    /// One of them.
    pub fn game(&self, side: usize) -> &Game {
        match self {
            Self::Game(game) => game,
            Self::Match(played) => played.game(side),
            Self::Challenge(pair) => pair.game(side),
        }
    }

    /// The tick of the one that has run longest.
    pub fn tick(&self) -> u32 {
        match self {
            Self::Challenge(pair) => pair.tick(),
            _ => self.game(0).tick().max(self.game(1).tick()),
        }
    }

    /// The stones that have left the other board of a match and have not reached `side`'s.
    pub fn on_their_way_to(&self, side: usize) -> &[Volley] {
        if let Self::Match(played) = self { played.on_their_way_to(side) } else { &[] }
    }

    /// The sides by whose forfeit a match has ended.
    pub fn forfeited(&self) -> [bool; 2] {
        if let Self::Match(played) = self { played.forfeited() } else { [false; 2] }
    }

    /// Who has won, once that is decided.
    pub fn outcome(&self) -> Option<Outcome> {
        match self {
            Self::Game(_) => None,
            Self::Match(played) => played.outcome(),
            Self::Challenge(pair) => {
                let scores = [0, 1].map(|side| pair.game(side).score());
                pair.attempt.ending().map(|_| Outcome::by_scores(scores))
            }
        }
    }
}

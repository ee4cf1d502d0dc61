//! A match as both players' inputs, and playing those again.

use serde::{Deserialize, Serialize};

use super::error::ReplayError;
use super::playback::{check_limits, checked_x, rules_of};
use crate::event::Event;
use crate::format::Format;
use crate::game::Refusal;
use crate::input::Input;
use crate::ruleset::Ruleset;
use crate::shapes::Shapes;
use crate::versus::Match;

/// Who played one side. It is only a label: nothing proves it, and it changes no result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contestant {
    /// Someone with this nickname, which may be empty. It is any text, and must be shown as text.
    Person(String),
    /// A program, by the name of its [`Policy`](crate::Policy) or by its author's name for it.
    Computer(String),
}

/// All that is needed to play a match again. It holds no result: that is computed by playing.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchReplay {
    /// The rules that it was played under.
    pub ruleset: Ruleset,
    /// The collision shapes, unless they are the built-in ones.
    pub shapes: Option<Shapes>,
    /// Picks the fruit of both sides.
    pub seed: u64,
    /// Who played each side.
    pub players: [Contestant; 2],
    /// Each side's drops, in order. Those that the rules made are not among them.
    pub inputs: [Vec<Input>; 2],
    /// The tick at which it stops.
    pub last_tick: u32,
    /// The sides that forfeit there. No input proves that, so it is the word of whoever wrote it.
    pub forfeited: [bool; 2],
}

impl Match {
    /// The match up to the tick that both sides have reached, unless its rules were edited.
    pub fn replay(&self, players: [Contestant; 2]) -> Option<MatchReplay> {
        let (game, last_tick) = (self.game(0), self.tick());
        let inputs = |side| {
            let made = self.game(side).inputs();
            made[..made.partition_point(|input| input.tick <= last_tick)].to_vec()
        };
        (game.is_legal() && Format::VERSUS.contains(&game.rules().format)).then(|| MatchReplay {
            ruleset: game.rules().ruleset(),
            shapes: game.own_shapes(),
            seed: game.origin().seed(),
            players,
            inputs: [inputs(0), inputs(1)],
            last_tick,
            forfeited: self.forfeited(),
        })
    }
}

impl MatchReplay {
    /// Plays every input, checking it against the rules, and returns the match at its last tick.
    pub fn play(&self) -> Result<Match, ReplayError> {
        let mut played = self.start()?;
        while self.advance(&mut played, &mut |_, _| {})? {}
        Ok(played)
    }

    /// The two empty boards that the replay begins with.
    pub fn start(&self) -> Result<Match, ReplayError> {
        let rules = rules_of(self.ruleset, &Format::VERSUS)?;
        self.inputs.iter().try_for_each(|inputs| check_limits(&rules, inputs, self.last_tick))?;
        // A forfeit would discard it, which would give one match many replays.
        let is_late = |input: &Input| input.tick >= self.last_tick;
        if self.forfeited.contains(&true) && self.inputs.iter().flatten().any(is_late) {
            return Err(ReplayError::Malformed);
        }
        let shapes = self.shapes.clone().unwrap_or_else(|| Shapes::built_in(rules.mode));
        Ok(Match::new(rules, self.seed, shapes))
    }

    /// As [`Replay::advance`](super::Replay::advance), for both sides.
    pub fn advance(
        &self,
        played: &mut Match,
        observe: &mut dyn FnMut(usize, Event),
    ) -> Result<bool, ReplayError> {
        let tick = played.tick();
        for side in 0..2 {
            while let Some(input) = self.next_input(played, side).filter(|it| it.tick <= tick) {
                let refuse = |cause| ReplayError::IllegalInput { tick, cause };
                let x =
                    checked_x(played.game(side), input.action)?.ok_or(refuse(Refusal::NoCoin))?;
                played.drop_at(side, x).map_err(refuse)?.iter().for_each(|&it| observe(side, it));
            }
        }
        if tick >= self.last_tick {
            played.forfeit(self.forfeited);
            let is_as_told = played.forfeited() == self.forfeited;
            return if is_as_told { Ok(false) } else { Err(ReplayError::Malformed) };
        }
        if played.outcome().is_some() {
            return Err(ReplayError::PastTheEnd { ended: tick, wanted: self.last_tick });
        }
        played.step(observe);
        Ok(true)
    }

    fn next_input(&self, played: &Match, side: usize) -> Option<Input> {
        self.inputs[side].get(played.game(side).inputs().len()).copied()
    }
}

//! Someone's try at beating a recorded game, with the same fruit.

use super::playback::{advance, check_limits};
use super::{Contestant, Games, Recording, Replay, ReplayError};
use crate::event::Event;
use crate::game::Game;
use crate::input::Input;
use crate::origin::Origin;
use crate::versus::Outcome;

/// A game to beat: a whole recorded game, or one side of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// Never a challenge.
    pub(super) recording: Recording,
    pub(super) side: usize,
}

/// A try at a ghost, which it has no effect on. Its seed is a chosen one, so it is never ranked.
#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// The game to beat, which is side 1.
    pub ghost: Ghost,
    /// Who played the try, and who the ghost.
    pub players: [Contestant; 2],
    /// The try's drops and revives.
    pub inputs: Vec<Input>,
    /// The tick at which the try stops.
    pub last_tick: u32,
}

/// The two boards of a [`Challenge`]. The try gets the stones that the ghost got, at the same ticks.
#[derive(Clone, Debug)]
pub struct ChallengeGames {
    /// The try's, which takes its player's inputs between ticks.
    pub attempt: Game,
    ghost: Games,
    side: usize,
}

impl Recording {
    /// The game that has won it, or its only game, with that game's side. `end` is its boards as it leaves them.
    pub fn game_to_beat(&self, end: &Games) -> (Ghost, usize) {
        let side = end.outcome().and_then(Outcome::winner).unwrap_or(0);
        let Self::Challenge(challenge) = self else {
            return (Ghost { recording: self.clone(), side }, side);
        };
        // A try at a duel or an attack is no game by itself, so what it set out to beat stays.
        match end.game(0).replay().filter(|_| side == 0) {
            Some(replay) => (replay.into(), 0),
            None => (challenge.ghost.clone(), 1),
        }
    }
}

impl From<Replay> for Ghost {
    fn from(replay: Replay) -> Self {
        Self { recording: Recording::Game(replay.into()), side: 0 }
    }
}

impl Ghost {
    /// The game or the match that it is from.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Its own inputs.
    pub fn inputs(&self) -> &[Input] {
        self.recording.inputs(self.side)
    }

    /// Its empty board, and one for a try.
    pub fn start(&self) -> Result<ChallengeGames, ReplayError> {
        let ghost = self.recording.start()?;
        let game = ghost.game(0);
        let origin = Origin::Free { seed: game.origin().seed() };
        let attempt = Game::with_shapes(*game.rules(), origin, game.shapes().clone());
        Ok(ChallengeGames { attempt, ghost, side: self.side })
    }

    /// Runs one tick of a try that is being played, unless that [is waiting](Game::is_waiting), and one
    /// of the ghost with it. A ghost that breaks the rules stops there.
    pub fn step(&self, games: &mut ChallengeGames, observe: &mut dyn FnMut(usize, Event)) {
        if !games.attempt.is_waiting() {
            let stones = self.advance(games, observe).unwrap_or_default().unwrap_or(0);
            games.attempt.step_receiving(stones).iter().for_each(|&event| observe(0, event));
        }
    }

    /// Runs one tick of the ghost alone, and gives the stones that reached it, or `None` at its end.
    pub fn advance(
        &self,
        games: &mut ChallengeGames,
        observe: &mut dyn FnMut(usize, Event),
    ) -> Result<Option<u32>, ReplayError> {
        let mut stones = 0;
        let has_run = self.recording.advance(&mut games.ghost, &mut |side, event| {
            if side == self.side {
                stones += if let Event::StonesArrived { count } = event { count } else { 0 };
                observe(1, event);
            }
        })?;
        Ok(has_run.then_some(stones))
    }
}

impl ChallengeGames {
    /// The try's board as side 0, and the ghost's as side 1.
    pub fn game(&self, side: usize) -> &Game {
        if side == 0 { &self.attempt } else { self.ghost.game(self.side) }
    }

    pub(super) fn tick(&self) -> u32 {
        self.attempt.tick().max(self.ghost.tick())
    }
}

impl Challenge {
    /// The challenge that `attempt`, a try at `ghost`, has come to so far.
    pub fn new(ghost: Ghost, attempt: &Game, players: [Contestant; 2]) -> Self {
        Self { ghost, players, inputs: attempt.inputs().to_vec(), last_tick: attempt.tick() }
    }

    /// The two empty boards that it begins with.
    pub fn start(&self) -> Result<ChallengeGames, ReplayError> {
        let games = self.ghost.start()?;
        check_limits(games.attempt.rules(), &self.inputs, self.last_tick)?;
        Ok(games)
    }

    /// As [`Replay::advance`]. The ghost plays on to its own end, unless it is `in_step`.
    pub fn advance(
        &self,
        games: &mut ChallengeGames,
        in_step: bool,
        observe: &mut dyn FnMut(usize, Event),
    ) -> Result<bool, ReplayError> {
        let is_held = in_step && games.attempt.tick() == self.last_tick;
        let stones = if is_held { None } else { self.ghost.advance(games, observe)? };
        let (play, observe) = ((&self.inputs[..], self.last_tick), &mut |event| observe(0, event));
        Ok(advance(play, &mut games.attempt, stones.unwrap_or(0), observe)? || stones.is_some())
    }
}

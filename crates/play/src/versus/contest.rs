//! The two boards of a match or a challenge that is being played, and who moves the second.

use melonforge_game::{
    Challenge, Contestant, Event, Game, Games, Ghost, Outcome, Recording, ReplayError,
};

use super::computer::{Computer, SIDE};
use crate::controller::{Controller, recorded_aim};

pub(super) struct Contest {
    pub games: Games,
    pub players: [Contestant; 2],
    pub opponent: Opponent,
}

pub(super) enum Opponent {
    /// At this device.
    Friend,
    Computer(Computer),
    /// With its final score, once that is known.
    Ghost(Ghost, Option<u32>),
}

impl Contest {
    /// At the start of `recording`.
    pub fn of(recording: &Recording) -> Result<Self, ReplayError> {
        let players = recording.players().ok_or(ReplayError::Malformed)?.clone();
        let opponent = match (recording, &players[SIDE]) {
            (Recording::Challenge(challenge), _) => Opponent::Ghost(challenge.ghost.clone(), None),
            (_, Contestant::Person(_)) => Opponent::Friend,
            (_, Contestant::Computer(name)) => {
                let policy = name.parse().map_err(|_| ReplayError::UnknownRuleset)?;
                Opponent::Computer(Computer::new(policy))
            }
        };
        Ok(Self { games: recording.start()?, players, opponent })
    }

    pub fn recording(&self) -> Option<Recording> {
        let players = self.players.clone();
        match (&self.games, &self.opponent) {
            (Games::Match(played), _) => Some(Recording::Match(played.replay(players)?.into())),
            (_, Opponent::Ghost(ghost, _)) => {
                let challenge = Challenge::new(ghost.clone(), self.game(0), players);
                Some(Recording::Challenge(challenge.into()))
            }
            _ => None,
        }
    }

    /// The score that a challenge sets out to beat.
    pub fn target(&self) -> Option<u32> {
        if let Opponent::Ghost(_, score) = self.opponent { score } else { None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let own = self.game(0);
        match self.target() {
            Some(_) if own.ending().is_none() || own.can_revive() => None,
            Some(target) => Some(Outcome::by_scores([own.score(), target])),
            None => self.games.outcome(),
        }
    }

    /// Whether someone at this device plays `side`.
    pub fn is_here(&self, side: usize) -> bool {
        side == 0 || matches!(self.opponent, Opponent::Friend)
    }

    /// Whether only the computer is still playing.
    pub fn is_left_to_computer(&self) -> bool {
        matches!(self.opponent, Opponent::Computer(_)) && self.game(0).ending().is_some()
    }

    pub fn drop_at(&mut self, side: usize, x: f32) -> Option<&[Event]> {
        match &mut self.games {
            Games::Match(played) => played.drop_at(side, x).ok(),
            Games::Challenge(games) => games.attempt.drop_at(x).ok(),
            Games::Game(_) => None,
        }
    }
}

impl Controller for Contest {
    fn sides(&self) -> usize {
        2
    }

    fn game(&self, side: usize) -> &Game {
        self.games.game(side)
    }

    fn tick(&mut self, report: &mut dyn FnMut(usize, Event)) {
        let is_hurried = self.is_left_to_computer();
        match (&mut self.games, &mut self.opponent) {
            (Games::Challenge(games), Opponent::Ghost(ghost, _)) => {
                // A coin is only ever worth spending, and the ghost would not wait for a question.
                games.attempt.revive().into_iter().flatten().for_each(|&event| report(0, event));
                ghost.step(games, report);
            }
            // Hurrying must not rob it of its time to think.
            (Games::Match(played), Opponent::Computer(computer))
                if is_hurried && computer.is_at_a_loss(played.game(SIDE)) => {}
            (Games::Match(played), opponent) => {
                if let Opponent::Computer(computer) = opponent
                    && let Some(x) = computer.move_hand(played.game(SIDE))
                {
                    played.drop_at(SIDE, x).into_iter().flatten().for_each(|&it| report(SIDE, it));
                }
                played.step(report);
            }
            _ => {}
        }
    }

    fn is_idle(&self) -> bool {
        let own = self.game(0);
        self.outcome().is_some() || self.target().is_some() && own.is_waiting() && !own.can_revive()
    }

    fn aim(&self, side: usize) -> Option<f32> {
        match &self.opponent {
            Opponent::Computer(computer) if side == SIDE => Some(computer.hand),
            Opponent::Ghost(ghost, _) if side == SIDE => {
                Some(recorded_aim(ghost.inputs(), self.game(SIDE).tick()))
            }
            _ => None,
        }
    }
}

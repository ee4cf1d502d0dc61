//! Playing a replay: all at once, or a tick at a time for a viewer or a verifier with a deadline.

use super::Replay;
use super::error::ReplayError;
use crate::event::Event;
use crate::game::Game;
use crate::input::Action;
use crate::rules::Rules;
use crate::shapes::Shapes;

impl Replay {
    /// Plays every input, checking it against the rules, and returns the game at its last tick.
    pub fn play(&self) -> Result<Game, ReplayError> {
        let mut game = self.start()?;
        while self.advance(&mut game, &mut |_| {})? {}
        Ok(game)
    }

    /// The empty board that the replay begins with.
    pub fn start(&self) -> Result<Game, ReplayError> {
        let rules = self.mode.rules_of_version(self.rules_version);
        let rules = rules.ok_or(ReplayError::UnknownRules(self.rules_version))?;
        self.check_limits(&rules)?;
        let shapes = self.shapes.clone().unwrap_or_else(|| Shapes::built_in(self.mode));
        Ok(Game::with_shapes(rules, self.origin, shapes))
    }

    /// Makes the inputs that are due and runs one tick, passing each event to `observe`. False, with
    /// no tick run, once the replay is at its end.
    ///
    /// `game` must come from [`start`](Self::start) and have been moved by nothing else. It keeps its
    /// own place, so a clone of it is a bookmark.
    pub fn advance(
        &self,
        game: &mut Game,
        observe: &mut dyn FnMut(Event),
    ) -> Result<bool, ReplayError> {
        let wanted = loop {
            match self.inputs.get(game.inputs_made()) {
                Some(input) if input.tick == game.tick() => {
                    apply(game, input.action)?.iter().for_each(|&event| observe(event));
                }
                Some(input) => break input.tick,
                None if game.tick() == self.last_tick => return Ok(false),
                None => break self.last_tick,
            }
        };
        if game.ending().is_some() {
            return Err(ReplayError::PastTheEnd { ended: game.tick(), wanted });
        }
        if game.is_waiting() || wanted < game.tick() {
            return Err(ReplayError::UnreachableTick { stopped: game.tick(), wanted });
        }
        game.step().iter().for_each(|&event| observe(event));
        Ok(true)
    }

    /// Refuses what is plainly too long before any time goes into simulating it.
    fn check_limits(&self, rules: &Rules) -> Result<(), ReplayError> {
        let drops = self.inputs.iter().filter(|input| input.action != Action::Revive).count();
        if drops > rules.max_drops as usize {
            return Err(ReplayError::TooManyDrops { limit: rules.max_drops });
        }
        if self.last_tick > rules.max_ticks {
            return Err(ReplayError::TooManyTicks { limit: rules.max_ticks });
        }
        Ok(())
    }
}

fn apply(game: &mut Game, action: Action) -> Result<&[Event], ReplayError> {
    let tick = game.tick();
    let outcome = match action.x() {
        // Moving it inside, as live play does, would give one game many replays.
        Some(x) if game.aim(x) != x => return Err(ReplayError::DropInWall { tick }),
        Some(x) => game.drop_at(x),
        None => game.revive(),
    };
    outcome.map_err(|cause| ReplayError::IllegalInput { tick, cause })
}

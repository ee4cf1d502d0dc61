//! Playing a replay: all at once, or a tick at a time for a viewer or a verifier with a deadline.

use super::Replay;
use super::error::ReplayError;
use crate::event::Event;
use crate::format::Format;
use crate::game::Game;
use crate::input::{Action, Input};
use crate::rules::Rules;
use crate::ruleset::Ruleset;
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
        let rules = rules_of(self.ruleset, &Format::SOLO)?;
        check_limits(&rules, &self.inputs, self.last_tick)?;
        let shapes = self.shapes.clone().unwrap_or_else(|| Shapes::built_in(rules.mode));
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
        advance((&self.inputs, self.last_tick), game, 0, observe)
    }
}

/// [`Replay::advance`], for a tick in which `stones` arrive.
pub(super) fn advance(
    (inputs, last_tick): (&[Input], u32),
    game: &mut Game,
    stones: u32,
    observe: &mut dyn FnMut(Event),
) -> Result<bool, ReplayError> {
    let wanted = loop {
        match inputs.get(game.inputs().len()) {
            Some(input) if input.tick == game.tick() => {
                apply(game, input.action)?.iter().for_each(|&event| observe(event));
            }
            Some(input) => break input.tick,
            None if game.tick() == last_tick => return Ok(false),
            None => break last_tick,
        }
    };
    if game.ending().is_some() {
        return Err(ReplayError::PastTheEnd { ended: game.tick(), wanted });
    }
    if game.is_waiting() || wanted < game.tick() {
        return Err(ReplayError::UnreachableTick { stopped: game.tick(), wanted });
    }
    game.step_receiving(stones).iter().for_each(|&event| observe(event));
    Ok(true)
}

/// The rules that a replay names, if this release has them and their format is one of `allowed`.
pub(super) fn rules_of(ruleset: Ruleset, allowed: &[Format]) -> Result<Rules, ReplayError> {
    match ruleset.rules() {
        Some(rules) if allowed.contains(&rules.format) => Ok(rules),
        Some(rules) => Err(ReplayError::WrongFormat(rules.format)),
        None if ruleset.version == ruleset.mode.rules().version => Err(ReplayError::UnknownRuleset),
        None => Err(ReplayError::UnknownRules(ruleset.version)),
    }
}

/// Refuses what is plainly too long before any time goes into simulating it.
pub(super) fn check_limits(
    rules: &Rules,
    inputs: &[Input],
    last_tick: u32,
) -> Result<(), ReplayError> {
    let drops = inputs.iter().filter(|input| input.action != Action::Revive).count();
    if drops > rules.max_drops as usize {
        return Err(ReplayError::TooManyDrops { limit: rules.max_drops });
    }
    if last_tick > rules.max_ticks {
        return Err(ReplayError::TooManyTicks { limit: rules.max_ticks });
    }
    Ok(())
}

/// Where an action drops, if it does. Moving a drop inside the walls, as live play does, would give
/// one game many replays.
pub(super) fn checked_x(game: &Game, action: Action) -> Result<Option<f32>, ReplayError> {
    match action.x() {
        Some(x) if game.aim(x) != x => Err(ReplayError::DropInWall { tick: game.tick() }),
        x => Ok(x),
    }
}

fn apply(game: &mut Game, action: Action) -> Result<&[Event], ReplayError> {
    let tick = game.tick();
    let outcome = match checked_x(game, action)? {
        Some(x) => game.drop_at(x),
        None => game.revive(),
    };
    outcome.map_err(|cause| ReplayError::IllegalInput { tick, cause })
}

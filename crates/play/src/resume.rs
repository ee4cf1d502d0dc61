//! Plays a stored game up to where it was left, in turns, so that a long one does not freeze the page.

use melonforge_game::{Game, Games, Recording, Replay, ReplayError};

use crate::clock::{Deadline, Now};

/// Under the 50 ms from which a page feels slow to answer.
const TURN_MS: f64 = 40.0;

/// Plays `game`, which comes from [`Replay::start`], on for one turn. Gives how far it has got, in
/// percent, or `None` once it is there.
pub fn play_turn(replay: &Replay, game: &mut Game, now: Now) -> Result<Option<u32>, ReplayError> {
    let has_more = run_turn(now, &mut || replay.advance(game, &mut |_| {}))?;
    Ok(has_more.then(|| percent(replay, game)))
}

/// The same for any kind of replay.
pub fn play_recording_turn(
    recording: &Recording,
    games: &mut Games,
    now: Now,
) -> Result<Option<u32>, ReplayError> {
    let has_more = run_turn(now, &mut || recording.advance(games, &mut |_, _| {}))?;
    Ok(has_more.then(|| games.tick() * 100 / recording.last_tick().max(1)))
}

/// Calls `advance` until it gives false or the turn is up. True if another turn is needed.
pub(crate) fn run_turn(
    now: Now,
    advance: &mut dyn FnMut() -> Result<bool, ReplayError>,
) -> Result<bool, ReplayError> {
    let deadline = Deadline::after(TURN_MS, now);
    while advance()? {
        if deadline.has_passed() {
            return Ok(true);
        }
    }
    Ok(false)
}

pub(crate) fn percent(replay: &Replay, game: &Game) -> u32 {
    game.tick() * 100 / replay.last_tick.max(1)
}

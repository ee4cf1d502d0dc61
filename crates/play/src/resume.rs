//! Plays a stored game up to where it was left, in turns, so that a long one does not freeze the page.

use melonforge_game::{Game, Replay, ReplayError};

use crate::clock::{Deadline, Now};

/// Most games take one turn of this many ms.
const TURN_MS: f64 = 250.0;

/// Plays `game`, which comes from [`Replay::start`], on for one turn. Gives how far it has got, from
/// 0 to 1, or `None` once it is there.
pub fn play_turn(replay: &Replay, game: &mut Game, now: Now) -> Result<Option<f64>, ReplayError> {
    let deadline = Deadline::after(TURN_MS, now);
    while replay.advance(game, &mut |_| {})? {
        if deadline.has_passed() {
            return Ok(Some(f64::from(game.tick()) / f64::from(replay.last_tick)));
        }
    }
    Ok(None)
}

//! Plays a stored game up to where it was left, in turns, so that a long one does not freeze the page.

use melonforge_game::{Game, Games, Recording, Replay, ReplayError};

use crate::clock::{Deadline, Now};

/// Under the 50 ms from which a page feels slow to answer.
pub(crate) const TURN_MS: f64 = 40.0;

/// Plays `game`, which comes from [`Replay::start`], on for one turn. Gives how far it has got, in
/// percent, or `None` once it is there.
pub fn play_turn(replay: &Replay, game: &mut Game, now: Now) -> Result<Option<u32>, ReplayError> {
    let deadline = Deadline::after(TURN_MS, now);
    while replay.advance(game, &mut |_| {})? {
        if deadline.has_passed() {
            return Ok(Some(percent(replay, game)));
        }
    }
    Ok(None)
}

/// The same for any kind of replay.
pub fn play_recording_turn(
    recording: &Recording,
    games: &mut Games,
    now: Now,
) -> Result<Option<u32>, ReplayError> {
    let deadline = Deadline::after(TURN_MS, now);
    let mut goes_on = true;
    while goes_on && !deadline.has_passed() {
        goes_on = recording.advance(games, &mut |_, _| {})?;
    }
    Ok(goes_on.then(|| games.tick() * 100 / recording.last_tick().max(1)))
}

pub(crate) fn percent(replay: &Replay, game: &Game) -> u32 {
    game.tick() * 100 / replay.last_tick.max(1)
}

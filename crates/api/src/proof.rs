//! Turning a stranger's replay into a score.

use melonforge_game::{Game, Replay, ReplayError};

/// The most [work](Game::work) that a replay may take unless a server is told otherwise.
/// `docs/measurements.md` compares it with the longest honest game.
pub const WORK_LIMIT: u64 = 1_500_000_000;

/// Why a replay proves no score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It breaks the rules.
    Illegal(ReplayError),
    /// It stops before the game does.
    Unfinished,
    /// Nothing was merged.
    ZeroScore,
    /// The verifier would not go on.
    Abandoned,
}

/// Plays a replay to the end of its game. After each tick `go_on` is given the work so far, and may
/// call the rest off.
pub fn prove(replay: &Replay, go_on: &mut dyn FnMut(u64) -> bool) -> Result<Game, Flaw> {
    let mut game = replay.start().map_err(Flaw::Illegal)?;
    while replay.advance(&mut game, &mut |_| {}).map_err(Flaw::Illegal)? {
        if !go_on(game.work()) {
            return Err(Flaw::Abandoned);
        }
    }
    match game.ending() {
        None => Err(Flaw::Unfinished),
        Some(_) if game.score() == 0 => Err(Flaw::ZeroScore),
        Some(_) => Ok(game),
    }
}

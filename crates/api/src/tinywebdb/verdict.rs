//! Checks a row's score against its replay.

use melonforge_game::{Origin, Replay};

use crate::proof::{Flaw, WORK_LIMIT, prove};

/// What playing a row's replay showed, from the best standing to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The replay gives the score.
    Verified,
    /// There is no replay, or it would take too long to play.
    Unverified,
    /// It does not, or it is no game that can be ranked.
    False,
}

/// Plays a row's replay, which may take seconds.
pub fn judge(replay: &Replay, claimed: u32) -> Verdict {
    if !matches!(replay.origin, Origin::Owned { .. }) {
        return Verdict::False;
    }
    match prove(replay, &mut |work| work <= WORK_LIMIT) {
        Ok(game) if game.score() == claimed => Verdict::Verified,
        Err(Flaw::Abandoned) => Verdict::Unverified,
        _ => Verdict::False,
    }
}

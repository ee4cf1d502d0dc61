//! Matches and challenges as bytes, in the manner of `body`.

use serde::{Deserialize, Serialize};

use super::body::{self, CHALLENGE, MATCH, Outlines, Play, bytes_of};
use super::{Challenge, Contestant, Ghost, MatchReplay, Recording, ReplayError};

/// Room for any nickname, and no room for a message.
const MAX_NAME_BYTES: usize = 512;

/// Follows the ruleset. After it, a match that was forfeited has a flag for each side.
#[derive(Serialize, Deserialize)]
struct MatchFields {
    outlines: Outlines,
    seed: u64,
    players: [Contestant; 2],
    plays: [Play; 2],
}

/// The body of the game or match to beat follows these.
#[derive(Serialize, Deserialize)]
struct ChallengeFields {
    players: [Contestant; 2],
    attempt: Play,
    /// Of the match that the ghost is from.
    is_second_side: bool,
}

pub(super) fn write(recording: &Recording) -> Vec<u8> {
    match recording {
        Recording::Game(replay) => body::write(replay),
        Recording::Match(replay) => {
            let fields = MatchFields {
                outlines: body::outlines_of(replay.shapes.as_ref()),
                seed: replay.seed,
                players: replay.players.clone(),
                plays: replay.inputs.each_ref().map(|inputs| Play::of(inputs, replay.last_tick)),
            };
            let flags = replay.forfeited.map(u8::from);
            let forfeit = if flags == [0, 0] { &[][..] } else { &flags };
            [&bytes_of(&(MATCH, replay.ruleset)), &bytes_of(&fields), forfeit].concat()
        }
        Recording::Challenge(challenge) => {
            let fields = ChallengeFields {
                players: challenge.players.clone(),
                attempt: Play::of(&challenge.inputs, challenge.last_tick),
                is_second_side: challenge.ghost.side == 1,
            };
            [&CHALLENGE[..], &bytes_of(&fields), &write(&challenge.ghost.recording)].concat()
        }
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, ReplayError> {
    let recording = match bytes.split_first_chunk() {
        Some((&MATCH, rest)) => Recording::Match(read_match(rest)?.into()),
        Some((&CHALLENGE, rest)) => Recording::Challenge(read_challenge(rest)?.into()),
        _ => return Ok(Recording::Game(body::read(bytes)?.into())),
    };
    let is_short = |(Contestant::Person(name) | Contestant::Computer(name)): &Contestant| {
        name.len() <= MAX_NAME_BYTES
    };
    // Sides that stop at different ticks are among what is not written back the same.
    let is_sound = recording.players().into_iter().flatten().all(is_short);
    if is_sound && write(&recording) == bytes { Ok(recording) } else { Err(ReplayError::Malformed) }
}

fn read_match(bytes: &[u8]) -> Result<MatchReplay, ReplayError> {
    let (ruleset, rest) = body::read_ruleset(bytes)?;
    let (MatchFields { outlines, seed, players, plays: [first, second] }, flags) =
        postcard::take_from_bytes(rest).map_err(|_| body::why_unreadable(ruleset))?;
    let forfeited = [0, 1].map(|side| flags.get(side) == Some(&1));
    let ((first, first_end), (second, second_end)) = (first.assemble()?, second.assemble()?);
    let (shapes, last_tick) =
        (body::read_shapes(outlines, ruleset.mode)?, first_end.max(second_end));
    Ok(MatchReplay {
        ruleset,
        shapes,
        seed,
        players,
        inputs: [first, second],
        last_tick,
        forfeited,
    })
}

fn read_challenge(bytes: &[u8]) -> Result<Challenge, ReplayError> {
    let (ChallengeFields { players, attempt, is_second_side }, ghost) =
        postcard::take_from_bytes(bytes).map_err(|_| ReplayError::Malformed)?;
    if ghost.starts_with(&CHALLENGE) || is_second_side && !ghost.starts_with(&MATCH) {
        return Err(ReplayError::Malformed);
    }
    let ghost = Ghost { recording: read(ghost)?, side: is_second_side.into() };
    let (inputs, last_tick) = attempt.assemble()?;
    Ok(Challenge { ghost, players, inputs, last_tick })
}

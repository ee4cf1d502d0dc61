//! What tells a copy of a daily game. Its seed depends on neither player nor nonce, so anyone who has
//! the replay could hand it in as their own.

use std::collections::BTreeSet;

use melonforge_game::{Input, Origin, Replay};
use sha2::{Digest, Sha256};

/// How many inputs an opening has at most.
const LONGEST: usize = 30;
/// Two people never drop at this many different places in the same order. They may well keep to the
/// middle and the walls, which is eleven places for the five sizes, but then not with the same timing.
const PLACES: usize = 12;

pub(crate) struct DailyHashes {
    /// Of the whole game. No two runs have the same.
    pub moves: [u8; 32],
    /// Of how it began. No two players have the same.
    pub opening: [u8; 32],
}

impl DailyHashes {
    pub fn of(replay: &Replay) -> Self {
        let whole =
            Replay { origin: Origin::Free { seed: replay.origin.seed() }, ..replay.clone() };
        let moves = Sha256::digest(whole.to_string()).into();
        let inputs = opening(&whole.inputs);
        let last_tick = inputs.last().map_or(0, |input| input.tick);
        Self {
            moves,
            opening: Sha256::digest(Replay { inputs, last_tick, ..whole }.to_string()).into(),
        }
    }
}

/// The first inputs. Their timing is left out where it can be, since a pause before a drop may change nothing.
fn opening(inputs: &[Input]) -> Vec<Input> {
    let (inputs, mut places) = (&inputs[..inputs.len().min(LONGEST)], BTreeSet::new());
    let last = inputs.iter().position(|input| {
        places.extend(input.action.x().map(f32::to_bits));
        places.len() == PLACES
    });
    let start = inputs.first().map_or(0, |input| input.tick);
    let at = |tick, input: &Input| Input { tick, ..*input };
    match last {
        Some(last) => inputs[..=last].iter().map(|input| at(0, input)).collect(),
        None => inputs.iter().map(|it| at(it.tick.saturating_sub(start), it)).collect(),
    }
}

//! One game's replay as bytes: the format version, then its fields in postcard's stable wire format.
//!
//! An endless game is in version 1, which every release reads. Version 2 says next what it holds.

use serde::{Deserialize, Serialize};

use super::Replay;
use super::error::ReplayError;
use crate::format::Format;
use crate::input::{Action, Input};
use crate::origin::Origin;
use crate::rules::Mode;
use crate::ruleset::Ruleset;
use crate::shapes::{Part, Shapes};
use crate::tier::Tier;

const ENDLESS_GAME: [u8; 1] = [1];
const OTHER_GAME: [u8; 2] = [2, 0];
pub(super) const MATCH: [u8; 2] = [2, 1];
pub(super) const CHALLENGE: [u8; 2] = [2, 2];

pub(super) type Outlines = Option<[Vec<Part>; Tier::COUNT]>;

/// Follows the ruleset.
#[derive(Serialize, Deserialize)]
struct Fields {
    outlines: Outlines,
    origin: Origin,
    play: Play,
}

/// One player's inputs, and the tick at which they stop.
#[derive(Serialize, Deserialize)]
pub(super) struct Play {
    /// Each with the ticks since the one before, which mostly fit a byte.
    inputs: Vec<(u32, Action)>,
    ticks_after_inputs: u32,
}

impl Play {
    pub fn of(inputs: &[Input], last_tick: u32) -> Self {
        let mut clock = 0;
        let mut wait_until = |tick: u32| tick.wrapping_sub(std::mem::replace(&mut clock, tick));
        Self {
            inputs: inputs.iter().map(|input| (wait_until(input.tick), input.action)).collect(),
            ticks_after_inputs: wait_until(last_tick),
        }
    }

    pub fn assemble(self) -> Result<(Vec<Input>, u32), ReplayError> {
        let mut clock = 0u32;
        let mut wait = |ticks| {
            clock = clock.checked_add(ticks).ok_or(ReplayError::Malformed)?;
            Ok(clock)
        };
        let inputs =
            self.inputs.into_iter().map(|(ticks, action)| Ok(Input { tick: wait(ticks)?, action }));
        Ok((inputs.collect::<Result<_, _>>()?, wait(self.ticks_after_inputs)?))
    }
}

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let Ruleset { mode, version, .. } = replay.ruleset;
    let fields = Fields {
        outlines: outlines_of(replay.shapes.as_ref()),
        origin: replay.origin,
        play: Play::of(&replay.inputs, replay.last_tick),
    };
    let header = match replay.ruleset == Ruleset::endless(mode, version) {
        true => bytes_of(&(ENDLESS_GAME, version, mode)),
        false => bytes_of(&(OTHER_GAME, replay.ruleset)),
    };
    [header, bytes_of(&fields)].concat()
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (ruleset, rest) = match bytes {
        [1, rest @ ..] => read_endless_ruleset(rest)?,
        [2, 0, rest @ ..] => read_ruleset(rest)?,
        [2, 1 | 2, ..] => return Err(ReplayError::NotOneGame),
        [] | [2] => return Err(ReplayError::Malformed),
        [format, ..] => return Err(ReplayError::UnknownFormat(*format)),
    };
    let Fields { outlines, origin, play } =
        postcard::from_bytes(rest).map_err(|_| why_unreadable(ruleset))?;
    let (shapes, (inputs, last_tick)) = (read_shapes(outlines, ruleset.mode)?, play.assemble()?);
    let replay = Replay { ruleset, shapes, origin, inputs, last_tick };
    // Padded numbers or trailing bytes would give one game many replays.
    if write(&replay) == bytes { Ok(replay) } else { Err(ReplayError::Malformed) }
}

fn read_endless_ruleset(bytes: &[u8]) -> Result<(Ruleset, &[u8]), ReplayError> {
    let (version, rest) = postcard::take_from_bytes(bytes).map_err(|_| ReplayError::Malformed)?;
    let (mode, rest) = postcard::take_from_bytes(rest)
        .map_err(|_| why_unreadable(Ruleset::endless(Mode::Classic, version)))?;
    Ok((Ruleset::endless(mode, version), rest))
}

pub(super) fn read_ruleset(bytes: &[u8]) -> Result<(Ruleset, &[u8]), ReplayError> {
    postcard::take_from_bytes(bytes).map_err(|error| match error {
        postcard::Error::DeserializeUnexpectedEnd => ReplayError::Malformed,
        _ => ReplayError::UnknownRuleset,
    })
}

/// Later rules may bring an action that is unknown here.
pub(super) fn why_unreadable(ruleset: Ruleset) -> ReplayError {
    super::playback::rules_of(ruleset, &Format::ALL).err().unwrap_or(ReplayError::Malformed)
}

pub(super) fn outlines_of(shapes: Option<&Shapes>) -> Outlines {
    shapes.map(|shapes| shapes.outlines().clone())
}

/// Built-in shapes that are spelled out would give one game two replays.
pub(super) fn read_shapes(outlines: Outlines, mode: Mode) -> Result<Option<Shapes>, ReplayError> {
    match outlines.map(Shapes::new).transpose().map_err(ReplayError::Shapes)? {
        Some(shapes) if shapes.is_built_in(mode) => Err(ReplayError::Malformed),
        shapes => Ok(shapes),
    }
}

pub(super) fn bytes_of(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("a Vec has room")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Format 1, rules 1, classic, built-in shapes, free seed 5, no inputs, tick 9.
    const PLAIN: [u8; 8] = [1, 1, 0, 0, 0, 5, 0, 9];

    #[test]
    fn only_the_shortest_spelling_is_read() {
        assert_eq!(read(&PLAIN).unwrap().last_tick, 9);
        assert_eq!(read(&[&PLAIN[..], &[0]].concat()), Err(ReplayError::Malformed));
        assert_eq!(read(&[&PLAIN[..7], &[0x89, 0]].concat()), Err(ReplayError::Malformed));
        let spelled_out =
            Replay { shapes: Some(Shapes::built_in(Mode::Classic)), ..read(&PLAIN).unwrap() };
        assert_eq!(read(&write(&spelled_out)), Err(ReplayError::Malformed));
    }

    #[test]
    fn what_a_later_release_wrote_is_named_as_such() {
        assert_eq!(read(&[3, 0xff]), Err(ReplayError::UnknownFormat(3)));
        assert_eq!(read(&[2, 3, 0xff]), Err(ReplayError::UnknownFormat(2)));
        assert_eq!(read(&[2, 0, 0, 1, 4, 1, 0, 0, 5, 0, 9]), Err(ReplayError::UnknownRuleset));
        assert_eq!(read(&[2, 0, 0, 1, 1, 2, 9, 9]), Err(ReplayError::UnknownRuleset));
        assert_eq!(read(&[1, 2, 9, 9]), Err(ReplayError::UnknownRules(2)));
    }

    #[test]
    fn shapes_out_of_range_are_refused_with_the_tier() {
        let refusal = |parts| read_with_tier_4(parts).unwrap_err().to_string();
        assert!(refusal(vec![Part { x: 500, ..Part::WHOLE }]).contains("tier 4 has a circle"));
        assert!(refusal(vec![Part { radius: 250, ..Part::WHOLE }]).contains("tier 4 is too small"));
        assert!(refusal(vec![Part::WHOLE; 17]).contains("tier 4: a shape needs 1 to 16 circles"));
        assert!(read_with_tier_4(vec![Part { radius: 260, ..Part::WHOLE }]).is_ok());
    }

    fn read_with_tier_4(parts: Vec<Part>) -> Result<Replay, ReplayError> {
        let mut outlines = Tier::ALL.map(|_| vec![Part::WHOLE]);
        outlines[4] = parts;
        let (origin, play) = (Origin::Free { seed: 0 }, Play::of(&[], 0));
        let fields = Fields { outlines: Some(outlines), origin, play };
        read(&bytes_of(&(ENDLESS_GAME, 1u16, Mode::Tumble, fields)))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 4096, ..ProptestConfig::default() })]

        #[test]
        fn any_bytes_are_refused_or_written_back_unchanged(
            tail in prop::collection::vec(prop_oneof![4 => 0..3u8, 1 => any::<u8>()], 0..12),
        ) {
            let bytes = [&PLAIN[..2], &tail].concat();
            if let Ok(replay) = read(&bytes) {
                prop_assert_eq!(write(&replay), bytes);
            }
        }
    }
}

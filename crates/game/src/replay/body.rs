//! A replay as bytes: the format version, then its fields in postcard's stable wire format.

use serde::{Deserialize, Serialize};

use super::Replay;
use super::error::ReplayError;
use crate::input::{Action, Input};
use crate::origin::Origin;
use crate::rules::{Mode, RULES_VERSION};
use crate::shapes::{Part, Shapes};
use crate::tier::Tier;

const FORMAT_VERSION: u8 = 1;

/// Follows the format version and the rules version.
#[derive(Serialize, Deserialize)]
struct Fields {
    mode: Mode,
    outlines: Option<[Vec<Part>; Tier::COUNT]>,
    origin: Origin,
    /// Each with the ticks since the one before, which mostly fit a byte.
    inputs: Vec<(u32, Action)>,
    ticks_after_inputs: u32,
}

pub(super) fn write(replay: &Replay) -> Vec<u8> {
    let mut clock = 0;
    let mut wait_until = |tick: u32| tick.wrapping_sub(std::mem::replace(&mut clock, tick));
    let fields = Fields {
        mode: replay.mode,
        outlines: replay.shapes.as_ref().map(|shapes| shapes.outlines().clone()),
        origin: replay.origin,
        inputs: replay.inputs.iter().map(|input| (wait_until(input.tick), input.action)).collect(),
        ticks_after_inputs: wait_until(replay.last_tick),
    };
    postcard::to_allocvec(&(FORMAT_VERSION, replay.rules_version, fields)).expect("a Vec has room")
}

pub(super) fn read(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let (&format, rest) = bytes.split_first().ok_or(ReplayError::Malformed)?;
    if format != FORMAT_VERSION {
        return Err(ReplayError::UnknownFormat(format));
    }
    let (rules_version, rest) =
        postcard::take_from_bytes(rest).map_err(|_| ReplayError::Malformed)?;
    let fields = postcard::from_bytes(rest).map_err(|_| match rules_version {
        // Later rules may bring a mode or an action that is unknown here.
        later if later > RULES_VERSION => ReplayError::UnknownRules(later),
        _ => ReplayError::Malformed,
    })?;
    let replay = assemble(rules_version, fields)?;
    // Padded numbers, trailing bytes or spelled-out built-in shapes would give one game many replays.
    let spelled_out = replay.shapes.as_ref().is_some_and(|shapes| shapes.is_built_in(replay.mode));
    if write(&replay) != bytes || spelled_out {
        return Err(ReplayError::Malformed);
    }
    Ok(replay)
}

fn assemble(rules_version: u16, fields: Fields) -> Result<Replay, ReplayError> {
    let mut clock = 0u32;
    let mut wait = |ticks| {
        clock = clock.checked_add(ticks).ok_or(ReplayError::Malformed)?;
        Ok(clock)
    };
    let inputs =
        fields.inputs.into_iter().map(|(ticks, action)| Ok(Input { tick: wait(ticks)?, action }));
    Ok(Replay {
        rules_version,
        mode: fields.mode,
        shapes: fields.outlines.map(Shapes::new).transpose().map_err(ReplayError::Shapes)?,
        origin: fields.origin,
        inputs: inputs.collect::<Result<_, _>>()?,
        last_tick: wait(fields.ticks_after_inputs)?,
    })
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
        assert_eq!(read(&[2, 0xff]), Err(ReplayError::UnknownFormat(2)));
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
        let origin = Origin::Free { seed: 0 };
        let fields = Fields {
            mode: Mode::Tumble,
            outlines: Some(outlines),
            origin,
            inputs: vec![],
            ticks_after_inputs: 0,
        };
        read(&postcard::to_allocvec(&(1u8, 1u16, fields)).unwrap())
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

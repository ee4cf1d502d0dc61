//! The notes of each cue. All are in C major pentatonic, so any of them can sound together.

use super::cue::Cue;
use crate::browser::audio::{Note, Wave};

/// C D E G A from middle C, in Hz.
const SCALE: [f32; 5] = [261.63, 293.66, 329.63, 392.0, 440.0];

/// Steps count up the scale from middle C, so five make an octave.
fn pitch(step: u8) -> f32 {
    SCALE[usize::from(step % 5)] * f32::from(1u8 << (step / 5))
}

pub fn note(wave: Wave, at: f32, step: u8, fade: f32, volume: f32) -> Note {
    Note { wave, at, hold: 0.0, fade, pitch: pitch(step), slide: (1.0, 0.0), volume }
}

/// Steps one after another, from `at`, `beat` seconds apart.
pub fn run(wave: Wave, at: f32, beat: f32, steps: &[u8], fade: f32, volume: f32) -> Vec<Note> {
    let place =
        |(index, &step): (u8, _)| note(wave, at + beat * f32::from(index), step, fade, volume);
    (0..).zip(steps).map(place).map(|note| Note { hold: beat * 0.4, ..note }).collect()
}

pub fn of(cue: Cue) -> Vec<Note> {
    use Wave::{Sine, Triangle};
    match cue {
        Cue::Start => run(Triangle, 0.0, 0.1, &[5, 8], 0.4, 0.2),
        Cue::Drop => vec![Note { slide: (1.9, 0.09), ..note(Sine, 0.0, 1, 0.2, 0.16) }],
        Cue::Tap { speed } => {
            let volume = (speed / 9000.0).min(0.2);
            vec![Note { slide: (2.0, 0.02), ..note(Triangle, 0.0, 0, 0.09, volume) }]
        }
        // A bubble's pitch leaps up as it bursts. A faint octave above makes it ring.
        Cue::Pop(tier) => {
            let (step, fade) = (tier.number() + 2, 0.3 + 0.04 * f32::from(tier.number()));
            vec![
                Note { slide: (0.5, 0.035), hold: 0.03, ..note(Sine, 0.0, step, fade, 0.32) },
                note(Sine, 0.03, step + 5, fade * 0.6, 0.06),
            ]
        }
        Cue::NewTier => run(Sine, 0.16, 0.07, &[8, 10, 12, 13, 15], 0.6, 0.11),
        Cue::Fanfare => fanfare(),
        Cue::Coin => run(Triangle, 0.1, 0.08, &[11, 14, 14], 0.3, 0.1),
        Cue::Revive => {
            vec![Note { slide: (0.25, 0.3), hold: 0.3, ..note(Triangle, 0.0, 10, 0.5, 0.16) }]
        }
        Cue::Clang => [10, 13, 16].map(|step| note(Triangle, 0.0, step, 0.35, 0.08)).into(),
        Cue::Own(_, notes) => notes(),
        Cue::End => run(Triangle, 0.0, 0.26, &[7, 5, 4], 0.8, 0.22),
    }
}

/// Two calls, the second higher, and a chord that ends at two seconds.
fn fanfare() -> Vec<Note> {
    let call = |at, steps| run(Wave::Triangle, at, 0.11, steps, 0.35, 0.18);
    let chord = [0, 5, 7, 8, 10]
        .map(|step| Note { hold: 0.45, ..note(Wave::Triangle, 1.1, step, 0.45, 0.09) });
    [call(0.05, &[3, 5, 7, 8]), call(0.6, &[7, 8, 9, 9]), chord.into()].concat()
}

//! How each voice of the music sounds.

use melonforge_play::music::{Tone, Voice};

use crate::browser::audio::{Note, Wave};

/// A tone's notes, at `gain` times their loudest.
pub fn notes(Tone { voice, pitch, strength }: Tone, gain: f32) -> Vec<Note> {
    let hertz = 440.0 * js_sys::Math::pow(2.0, (f64::from(pitch) - 69.0) / 12.0) as f32;
    let partial = |wave, multiple: f32, hold, fade, volume: f32| Note {
        wave,
        at: 0.0,
        hold,
        fade,
        pitch: hertz * multiple,
        slide: (1.0, 0.0),
        volume: volume * strength * gain,
    };
    use Wave::{Sine, Triangle};
    match voice {
        // A thumb piano: a pure tone, with a high one that is gone almost at once.
        Voice::Tune => {
            vec![partial(Sine, 1.0, 0.05, 2.4, 0.13), partial(Sine, 4.0, 0.0, 0.22, 0.014)]
        }
        Voice::Chord => vec![partial(Triangle, 1.0, 0.04, 1.9, 0.065)],
        // A phone's speaker gives nothing so low, but the ear hears it in the octave.
        Voice::Bass => {
            vec![partial(Sine, 1.0, 0.5, 3.0, 0.075), partial(Sine, 2.0, 0.3, 2.4, 0.03)]
        }
        Voice::Heartbeat => {
            vec![Note { slide: (2.2, 0.05), ..partial(Triangle, 1.0, 0.04, 0.4, 0.16) }]
        }
    }
}

//! Web Audio and vibration, either of which a browser may lack or refuse.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{AudioContext, AudioContextState, AudioNode, OscillatorType};

use super::page;

/// The seconds that a note takes to swell. Any less and it clicks.
const ATTACK: f64 = 0.008;
/// An exponential ramp cannot reach zero. It ends at this share of the note's volume, which is 52 dB down.
const SILENCE: f32 = 0.0025;

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
}

/// One tone. Times are in seconds, and pitches in Hz.
#[derive(Clone, Copy)]
pub struct Note {
    pub wave: Wave,
    /// From the start of its tune.
    pub at: f32,
    /// How long it stays at full volume, then how long it takes to die away.
    pub hold: f32,
    pub fade: f32,
    pub pitch: f32,
    /// It starts at this multiple of its pitch, and slides there in this long.
    pub slide: (f32, f32),
    /// From 0 to 1.
    pub volume: f32,
}

/// Dropping it cuts off whatever is sounding and frees the device.
pub struct Speaker {
    context: AudioContext,
    input: AudioNode,
}

impl Speaker {
    /// Browsers allow this only after a gesture.
    pub fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        // A limiter: what passes -9 dB is cut twentyfold, so notes may pile up without clipping.
        let limiter = context.create_dynamics_compressor()?;
        limiter.threshold().set_value(-9.0);
        limiter.knee().set_value(0.0);
        limiter.ratio().set_value(20.0);
        limiter.attack().set_value(0.001);
        limiter.release().set_value(0.15);
        // The limiter adds some 5 dB of its own accord.
        let trim = context.create_gain()?;
        trim.gain().set_value(0.8);
        limiter.connect_with_audio_node(&trim)?.connect_with_audio_node(&context.destination())?;
        Ok(Self { context, input: limiter.into() })
    }

    pub fn is_closed(&self) -> bool {
        self.context.state() == AudioContextState::Closed
    }

    /// Whether it is sounding. If not, be it suspended or in iOS's `interrupted`, it is asked to resume.
    pub fn resume_if_asleep(&self) -> bool {
        let running = self.context.state() == AudioContextState::Running;
        if !running {
            // After a refusal, the next gesture tries again.
            page::ignore_failure(self.context.resume());
        }
        running
    }

    /// The speaker's own clock, in seconds.
    pub fn now(&self) -> f64 {
        self.context.current_time()
    }

    pub fn play(&self, note: Note, tune_start: f64) -> Result<(), JsValue> {
        if note.volume <= 0.0 {
            return Ok(());
        }
        let start = tune_start + f64::from(note.at);
        let release = start + ATTACK + f64::from(note.hold);
        let end = release + f64::from(note.fade);

        let tone = self.context.create_oscillator()?;
        tone.set_type(match note.wave {
            Wave::Sine => OscillatorType::Sine,
            Wave::Triangle => OscillatorType::Triangle,
        });
        tone.frequency()
            .set_value_at_time(note.pitch * note.slide.0, start)?
            .exponential_ramp_to_value_at_time(note.pitch, start + f64::from(note.slide.1))?;
        let envelope = self.context.create_gain()?;
        envelope
            .gain()
            .set_value_at_time(0.0, start)?
            .linear_ramp_to_value_at_time(note.volume, start + ATTACK)?
            .linear_ramp_to_value_at_time(note.volume * 0.8, release)?
            .exponential_ramp_to_value_at_time(note.volume * SILENCE, end)?;
        tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&self.input)?;
        tone.start_with_when(start)?;
        tone.stop_with_when(end)
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        page::ignore_failure(self.context.close());
    }
}

/// Safari cannot.
pub fn can_vibrate() -> bool {
    js_sys::Reflect::get(&window().navigator(), &"vibrate".into()).is_ok_and(|it| it.is_function())
}

pub fn vibrate(milliseconds: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(milliseconds);
    }
}

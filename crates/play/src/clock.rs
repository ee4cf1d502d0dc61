//! Turns the display's frames, at whatever rate, into the game's fixed ticks.

use melonforge_game::board::TICKS_PER_SECOND;

/// A longer frame counts as this many seconds, so that after a stall the game goes on from where
/// the player last saw it.
const LONGEST_FRAME: f64 = 0.25;

#[derive(Default)]
pub struct Clock {
    /// In ms; `None` while stopped.
    last_frame: Option<f64>,
    /// Time that has passed and not been played yet, in ticks.
    owed: f64,
}

/// The time that one frame stands for.
pub struct Elapsed {
    pub seconds: f32,
    pub ticks: u32,
}

impl Clock {
    /// `speed` is how many times as fast as real time the game runs.
    pub fn advance_to(&mut self, now_ms: f64, speed: u32) -> Elapsed {
        let since = self.last_frame.replace(now_ms).map_or(0.0, |last| now_ms - last);
        let seconds = f64::min(since.max(0.0) / 1000.0, LONGEST_FRAME) * f64::from(speed);
        self.owed += seconds * f64::from(TICKS_PER_SECOND);
        let ticks = self.owed as u32;
        self.owed -= f64::from(ticks);
        Elapsed { seconds: seconds as f32, ticks }
    }

    /// Makes the time until the next frame count for nothing.
    pub fn stop(&mut self) {
        self.last_frame = None;
    }

    /// How far the present is from the last tick towards the next, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

/// Reads the time, in ms.
pub type Now<'a> = &'a dyn Fn() -> f64;

/// The end of a turn at some long work.
pub(crate) struct Deadline<'a> {
    now: Now<'a>,
    at: f64,
}

impl<'a> Deadline<'a> {
    pub fn after(milliseconds: f64, now: Now<'a>) -> Self {
        Self { now, at: now() + milliseconds }
    }

    pub fn has_passed(&self) -> bool {
        (self.now)() > self.at
    }
}

//! Decides what is heard and when, so that a rush of events is a run of notes and not a crash.

mod cue;
pub(super) mod tunes;

use crate::browser::audio::{self, Speaker};
pub use cue::Cue;

/// Notes are due this many seconds ahead, so that the audio thread meets their start.
const LEAD: f64 = 0.01;

pub struct Sound {
    muted: bool,
    /// Until the first gesture, browsers refuse both sound and vibration.
    allowed: bool,
    speaker: Option<Speaker>,
    /// For each kind of cue, the speaker's time of the next turn.
    turns: [f64; 12],
}

impl Sound {
    pub fn new(muted: bool) -> Self {
        Self { muted, allowed: false, speaker: None, turns: Default::default() }
    }

    /// Call at every gesture.
    pub fn wake(&mut self) {
        self.allowed = true;
        if !self.muted && self.speaker.as_ref().is_none_or(Speaker::is_closed) {
            (self.speaker, self.turns) = (Speaker::open().ok(), Default::default());
        }
        self.speaker.as_ref().map(Speaker::rouse);
    }

    /// Falls silent until the next gesture.
    pub fn hush(&mut self) {
        self.speaker = None;
    }

    /// Call in a gesture.
    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
        self.hush();
        self.wake();
        self.play(Cue::Drop);
    }

    pub fn play(&mut self, cue: Cue) {
        if let (Cue::Pop(tier), true) = (cue, self.allowed && !self.muted) {
            audio::vibrate(8 + 2 * u32::from(tier.number()));
        }
        // A speaker that is asleep would save its notes up and play them all on waking.
        let Some(speaker) =
            self.speaker.as_ref().filter(|speaker| speaker.rouse() || cue.answers_a_gesture())
        else {
            return;
        };
        let ((kind, spacing, patience), now) = (cue.queue(), speaker.now());
        let turn = self.turns[kind].max(now);
        if turn <= now + patience {
            self.turns[kind] = turn + spacing;
            tunes::of(cue).into_iter().for_each(|note| _ = speaker.play(note, turn + LEAD));
        }
    }
}

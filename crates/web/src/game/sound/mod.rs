//! Decides what is heard and when, so that a rush of events is a run of notes and not a crash.

mod cue;
pub(super) mod tunes;

use melonforge_play::saves::Settings;

use crate::browser::audio::{self, Note, Speaker};
pub use cue::Cue;

/// Notes are due this many seconds ahead, so that the audio thread meets their start.
const LEAD: f64 = 0.01;

#[derive(Default)]
pub struct Sound {
    muted: bool,
    /// What the effects are multiplied by.
    gain: f32,
    vibrates: bool,
    /// Until the first gesture, browsers refuse both sound and vibration.
    allowed: bool,
    speaker: Option<Speaker>,
    /// For each kind of cue, the speaker's time of the next turn.
    turns: [f64; 12],
}

impl Sound {
    /// Takes up the settings. A drop is heard when sound comes back on, if the page `is_seen`.
    pub fn follow(&mut self, settings: &Settings, is_seen: bool) {
        (self.gain, self.vibrates) =
            (Settings::gain(settings.effects_volume()), !settings.no_vibration);
        if std::mem::replace(&mut self.muted, settings.muted) != settings.muted {
            self.close_speaker();
            if self.allowed && is_seen {
                self.wake();
                self.play(Cue::Drop);
            }
        }
    }

    /// There is none while it is muted, or the page is hidden.
    pub fn speaker(&self) -> Option<&Speaker> {
        self.speaker.as_ref()
    }

    /// Call at every gesture.
    pub fn wake(&mut self) {
        self.allowed = true;
        if !self.muted && self.speaker.as_ref().is_none_or(Speaker::is_closed) {
            (self.speaker, self.turns) = (Speaker::open().ok(), Default::default());
        }
        self.speaker.as_ref().map(Speaker::resume_if_asleep);
    }

    /// Falls silent until the next gesture.
    pub fn close_speaker(&mut self) {
        self.speaker = None;
    }

    pub fn play(&mut self, cue: Cue) {
        if let (Cue::Pop(tier), true) = (cue, self.allowed && !self.muted && self.vibrates) {
            audio::vibrate(8 + 2 * u32::from(tier.number()));
        }
        // A speaker that is asleep would save its notes up and play them all on waking.
        let Some(speaker) = self
            .speaker
            .as_ref()
            .filter(|speaker| speaker.resume_if_asleep() || cue.answers_a_gesture())
        else {
            return;
        };
        let ((kind, spacing, patience), now) = (cue.queue(), speaker.now());
        let turn = self.turns[kind].max(now);
        if turn <= now + patience {
            self.turns[kind] = turn + spacing;
            for note in tunes::of(cue) {
                _ = speaker.play(Note { volume: note.volume * self.gain, ..note }, turn + LEAD);
            }
        }
    }
}

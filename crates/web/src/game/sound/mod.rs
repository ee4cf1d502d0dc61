//! Decides what is heard and when, so that a rush of events is a run of notes and not a crash.

mod tunes;

use melonforge_game::{Event, Tier};

use crate::browser::audio::{self, Speaker};

/// Slower hits, in px/s, are silent, which keeps a shifting pile quiet. It is a fall of 70 px.
const HARD_HIT: f32 = 600.0;
/// Notes are due this many seconds ahead, so that the audio thread meets their start.
const LEAD: f64 = 0.01;

#[derive(Clone, Copy)]
pub enum Cue {
    Start,
    Drop,
    Tap {
        speed: f32,
    },
    Pop(Tier),
    NewTier,
    Fanfare,
    Coin,
    Revive,
    End,
    /// A hammer on the anvil.
    Clang,
}

impl Cue {
    pub fn all_of(event: Event) -> impl Iterator<Item = Self> {
        let first = match event {
            Event::Dropped { .. } => Some(Self::Drop),
            Event::Impact { speed, .. } if speed >= HARD_HIT => Some(Self::Tap { speed }),
            Event::Merged { tier, .. } => Some(Self::Pop(tier)),
            Event::Cleared { .. } => Some(Self::Pop(Tier::LARGEST)),
            Event::CoinEarned => Some(Self::Coin),
            Event::Revived => Some(Self::Revive),
            Event::Ended(_) => Some(Self::End),
            _ => None,
        };
        let grand = matches!(first, Some(Self::Pop(Tier::LARGEST)));
        first.into_iter().chain(grand.then_some(Self::Fanfare))
    }

    /// Cues of a kind take turns. Gives the kind, the seconds between turns, and the longest that
    /// one will wait before it is left out.
    fn queue(self) -> (usize, f64, f64) {
        match self {
            Self::Start => (0, 0.05, 0.0),
            Self::Drop => (1, 0.05, 0.0),
            Self::Tap { .. } | Self::Clang => (2, 0.07, 0.0),
            Self::Pop(_) => (3, 0.06, 0.4),
            Self::NewTier => (4, 0.3, 0.3),
            Self::Fanfare => (5, 1.0, 1.0),
            Self::Coin => (6, 0.2, 0.2),
            Self::Revive => (7, 0.05, 0.0),
            Self::End => (8, 0.05, 0.0),
        }
    }

    /// Whether it follows a gesture so closely that the speaker may still be waking up.
    fn answers_a_gesture(self) -> bool {
        matches!(self, Self::Start | Self::Drop | Self::Revive)
    }
}

pub struct Sound {
    muted: bool,
    /// Until the first gesture, browsers refuse both sound and vibration.
    allowed: bool,
    speaker: Option<Speaker>,
    /// For each kind of cue, the speaker's time of the next turn.
    turns: [f64; 9],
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

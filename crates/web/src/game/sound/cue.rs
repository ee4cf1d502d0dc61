//! What can be heard, and which events of a game call for it.

use melonforge_game::{Event, Tier};

use crate::browser::audio::Note;

/// Slower hits, in px/s, are silent, which keeps a shifting pile quiet. It is a fall of 70 px.
const HARD_HIT: f32 = 600.0;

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
    /// One whose notes are not in the first download, with its kind, from 0 to 2.
    Own(usize, fn() -> Vec<Note>),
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
    pub(super) fn queue(self) -> (usize, f64, f64) {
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
            Self::Own(kind, _) => (9 + kind, 0.12, 0.15),
        }
    }

    /// Whether it follows a gesture so closely that the speaker may still be waking up.
    pub(super) fn answers_a_gesture(self) -> bool {
        matches!(self, Self::Start | Self::Drop | Self::Revive)
    }
}

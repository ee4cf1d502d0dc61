//! What a player has achieved in each mode. It only grows, so two tabs' records can be joined.

use melonforge_game::{Mode, Tier};
use serde::{Deserialize, Serialize};

use super::slot::Slot;

/// A number for each mode.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PerMode {
    classic: u32,
    tumble: u32,
}

impl PerMode {
    pub fn of(mut self, mode: Mode) -> u32 {
        *self.entry(mode)
    }

    fn entry(&mut self, mode: Mode) -> &mut u32 {
        match mode {
            Mode::Classic => &mut self.classic,
            Mode::Tumble => &mut self.tumble,
        }
    }
}

/// A set of tiers, with a bit for each.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tiers(pub u32);

impl Tiers {
    pub fn with(self, tier: Tier) -> Self {
        Self(self.0 | 1 << tier.number())
    }

    pub fn has(self, tier: Tier) -> bool {
        self == self.with(tier)
    }
}

pub(super) struct Progress {
    pub value: PerMode,
    pub slot: Slot,
    /// Gives a number that is as good as both.
    join: fn(u32, u32) -> u32,
}

impl Progress {
    pub fn open(key: &'static str, join: fn(u32, u32) -> u32) -> Self {
        let mut slot = Slot::new(key);
        Self { value: slot.read(Ok).unwrap_or_default(), slot, join }
    }

    /// True if `number` was a gain.
    pub fn add(&mut self, mode: Mode, number: u32) -> bool {
        let before = self.value.of(mode);
        let gain = (self.join)(before, number) != before;
        if gain {
            // Another tab may have done better since this one last looked.
            let stored: PerMode = self.slot.read(Ok).unwrap_or_default();
            Mode::ALL.into_iter().for_each(|mode| self.raise(mode, stored.of(mode)));
            self.raise(mode, number);
            self.slot.write(&self.value);
        }
        gain
    }

    fn raise(&mut self, mode: Mode, number: u32) {
        *self.value.entry(mode) = (self.join)(self.value.of(mode), number);
    }
}

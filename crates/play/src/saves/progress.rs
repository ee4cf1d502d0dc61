//! What a player has achieved in each mode. It only grows, so two tabs' records can be joined.

use melonforge_api::PerMode;
use melonforge_game::Tier;

use crate::saves::browser::Handle;
use crate::saves::slot::Slot;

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

pub(crate) struct Progress {
    pub value: PerMode,
    pub slot: Slot,
    /// Gives a number that is as good as both.
    join: fn(u32, u32) -> u32,
}

impl Progress {
    pub fn open(browser: &Handle, key: &str, join: fn(u32, u32) -> u32) -> Self {
        let mut progress = Self { value: PerMode::default(), slot: Slot::new(browser, key), join };
        progress.refresh();
        progress
    }

    /// Takes in what other tabs have achieved.
    pub fn refresh(&mut self) {
        self.value = self.value.join(self.slot.read(Ok).unwrap_or_default(), self.join);
    }

    /// True if `numbers` were a gain.
    pub fn add(&mut self, numbers: PerMode) -> bool {
        let gain = self.value.join(numbers, self.join) != self.value;
        if gain {
            self.refresh();
            self.value = self.value.join(numbers, self.join);
            self.slot.write(&self.value);
        }
        gain
    }
}

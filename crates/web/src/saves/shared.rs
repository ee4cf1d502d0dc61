//! A record that any tab may change, so it is read afresh for each use.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::slot::Slot;

pub struct Shared<T> {
    value: T,
    /// Whether storage lacks the latest change.
    unsaved: bool,
    pub(super) slot: Slot,
}

impl<T: Default + Serialize + DeserializeOwned> Shared<T> {
    pub(super) fn open(key: &str) -> Self {
        Self { value: T::default(), unsaved: false, slot: Slot::new(key) }
    }

    pub fn get(&mut self) -> &T {
        if !self.unsaved {
            self.value = self.slot.read(Ok).unwrap_or_default();
        }
        &self.value
    }

    pub fn change(&mut self, change: &mut dyn FnMut(&mut T)) {
        self.get();
        change(&mut self.value);
        self.unsaved = !self.slot.write(&self.value);
    }
}

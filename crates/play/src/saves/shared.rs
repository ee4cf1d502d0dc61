//! A record that any tab may change, so it is read afresh for each use.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::saves::browser::Handle;
use crate::saves::slot::Slot;

pub struct Shared<T> {
    value: T,
    pub(crate) slot: Slot,
}

impl<T> Shared<T> {
    /// Whether it has ever been written. It reads no value, so it costs the first download nothing.
    pub fn is_stored(&self) -> bool {
        self.slot.unsaved.is_some() || matches!(self.slot.browser.get(&self.slot.key), Ok(Some(_)))
    }
}

impl<T: Default + Serialize + DeserializeOwned> Shared<T> {
    pub(crate) fn open(browser: &Handle, key: &str) -> Self {
        Self::in_slot(Slot::new(browser, key))
    }

    pub(crate) fn in_slot(slot: Slot) -> Self {
        Self { value: T::default(), slot }
    }

    pub fn get(&mut self) -> &T {
        if self.slot.unsaved.is_none() {
            self.value = self.slot.read(Ok).unwrap_or_default();
        }
        &self.value
    }

    /// Tabs cannot lock storage, so a write may undo another tab's of the same instant. None is
    /// therefore made for a change that changes nothing.
    pub fn change(&mut self, change: &mut dyn FnMut(&mut T)) {
        let before = crate::saves::record::text(self.get());
        change(&mut self.value);
        if self.slot.unsaved.is_some() || crate::saves::record::text(&self.value) != before {
            self.slot.write(&self.value);
        }
    }
}

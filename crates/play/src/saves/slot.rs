//! One versioned record in browser storage, handled so that nothing a player had is ever lost.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::saves::browser::{Handle, Unavailable};
use crate::saves::record::{self, Unusable};

/// What the player should know about their saved data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    SetAside,
    Newer,
}

pub(crate) struct Slot {
    pub browser: Handle,
    pub key: String,
    /// Set when storage may hold something that must survive, so the slot is no longer written.
    protected: bool,
    /// The record that the latest write failed to store.
    pub unsaved: Option<String>,
    /// The latest trouble that has not been reported yet.
    pub trouble: Option<Trouble>,
}

impl Slot {
    pub fn new(browser: &Handle, key: &str) -> Self {
        Self {
            browser: browser.clone(),
            key: key.into(),
            protected: false,
            unsaved: None,
            trouble: None,
        }
    }

    /// Another key of the same browser.
    pub fn beside(&self, key: &str) -> Self {
        Self::new(&self.browser, key)
    }

    /// The stored value after `open` has checked it, if there is one that can be used.
    pub fn read<T: DeserializeOwned, U>(
        &mut self,
        open: impl FnOnce(T) -> Result<U, Unusable>,
    ) -> Option<U> {
        let Ok(text) = self.browser.get(&self.key) else {
            self.protect(Trouble::CannotSave);
            return None;
        };
        let text = text?;
        match record::parse(&text).and_then(open) {
            Ok(value) => return Some(value),
            Err(Unusable::Newer) => self.protect(Trouble::Newer),
            Err(Unusable::Damaged) => match self.set_aside(&text) {
                Ok(()) => self.trouble = Some(Trouble::SetAside),
                Err(Unavailable) => self.protect(Trouble::CannotSave),
            },
        }
        None
    }

    /// True if it was stored.
    pub fn write(&mut self, data: &impl Serialize) -> bool {
        self.protect_if_newer();
        let text = record::text(data);
        let stored = !self.protected && self.browser.set(&self.key, &text).is_ok();
        self.unsaved = (!stored).then_some(text);
        if !stored && !self.protected {
            self.trouble = Some(Trouble::CannotSave);
        }
        stored
    }

    pub fn clear(&mut self) {
        self.unsaved = None;
        self.protect_if_newer();
        if !self.protected && self.browser.remove(&self.key).is_err() {
            self.trouble = Some(Trouble::CannotSave);
        }
    }

    /// From now on what is written lasts only as long as the page.
    pub fn stop_writing(&mut self) {
        self.protected = true;
    }

    /// A tab with a later release may have written it since this one last looked.
    fn protect_if_newer(&mut self) {
        if !self.protected
            && matches!(self.browser.get(&self.key), Ok(Some(text)) if record::is_newer(&text))
        {
            self.protect(Trouble::Newer);
        }
    }

    fn protect(&mut self, trouble: Trouble) {
        (self.protected, self.trouble) = (true, Some(trouble));
    }

    /// Moves `text` to the first key that holds nothing else.
    fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        for number in 1u32.. {
            let key = format!("unreadable.{}.{number}", self.key);
            if self.browser.get(&key)?.is_none_or(|held| held == text) {
                self.browser.set(&key, text)?;
                break;
            }
        }
        self.browser.remove(&self.key)
    }
}

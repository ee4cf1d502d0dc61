//! One versioned record in browser storage, handled so that nothing a player had is ever lost.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::record::{self, Unusable};
use crate::browser::storage::{self, Unavailable};
use crate::text::Phrase;

/// What the player should know about their saved data.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    SetAside,
    Newer,
}

impl Trouble {
    pub fn message(self) -> Phrase {
        match self {
            Self::CannotSave => |text| text.cannot_save,
            Self::SetAside => |text| text.save_set_aside,
            Self::Newer => |text| text.save_is_newer,
        }
    }
}

pub struct Slot {
    key: String,
    /// Set when storage may hold something that must survive, so the slot is no longer written.
    protected: bool,
    /// The latest trouble that has not been reported yet.
    pub trouble: Option<Trouble>,
}

impl Slot {
    pub fn new(key: &str) -> Self {
        Self { key: key.into(), protected: false, trouble: None }
    }

    /// The stored value after `open` has checked it, if there is one that can be used.
    pub fn read<T: DeserializeOwned, U>(
        &mut self,
        open: impl FnOnce(T) -> Result<U, Unusable>,
    ) -> Option<U> {
        let Ok(text) = storage::get(&self.key) else {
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
        let stored = !self.protected && storage::set(&self.key, &record::text(data)).is_ok();
        if !stored && !self.protected {
            self.trouble = Some(Trouble::CannotSave);
        }
        stored
    }

    pub fn clear(&mut self) {
        self.protect_if_newer();
        if !self.protected && storage::remove(&self.key).is_err() {
            self.trouble = Some(Trouble::CannotSave);
        }
    }

    /// A tab with a later release may have written it since this one last looked.
    fn protect_if_newer(&mut self) {
        if !self.protected
            && matches!(storage::get(&self.key), Ok(Some(text)) if record::is_newer(&text))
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
            if storage::get(&key)?.is_none_or(|held| held == text) {
                storage::set(&key, text)?;
                break;
            }
        }
        storage::remove(&self.key)
    }
}

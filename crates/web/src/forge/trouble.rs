//! What can go wrong between the forge's screens and the keeper of its warehouse.

use melonforge_api::Code;
use melonforge_forge::{MAX_SAVE_BYTES, SaveError};

use crate::ranking::Failure;
use crate::text::forge::{ForgeText, fill};

#[derive(Clone, PartialEq)]
pub enum Trouble {
    /// The server's answer, or a local refusal in the same form.
    Failed(Failure),
    /// The browser's database cannot be opened, so the save lives in memory.
    NoStorage,
    NotStored,
    SetAside,
    Unreadable(SaveError),
    TooLarge,
}

impl From<Code> for Trouble {
    fn from(code: Code) -> Self {
        Self::Failed(Failure::Problem(code.status(), code))
    }
}

impl Trouble {
    pub fn describe(&self, text: &ForgeText) -> String {
        match self {
            Self::Failed(Failure::Problem(429, _) | Failure::Status(429)) => text.too_often.into(),
            Self::Failed(Failure::Problem(status, code)) => {
                text.refusal(*code).map_or_else(|| fill(text.server_error, &[status]), String::from)
            }
            Self::Failed(Failure::Status(status)) => fill(text.server_error, &[status]),
            Self::Failed(_) => text.unreachable.into(),
            Self::NoStorage => text.no_storage.into(),
            Self::NotStored => text.not_stored.into(),
            Self::SetAside => text.set_aside.into(),
            Self::Unreadable(error) => text.save_error(error),
            Self::TooLarge => fill(text.save_too_large, &[&(MAX_SAVE_BYTES / 1_000_000)]),
        }
    }
}

//! What can go wrong between the forge's screens and the backend of its warehouse.

use melonforge_api::Code;
use melonforge_forge::{MAX_SAVE_BYTES, Materials, SaveError};
use melonforge_play::online::Failure;

use crate::forge::text;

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
    /// An action that was in doubt has been carried out, at this cost.
    WentThrough(Materials),
    Cancelled,
}

impl From<Code> for Trouble {
    fn from(code: Code) -> Self {
        Self::Failed(Failure::Problem(code.status(), code))
    }
}

impl Trouble {
    /// Whether it is the end of some trouble.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::WentThrough(_) | Self::Cancelled)
    }

    /// Reactive.
    pub fn describe(&self) -> String {
        match self {
            Self::Failed(Failure::Problem(429, _) | Failure::Status(429)) => {
                text::TOO_OFTEN.get().into()
            }
            Self::Failed(Failure::Problem(status, code)) => text::refusal(*code)
                .map_or_else(|| text::SERVER_ERROR.fill(&[status]), String::from),
            Self::Failed(Failure::Status(status)) => text::SERVER_ERROR.fill(&[status]),
            Self::Failed(_) => text::UNREACHABLE.get().into(),
            Self::NoStorage => text::NO_STORAGE.get().into(),
            Self::NotStored => text::NOT_STORED.get().into(),
            Self::SetAside => text::SET_ASIDE.get().into(),
            Self::Unreadable(error) => text::save_error(error),
            Self::WentThrough(cost) if cost.is_empty() => text::WENT_THROUGH.get().into(),
            Self::WentThrough(cost) => {
                text::WENT_THROUGH_AT.fill(&[&text::each(text::PRICE, *cost)])
            }
            Self::Cancelled => text::CANCELLED.get().into(),
            Self::TooLarge => text::SAVE_TOO_LARGE.fill(&[&(MAX_SAVE_BYTES / 1_000_000)]),
        }
    }
}

//! The forge over HTTP. Its bodies and replies are the `forge` crate's own types.

use melonforge_forge::{Action, Refusal, Stock, Tables};
use serde::Serialize;

use crate::problem::Code;

/// The header that makes a change safe to send again.
pub const IDEMPOTENCY_KEY: &str = "idempotency-key";
/// The most characters in its value.
pub const LONGEST_KEY: usize = 255;
/// How long a key's first reply is kept, in ms.
pub const KEY_LIFETIME_MS: i64 = 24 * 3_600_000;

/// A warehouse, with all that a page needs to preview any action on it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct WarehouseView {
    /// The player's own.
    #[serde(flatten)]
    pub stock: Stock,
    /// The server's clock, in ms since 1970.
    pub now: i64,
    /// The same for every player.
    #[serde(flatten)]
    pub tables: Tables,
}

/// Where an action is posted, under `/api/`.
pub fn route(action: &Action) -> &'static str {
    match action {
        Action::Identify(_) => "warehouse/identify",
        Action::Enhance(_) => "warehouse/enhance",
        Action::Lock(_) => "warehouse/lock",
        Action::Salvage(_) => "warehouse/salvage",
        Action::Wear(_) => "warehouse/wear",
        Action::TakeOff(_) => "warehouse/take-off",
        Action::Fuse(_) => "warehouse/fuse",
        Action::FuseAll(_) => "warehouse/fuse-all",
        Action::Collect => "warehouse/collect",
        Action::Fight(_) => "adventure/fight",
        Action::Claim => "adventure/claim",
    }
}

impl From<Refusal> for Code {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchItem(_) => Self::NoSuchItem,
            Refusal::NamedTwice(_) => Self::ItemNamedTwice,
            Refusal::Worn(_) => Self::ItemWorn,
            Refusal::Locked(_) => Self::ItemLocked,
            Refusal::MixedGroup => Self::MixedGroup,
            Refusal::NotOldest => Self::NotOldest,
            Refusal::TooFewItems => Self::TooFewItems,
            Refusal::TopStar => Self::TopStar,
            Refusal::TopEnhancement => Self::TopEnhancement,
            Refusal::Identified => Self::AlreadyIdentified,
            Refusal::Lacking(_) => Self::TooFewMaterials,
            Refusal::Changed => Self::WarehouseChanged,
            Refusal::Full => Self::WarehouseFull,
            Refusal::NothingToTake => Self::NothingToTake,
            Refusal::StageClosed => Self::StageClosed,
        }
    }
}

//! Why an action is not allowed.

use crate::item::ItemId;
use crate::materials::Materials;

/// A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Refusal {
    #[error("item {0} is not in the warehouse")]
    NoSuchItem(ItemId),
    #[error("item {0} is named twice")]
    NamedTwice(ItemId),
    #[error("item {0} is worn; take it off first")]
    Worn(ItemId),
    #[error("item {0} is locked; unlock it first")]
    Locked(ItemId),
    #[error("the three items must have the same template, quality and stars")]
    MixedGroup,
    #[error("these are not their group's three oldest items that are neither worn nor locked")]
    NotOldest,
    #[error("there are fewer than three like items that are neither worn nor locked")]
    TooFewItems,
    #[error("the item has the most stars that there are")]
    TopStar,
    #[error("the item is fully enhanced")]
    TopEnhancement,
    #[error("the item is identified already")]
    Identified,
    /// Holds what is lacking.
    #[error("too few materials: {} more needed", listed(*.0))]
    Lacking(Materials),
    #[error("the warehouse has changed since the preview; look at it again")]
    Changed,
    #[error("the warehouse is full; fuse or salvage something")]
    Full,
    #[error("there is nothing to take")]
    NothingToTake,
    #[error("there is no such stage, or the one before it has not been cleared")]
    StageClosed,
}

fn listed(materials: Materials) -> String {
    let parts =
        materials.listed().map(|(material, amount)| format!("{amount} {}", material.name()));
    parts.collect::<Vec<_>>().join(", ")
}

//! What an action would do. The page shows a plan, and the warehouse carries the same one out.

use crate::idle::Idle;
use crate::item::{Item, ItemId};
use crate::materials::Materials;

/// Everything about an action that dice do not decide.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Plan {
    /// What is paid.
    pub cost: Materials,
    /// What is got.
    pub gain: Materials,
    /// The items that are used up, oldest first.
    pub removed: Vec<ItemId>,
    /// Items that stay, as they will be.
    pub changed: Vec<Item>,
    /// New items, which have no id or affixes yet.
    pub made: Vec<Item>,
    /// How many times three become one.
    pub fusions: u32,
    /// For each item that is drawn at random, the stage that it is from.
    pub finds: Vec<u32>,
    /// How many of the waiting items come in.
    pub collected: u32,
    /// The stage that is fought.
    pub fight: Option<u32>,
    /// The idle clock afterwards, if it moves.
    pub idle: Option<Idle>,
}

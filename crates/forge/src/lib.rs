//! The forge: a warehouse in which three like items fuse into a stronger one, and the adventure
//! that they are for.
//!
//! [`Stock::plan`] says what an [`Action`] would do, from what the player can see.
//! [`Warehouse::perform`] makes that same plan and carries it out. The [`Tables`], the time and the
//! dice are all handed in.
//!
//! ```
//! use melonforge_forge::{Action, Dice, Kind, Tables, Warehouse, action::FuseAll};
//!
//! let tables = Tables::standard();
//! let mut warehouse = Warehouse::new(&tables);
//! let action = Action::FuseAll(FuseAll { revision: 0, kind: Kind::Equipment });
//! let preview = warehouse.stock().plan(&tables, &action, 0)?;
//! let outcome = warehouse.perform(&tables, &action, 0, &mut Dice::new(7, 0))?;
//! assert_eq!((preview.fusions, preview.made[0].star), (4, 2));
//! assert_eq!(outcome.spent, preview.cost);
//! # Ok::<(), melonforge_forge::Refusal>(())
//! ```

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]
#![warn(missing_docs)]

/// Declares types that travel as JSON and are in the server's description of its routes.
macro_rules! data {
    ($($declaration:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
        #[serde(rename_all = "camelCase")]
        $declaration
    )*};
}

pub mod action;
mod battle;
mod fusion;
mod hero;
mod idle;
mod idle_loot;
mod item;
mod loot;
mod materials;
mod plan;
mod planning;
mod refusal;
mod save;
mod save_damage;
mod stats;
mod stock;
pub mod tables;
mod waiting;
mod warehouse;

pub use action::Action;
pub use battle::{Blow, Fight};
pub use fusion::{FUSED_FROM, FusionCounts};
pub use idle::{Idle, IdleRate};
pub use idle_loot::IdleLoot;
pub use item::{Bonus, Group, Item, ItemId, Kind, Origin, Quality, Slot, Stat, Wearer};
pub use loot::{GameTally, Loot, material_of};
pub use materials::{Material, Materials};
pub use melonforge_game::Dice;
pub use plan::Plan;
pub use refusal::Refusal;
pub use save::{MAX_SAVE_BYTES, SaveError};
pub use save_damage::{Damage, ItemFault};
pub use stats::Stats;
pub use stock::{Change, Stock};
pub use tables::Tables;
pub use warehouse::{Outcome, Warehouse};

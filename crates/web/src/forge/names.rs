//! What the shell knows this feature's screens and views by.

/// Its argument is the tab that is open.
pub const SCREEN: &str = "forge";
pub const EQUIPMENT_TAB: &str = "warehouse";
pub const MANUALS_TAB: &str = "manuals";
/// The view of a game's loot, for the game-over card.
pub const LOOT: &str = "loot";

//! The keys of the browser's database, which holds what is too large for a record.

/// The local forge.
pub const FORGE_KEY: &str = "forge";
/// What the keys begin with for the player's own skins: a draft and a pack by the skin's id, and a
/// picture's file by the picture's key.
pub const DRAFTS: &str = "draft/";
pub const PACKS: &str = "pack/";
pub const FILES: &str = "file/";
/// A group that has been visited, as it was last seen and with its skin, by its code.
pub const GROUPS: &str = "group/";
/// A skin as it was when games were played with it, by the skin's id and a digest of that version.
pub const PLAYED_PACKS: &str = "played-pack/";
/// The key of the one that a game was played with, by a digest of its replay, or of a kept match's id.
pub const PLAYED_GAMES: &str = "played-game/";

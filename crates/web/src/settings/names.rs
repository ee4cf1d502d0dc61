//! What the shell knows this feature's screen by.

pub const SCREEN: &str = "settings";

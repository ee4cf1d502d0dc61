//! What the shell knows this feature's screens and views by.

pub const SCREEN: &str = "backup";

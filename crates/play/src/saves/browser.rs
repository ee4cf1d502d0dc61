//! All that saving needs of a browser, so that tests can stand in for one.

use std::sync::Arc;

/// Storage is blocked or full.
pub struct Unavailable;

/// Text by key, which every tab of an origin shares, and randomness.
pub trait Browser: Send + Sync {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str) -> Result<(), Unavailable>;
    fn keys(&self) -> Vec<String>;
    /// Unguessable, and fit to be a player's secret.
    fn new_secret(&self) -> String;
}

pub(crate) type Handle = Arc<dyn Browser>;

//! A warehouse as its backend shows it.

use melonforge_forge::{Stock, Tables};

pub struct Snapshot {
    pub tables: Tables,
    pub stock: Stock,
    /// The backend's time, unless this is an old copy because the backend cannot be reached.
    pub now: Option<i64>,
}

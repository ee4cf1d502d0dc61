//! A warehouse as text: in a server's database, in a browser, and in an exported file.

use serde::{Deserialize, Serialize};

use crate::save_damage::Damage;
use crate::tables::Tables;
use crate::warehouse::Warehouse;

/// The largest file that a page imports.
pub const MAX_SAVE_BYTES: usize = 32_000_000;

const FORMAT: &str = "melonforge-forge";
/// Raise it also when the tables gain a template, a stage, a star or room. An earlier release would
/// otherwise take a save that uses one for damaged, and start afresh.
const VERSION: u32 = 1;

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SaveError {
    #[error("this is not a forge save")]
    NotASave,
    #[error("the save is from a newer release")]
    Newer,
    #[error("the save is damaged: {0}")]
    Damaged(#[from] Damage),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    warehouse: T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

impl Warehouse {
    /// As versioned JSON.
    pub fn save(&self) -> String {
        let envelope = Envelope { format: FORMAT.into(), version: VERSION, warehouse: self };
        serde_json::to_string(&envelope).expect("a warehouse is plain data")
    }

    /// Opens a file that anyone may have edited, and checks that nothing in it is better than play can give.
    pub fn import(tables: &Tables, text: &str) -> Result<Self, SaveError> {
        let warehouse = Self::open(tables, text)?;
        warehouse.check_attainable(tables)?;
        Ok(warehouse)
    }

    /// Reads what [`save`](Self::save) wrote, and checks that the rules can work on it. That is all,
    /// since a stored save must open whatever an earlier release let into it.
    pub fn open(tables: &Tables, text: &str) -> Result<Self, SaveError> {
        let mut warehouse = match serde_json::from_str::<Envelope<Self>>(text) {
            Ok(Envelope { format, version: 1..=VERSION, warehouse }) if format == FORMAT => {
                warehouse
            }
            whole => {
                return Err(match (serde_json::from_str(text), whole) {
                    (Ok(Header { format, version }), _)
                        if format == FORMAT && version > VERSION =>
                    {
                        SaveError::Newer
                    }
                    (_, Err(error)) if text.contains(FORMAT) => Damage::of_text(&error).into(),
                    _ => SaveError::NotASave,
                });
            }
        };
        warehouse.items.sort_by_key(|item| item.id);
        warehouse.check_sound(tables)?;
        Ok(warehouse)
    }
}

//! A warehouse as text: in a server's database, in a browser, and in an exported file.

use serde::{Deserialize, Serialize};

use crate::item::Item;
use crate::tables::Tables;
use crate::warehouse::Warehouse;

/// The largest file that a page imports.
pub const MAX_SAVE_BYTES: usize = 32_000_000;

const FORMAT: &str = "melonforge-forge";
/// Raise it also when the tables gain a template, a stage, a star or room. An earlier release would
/// otherwise take a save that uses one for damaged, and start afresh.
const VERSION: u32 = 1;
/// Play never comes near it, and an import starts the counts afresh.
const LARGEST_COUNT: u64 = 1 << 31;
const MOST_BONUSES: usize = 16;

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SaveError {
    #[error("this is not a forge save")]
    NotASave,
    #[error("the save is from a newer release")]
    Newer,
    /// Holds the place and the fault, in English.
    #[error("the save is damaged: {0}")]
    Damaged(String),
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

    /// Reads what [`save`](Self::save) wrote, and checks that the rules could have led to it.
    pub fn open(tables: &Tables, text: &str) -> Result<Self, SaveError> {
        let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string());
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
                    (_, Err(error)) if text.contains(FORMAT) => damaged(error),
                    _ => SaveError::NotASave,
                });
            }
        };
        warehouse.items.sort_by_key(|item| item.id);
        warehouse.check(tables).map_err(SaveError::Damaged)?;
        Ok(warehouse)
    }

    fn check(&self, tables: &Tables) -> Result<(), String> {
        let counters = [self.revision, self.last_id.into()];
        require(counters.iter().all(|&it| it <= LARGEST_COUNT), || {
            "a counter is too large".into()
        })?;
        require(self.cleared as usize <= tables.stages.len(), || {
            format!("there is no stage {}", self.cleared)
        })?;
        require(self.items.len() <= tables.capacity as usize, || {
            format!("it has more than {} items", tables.capacity)
        })?;
        // Wearing looks for a rival among `items` alone, so this would let two share a place.
        if let Some(item) = self.waiting.iter().find(|item| item.worn_by.is_some()) {
            return Err(format!("item {} is worn but is still waiting", item.id));
        }
        let mut all: Vec<_> = self.items.iter().chain(&self.waiting).collect();
        all.sort_by_key(|item| item.id);
        let mut worn: Vec<&Item> = Vec::new();
        for (place, &item) in all.iter().enumerate() {
            let is_worn = item.worn_by.is_some();
            let fault = if item.id > self.last_id || (place > 0 && all[place - 1].id == item.id) {
                Some("has an id that is taken or is past lastId")
            } else if is_worn && worn.iter().any(|other| tables.clash(item, other)) {
                Some("is worn in the place of another")
            } else {
                fault_of(tables, item)
            };
            fault.map_or(Ok(()), |fault| Err(format!("item {} {fault}", item.id)))?;
            worn.extend(is_worn.then_some(item));
        }
        Ok(())
    }
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault()) }
}

fn fault_of(tables: &Tables, item: &Item) -> Option<&'static str> {
    let faults = [
        (tables.template(&item.template).is_none(), "has an unknown template"),
        (item.star > tables.top_star(), "has too many stars"),
        (item.enhance > tables.top_enhancement(), "has too much enhancement"),
        (tables.stage(item.level).is_none(), "has an impossible level"),
        (item.base.len() + item.affixes.len() > MOST_BONUSES, "has too many stats"),
    ];
    faults.into_iter().find_map(|(is_so, fault)| is_so.then_some(fault))
}

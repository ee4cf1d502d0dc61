//! The versioned JSON that everything stored in the browser is wrapped in.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Records of every version up to this one must stay readable.
const VERSION: u32 = 1;

/// Why a record's contents cannot be used.
pub enum Unusable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Record<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn text(data: &impl Serialize) -> String {
    serde_json::to_string(&Record { version: VERSION, data }).expect("records are plain data")
}

pub fn is_newer(text: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|header: Header| header.version > VERSION)
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    match serde_json::from_str(text) {
        Ok(Header { version: 1..=VERSION }) => serde_json::from_str(text)
            .map(|record: Record<T>| record.data)
            .map_err(|_| Unusable::Damaged),
        Ok(Header { version }) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

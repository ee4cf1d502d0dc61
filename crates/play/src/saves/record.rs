//! The versioned JSON that everything stored in the browser is wrapped in.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// Records of every version up to this one must stay readable.
const VERSION: u32 = 1;

/// Why a record's contents cannot be used.
pub enum Unusable {
    Damaged,
    Newer,
}

/// Its data is read apart from it, so that the page has the code for this once and not for each type.
#[derive(Deserialize)]
struct Record<'a> {
    version: u32,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn text(data: &impl Serialize) -> String {
    wrap(&serde_json::to_string(data).expect("records are plain data"))
}

/// The same for data that is JSON already.
pub fn wrap(data: &str) -> String {
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

pub fn is_newer(text: &str) -> bool {
    matches!(data_of(text), Err(Unusable::Newer))
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unusable> {
    serde_json::from_str(data_of(text)?).map_err(|_| Unusable::Damaged)
}

/// A record's data, as JSON.
pub fn data_of(text: &str) -> Result<&str, Unusable> {
    match serde_json::from_str(text) {
        Ok(Record { version: 1..=VERSION, data: Some(data) }) => Ok(data.get()),
        Ok(Record { version, .. }) if version > VERSION => Err(Unusable::Newer),
        _ => Err(Unusable::Damaged),
    }
}

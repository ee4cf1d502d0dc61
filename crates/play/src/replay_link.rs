//! What follows `#replay=` in a link: a replay, and perhaps `&by=` with its player's nickname.
//!
//! The name is in base64, so that a link ends where it is seen to and no messenger cuts it at a space.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

const MARKER: &str = "&by=";
/// In characters. A challenge's replay can hold this many of any kind.
const LONGEST_NAME: usize = 128;

/// With an empty `name` it is the replay alone.
pub fn with_name(replay: &str, name: &str) -> String {
    if name.is_empty() { replay.into() } else { [replay, MARKER, &BASE64.encode(name)].concat() }
}

/// The name in a link, or an empty one. Nothing proves it.
pub fn name_in(link: &str) -> String {
    let is_foreign = |it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_';
    let encoded = link.split_once(MARKER).and_then(|(_, rest)| rest.split(is_foreign).next());
    let name = encoded.and_then(|text| String::from_utf8(BASE64.decode(text).ok()?).ok());
    name.unwrap_or_default().chars().take(LONGEST_NAME).collect()
}

//! Bytes as text that survives links, chat and mail: `MF`, a length, then the bytes and their
//! CRC-32, all in URL-safe base64. The length is what tells a cut-off replay from a damaged one.

use std::cmp::Ordering;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

use super::error::ReplayError;

/// Longer text is refused unread.
pub const MAX_REPLAY_BYTES: usize = 256 * 1024;

const PREFIX: &str = "MF";
/// The characters that the length takes: three bytes in base64.
const LENGTH_CHARACTERS: usize = 4;
const HEADER: usize = PREFIX.len() + LENGTH_CHARACTERS;
/// What comes before a replay in a link.
const LINK_MARKER: &str = "#replay=";
/// With no lookup table, which would weigh on the page and save nothing at a replay's size.
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub(super) fn seal(bytes: &[u8]) -> String {
    let payload = BASE64.encode([bytes, &CRC.checksum(bytes).to_le_bytes()].concat());
    let length = BASE64.encode(&(payload.len() as u32).to_be_bytes()[1..]);
    [PREFIX, &length, &payload].concat()
}

pub(super) fn open(text: &str) -> Result<Vec<u8>, ReplayError> {
    if text.len() > MAX_REPLAY_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let (text, is_link) = unwrap(text);
    let (stated, payload) = split_header(if is_link { without_tail(&text) } else { &text })?;
    match (checked_bytes(payload), payload.len().cmp(&stated)) {
        (Some(bytes), Ordering::Equal) => Ok(bytes),
        (None, Ordering::Less) => Err(ReplayError::Truncated { missing: stated - payload.len() }),
        (None, Ordering::Greater) => Err(ReplayError::ExtraText { extra: payload.len() - stated }),
        // Either the payload is damaged, or it is whole and the length is.
        _ => Err(ReplayError::Checksum),
    }
}

/// Takes off what editors, mail programs and links put around and inside a replay. Also gives whether
/// it was a link.
fn unwrap(text: &str) -> (String, bool) {
    const QUOTES: [char; 8] = ['"', '\'', '`', '<', '“', '”', '‘', '’'];
    // `>` quotes a mailed line and `=` ends a folded one; the rest are invisible.
    const FILLER: [char; 9] =
        ['>', '=', '\u{feff}', '\u{ad}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{1a}'];
    let unbroken: String = text.chars().filter(|c| !c.is_whitespace()).collect();
    let replay = unbroken.rsplit(LINK_MARKER).next().unwrap_or_default();
    (replay.replace(FILLER, "").trim_matches(QUOTES).to_owned(), replay.len() < unbroken.len())
}

/// Messengers add to a link, and people write after it. The stated length says where the replay ends.
fn without_tail(text: &str) -> &str {
    let run = text.split(is_foreign).next().unwrap_or_default();
    match split_header(run) {
        Ok((stated, payload)) if payload.len() >= stated => &run[..HEADER + stated],
        // The foreign character stands where one of the replay's should, and is reported.
        Ok((stated, _)) if text.len() >= HEADER + stated => text,
        Ok(_) => run,
        Err(_) => text,
    }
}

fn is_foreign(character: char) -> bool {
    !character.is_ascii_alphanumeric() && character != '-' && character != '_'
}

/// The stated length of the payload, and the payload.
fn split_header(text: &str) -> Result<(usize, &str), ReplayError> {
    if text.is_empty() {
        return Err(ReplayError::Empty);
    }
    if !text.starts_with(PREFIX) && !PREFIX.starts_with(text) {
        return Err(ReplayError::NotAReplay);
    }
    if let Some(foreign) = text.chars().find(|&character| is_foreign(character)) {
        return Err(ReplayError::ForeignCharacter(foreign));
    }
    let Some((header, payload)) = text.split_at_checked(HEADER) else {
        return Err(ReplayError::Truncated { missing: HEADER - text.len() });
    };
    let length = BASE64.decode(&header[PREFIX.len()..]).map_err(|_| ReplayError::Checksum)?;
    Ok((length.into_iter().fold(0, |sum, byte| sum << 8 | usize::from(byte)), payload))
}

fn checked_bytes(payload: &str) -> Option<Vec<u8>> {
    let decoded = BASE64.decode(payload).ok()?;
    let (bytes, checksum) = decoded.split_last_chunk()?;
    (!bytes.is_empty() && CRC.checksum(bytes) == u32::from_le_bytes(*checksum))
        .then(|| bytes.to_vec())
}

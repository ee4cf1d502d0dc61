//! Where a pack's picture is.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use crate::input::Kind;

/// SVG is left out, since it can hold scripts and links.
const RASTERS: [Kind; 4] = [Kind::Webp, Kind::Png, Kind::Jpeg, Kind::Gif];

/// A file beside the pack, or a raster picture inside it. It can point nowhere else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image(String);

impl Image {
    /// `None` unless `text` is a plain file name or a raster data URL.
    pub fn parse(text: String) -> Option<Self> {
        let allowed = base64_of(&text).map_or_else(|| is_plain_file_name(&text), is_base64);
        allowed.then_some(Self(text))
    }

    /// A picture file's bytes as a data URL. `None` if it is not a raster type that packs allow.
    pub fn inline(bytes: &[u8]) -> Option<Self> {
        let kind = Kind::of_raster(bytes).filter(|kind| RASTERS.contains(kind))?;
        Some(Self::of_kind(kind, bytes))
    }

    #[inline]
    pub(super) fn of_kind(kind: Kind, bytes: &[u8]) -> Self {
        Self(["data:", kind.media_type(), ";base64,", &BASE64.encode(bytes)].concat())
    }

    /// The name of the file that holds it, unless it is inline.
    pub fn file_name(&self) -> Option<&str> {
        base64_of(&self.0).is_none().then_some(&self.0)
    }

    /// The picture file's bytes, if it is inline and whole.
    pub fn bytes(&self) -> Option<Vec<u8>> {
        BASE64.decode(base64_of(&self.0)?).ok()
    }

    /// As the pack writes it.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn base64_of(text: &str) -> Option<&str> {
    let typed = text.strip_prefix("data:")?;
    RASTERS.iter().find_map(|kind| typed.strip_prefix(kind.media_type())?.strip_prefix(";base64,"))
}

fn is_base64(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/' | b'='))
}

/// No folder, drive or scheme, and nothing hidden.
fn is_plain_file_name(text: &str) -> bool {
    let forbidden = |byte: u8| byte.is_ascii_control() || matches!(byte, b'/' | b'\\' | b':');
    (1..=255).contains(&text.len()) && !text.starts_with('.') && !text.bytes().any(forbidden)
}

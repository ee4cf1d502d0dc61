//! What a file is, judged by its first bytes, and the limits on pictures.

use std::collections::BTreeSet;

use xmlparser::{Token, Tokenizer};

/// The largest picture file: 100 MB.
pub const MAX_PICTURE_BYTES: u64 = 100_000_000;
/// The most pixels in a picture: 120 megapixels.
pub const MAX_PIXELS: u64 = 120_000_000;

/// A type of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is the format of that name")]
pub enum Kind {
    Png,
    Jpeg,
    Webp,
    Gif,
    Bmp,
    Svg,
    Heic,
    Avif,
    Tiff,
}

impl Kind {
    /// How many of a file's first bytes [`of`](Self::of) needs. An SVG may open with a long licence.
    pub const HEAD_BYTES: usize = 16 * 1024;

    /// The type of the file that starts with `head`; `None` if it is not a picture.
    pub fn of(head: &[u8]) -> Option<Self> {
        Self::of_raster(head)
            .or_else(|| is_svg(&String::from_utf8_lossy(head)).then_some(Self::Svg))
    }

    /// The same for any type but SVG, which needs an XML parser.
    pub(crate) fn of_raster(head: &[u8]) -> Option<Self> {
        let has =
            |at: usize, mark: &[u8]| head.get(at..).is_some_and(|rest| rest.starts_with(mark));
        Some(match head {
            [0x89, b'P', b'N', b'G', ..] => Self::Png,
            [0xff, 0xd8, 0xff, ..] => Self::Jpeg,
            _ if has(0, b"RIFF") && has(8, b"WEBP") => Self::Webp,
            _ if has(0, b"GIF87a") || has(0, b"GIF89a") => Self::Gif,
            // Text can start with "BM" too, but has no header size after it.
            _ if has(0, b"BM") && has(15, &[0; 3]) => Self::Bmp,
            _ if has(0, b"II*\0") || has(0, b"MM\0*") => Self::Tiff,
            _ if has(4, b"ftyp") => return Self::of_brands(&head[8..head.len().min(40)]),
            _ => return None,
        })
    }

    /// Films share this container, and are not pictures.
    fn of_brands(brands: &[u8]) -> Option<Self> {
        let any = |names: &[&[u8]]| brands.chunks(4).any(|brand| names.contains(&brand));
        let avif = any(&[b"avif", b"avis"]).then_some(Self::Avif);
        avif.or(any(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]).then_some(Self::Heic))
    }

    /// Whether a file of this name claims to be a picture, so that it is damaged if it is not one.
    pub fn is_promised_by(file_name: &str) -> bool {
        const ENDINGS: [&str; 9] =
            ["png", "jpg", "jpeg", "webp", "gif", "bmp", "svg", "heic", "avif"];
        let ending = file_name.rsplit_once('.').map_or("", |(_, ending)| ending);
        ENDINGS.iter().any(|known| known.eq_ignore_ascii_case(ending))
    }

    /// Its media type.
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Png => "image/png",
            Self::Jpeg => "image/jpeg",
            Self::Webp => "image/webp",
            Self::Gif => "image/gif",
            Self::Bmp => "image/bmp",
            Self::Svg => "image/svg+xml",
            Self::Heic => "image/heic",
            Self::Avif => "image/avif",
            Self::Tiff => "image/tiff",
        }
    }
}

/// Whether an SVG uses a CSS variable that it gives no value, as one does that was copied out of a web page.
pub fn has_undefined_variable(svg: &str) -> bool {
    let is_in_name = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let after_name = |text: &str| text.find(|letter| !is_in_name(letter)).unwrap_or(text.len());
    let names_before = |mark: char, opening: &'static str| {
        let mentions = svg.split(opening).skip(1).map(move |rest| rest.split_at(after_name(rest)));
        mentions.filter(move |(_, rest)| rest.trim_start().starts_with(mark)).map(|(name, _)| name)
    };
    let defined: BTreeSet<_> = names_before(':', "--").collect();
    names_before(')', "var(--").any(|name| !defined.contains(name))
}

/// Whether the first element, after any declarations and comments, is `svg`.
fn is_svg(text: &str) -> bool {
    let first_element = Tokenizer::from(text).map_while(Result::ok).find_map(|token| match token {
        Token::ElementStart { local, .. } => Some(local),
        _ => None,
    });
    first_element.is_some_and(|name| name == "svg")
}

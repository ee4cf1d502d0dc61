//! Standing a picture up, as its EXIF data asks.

use image::metadata::Orientation;

use crate::hints::Point;
use crate::input::Kind;

/// The way from a picture as its file has it to the upright one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Upright {
    /// Quarter turns clockwise, from 0 to 3.
    pub turns: u8,
    /// Whether left and right then change places.
    pub is_mirrored: bool,
}

impl Upright {
    /// Some programs write the mark that a JPEG has before the data into a PNG or a WebP too.
    pub fn of_exif(exif: &[u8]) -> Self {
        let exif = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
        let (turns, is_mirrored) = match Orientation::from_exif_chunk(exif) {
            None | Some(Orientation::NoTransforms) => (0, false),
            Some(Orientation::Rotate90) => (1, false),
            Some(Orientation::Rotate180) => (2, false),
            Some(Orientation::Rotate270) => (3, false),
            Some(Orientation::FlipHorizontal) => (0, true),
            Some(Orientation::Rotate90FlipH) => (1, true),
            Some(Orientation::FlipVertical) => (2, true),
            Some(Orientation::Rotate270FlipH) => (3, true),
        };
        Self { turns, is_mirrored }
    }

    /// The same, followed by more quarter turns clockwise.
    pub fn turned(self, turns: u8) -> Self {
        // Seen in a mirror, a turn goes the other way.
        let turns = if self.is_mirrored { 4 - turns % 4 } else { turns % 4 };
        Self { turns: (self.turns + turns) % 4, ..self }
    }

    /// The upright width and height from the stored ones, or the other way round.
    pub fn size(self, [width, height]: [u32; 2]) -> [u32; 2] {
        if self.turns % 2 == 1 { [height, width] } else { [width, height] }
    }

    /// Where a point of the stored picture is in the upright one.
    pub fn point(self, stored: Point) -> Point {
        let [x, y] = (0..self.turns).fold(stored, |[x, y], _| [1.0 - y, x]);
        [if self.is_mirrored { 1.0 - x } else { x }, y]
    }

    /// The way back.
    pub fn reversed(self) -> Self {
        if self.is_mirrored { self } else { Self { turns: (4 - self.turns) % 4, ..self } }
    }
}

/// One of the chunks that a PNG or a WebP file is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chunk {
    /// Whether its contents are EXIF data.
    pub is_exif: bool,
    /// The bytes of its contents, which follow its head.
    pub contents: u64,
    /// All of its bytes.
    pub length: u64,
}

impl Chunk {
    /// The bytes of a chunk's head.
    pub const HEAD: u64 = 8;

    /// Where the first is, in a file of a type that has them.
    pub fn first(kind: Kind) -> Option<u64> {
        match kind {
            Kind::Png => Some(8),
            Kind::Webp => Some(12),
            _ => None,
        }
    }

    /// `None` at the file's end, and at a PNG's pixels, after which EXIF data does not count.
    pub fn of(kind: Kind, head: &[u8]) -> Option<Self> {
        let (first, second) = (*head.first_chunk::<4>()?, *head.get(4..)?.first_chunk::<4>()?);
        if kind == Kind::Png {
            let contents = u64::from(u32::from_be_bytes(first));
            let chunk = Self { is_exif: &second == b"eXIf", contents, length: contents + 12 };
            return (&second != b"IDAT").then_some(chunk);
        }
        let contents = u64::from(u32::from_le_bytes(second));
        let length = Self::HEAD + contents.next_multiple_of(2);
        Some(Self { is_exif: &first == b"EXIF", contents, length })
    }
}

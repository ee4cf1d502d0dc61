//! A pack of WebP sprites as bytes, in which form a group's page fetches and keeps its skin.
//!
//! It is hardly longer than the sprites, where JSON is a third longer, and takes little code to read.

use melonforge_game::{Part, Shapes, Tier};

use super::json::is_hex_colour;
use super::{Art, Image, Pack};
use crate::input::Kind;

/// The first byte.
const VERSION: u8 = 1;

/// In Postcard: the version, the name, and each tier's name, colours, circles and sprite.
type Fields<Text, Bytes> = (u8, Text, Vec<(Text, Vec<Text>, Vec<Part>, Bytes)>);

impl Pack {
    /// Leaves out the placeholders. `None` unless every sprite is inline.
    pub fn to_compact(&self) -> Option<Vec<u8>> {
        let tier = |art: &Art| {
            Some((art.name.clone(), art.colours.clone(), art.parts.clone(), art.image.bytes()?))
        };
        let tiers = self.tiers.iter().map(tier).collect::<Option<_>>()?;
        postcard::to_allocvec::<Fields<String, Vec<u8>>>(&(VERSION, self.name.clone(), tiers)).ok()
    }

    /// `None` if the bytes are damaged, or are a later release's. Names are taken as they come.
    ///
    /// It is inlined so that the page compiles it for size.
    #[inline]
    pub fn from_compact(bytes: &[u8]) -> Option<Self> {
        let (version, name, fields): Fields<&str, &[u8]> = postcard::from_bytes(bytes).ok()?;
        (version == VERSION && (1..=Tier::COUNT).contains(&fields.len())).then_some(())?;
        let mut tiers = Vec::new();
        for (tier, (name, colours, parts, sprite)) in Tier::all().zip(fields) {
            Shapes::check(tier, &parts).ok()?;
            let colours = colours
                .into_iter()
                .take(2)
                .filter(|it| is_hex_colour(it))
                .map(String::from)
                .collect();
            let image = Image::of_kind(Kind::Webp, sprite);
            tiers.push(Art { name: name.into(), image, blur: None, colours, parts });
        }
        Some(Self { name: name.into(), tiers })
    }
}

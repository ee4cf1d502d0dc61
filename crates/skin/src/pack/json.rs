//! A pack as text.

use std::fmt;
use std::str::FromStr;

use melonforge_game::{Part, Shapes, Tier};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Art, FORMAT, Image, MAX_PACK_BYTES, Pack, PackError};
use crate::names::tidy_name;

#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Deserialize)]
struct Fields {
    #[serde(default)]
    name: String,
    tiers: Vec<ArtFields>,
}

#[derive(Deserialize)]
struct ArtFields {
    #[serde(default)]
    name: String,
    image: String,
    blur: Option<String>,
    colors: Option<Vec<String>>,
    parts: Option<Vec<[f32; 3]>>,
}

impl FromStr for Pack {
    type Err = PackError;

    /// Inlined so that the page compiles it for size, with the JSON reader that it has already.
    /// This crate is compiled for speed, and would bring a second one.
    #[inline]
    fn from_str(text: &str) -> Result<Self, PackError> {
        if text.len() > MAX_PACK_BYTES {
            return Err(PackError::TooLarge);
        }
        // The version first, since a later format may have other fields.
        let Header { format } = serde_json::from_str(text).map_err(PackError::Malformed)?;
        if format != FORMAT {
            return Err(PackError::UnknownFormat(format));
        }
        let Fields { name, tiers } = serde_json::from_str(text).map_err(PackError::Malformed)?;
        if !(1..=Tier::COUNT).contains(&tiers.len()) {
            return Err(PackError::TierCount(tiers.len()));
        }
        let mut pack = Self { name: tidy_name(&name), tiers: Vec::new() };
        for (tier, fields) in Tier::all().zip(tiers) {
            pack.tiers.push(checked(tier, fields)?);
        }
        Ok(pack)
    }
}

#[inline]
fn checked(tier: Tier, fields: ArtFields) -> Result<Art, PackError> {
    let mut parts: Vec<_> =
        fields.parts.unwrap_or_default().into_iter().map(Part::rounded).collect();
    if parts.is_empty() {
        parts.push(Part::WHOLE);
    }
    Shapes::check(tier, &parts)?;
    let number = tier.number();
    let mut colours = fields.colors.unwrap_or_default();
    if !colours.iter().all(|colour| is_hex_colour(colour)) {
        return Err(PackError::Colour(number));
    }
    colours.truncate(2);
    let inline = |text| Image::parse(text).filter(|image| image.file_name().is_none());
    let blur = fields.blur.filter(|text| !text.is_empty());
    Ok(Art {
        name: tidy_name(&fields.name),
        image: Image::parse(fields.image).ok_or(PackError::Image(number))?,
        blur: blur.map(|text| inline(text).ok_or(PackError::Blur(number))).transpose()?,
        colours,
        parts,
    })
}

pub(super) fn is_hex_colour(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#', digits @ ..]
        if matches!(digits.len(), 3 | 6) && digits.iter().all(u8::is_ascii_hexdigit))
}

/// A line for each field, for people who edit it. It holds no `<`, so it can stand in a page as it is.
impl fmt::Display for Pack {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{{\n  \"format\": {FORMAT},\n  \"name\": {},\n  \"tiers\": [",
            escaped(&json!(self.name))
        )?;
        for (index, art) in self.tiers.iter().enumerate() {
            let mut fields = vec![("name", json!(art.name)), ("image", json!(art.image.as_str()))];
            fields.extend(art.blur.iter().map(|blur| ("blur", json!(blur.as_str()))));
            let parts: Vec<_> = art.parts.iter().map(|part| part.in_radii().map(short)).collect();
            fields.extend([("colors", json!(art.colours)), ("parts", json!(parts))]);
            let lines: Vec<_> = fields
                .iter()
                .map(|(key, value)| format!("      \"{key}\": {}", escaped(value)))
                .collect();
            write!(
                out,
                "{}\n    {{\n{}\n    }}",
                if index == 0 { "" } else { "," },
                lines.join(",\n")
            )?;
        }
        out.write_str("\n  ]\n}\n")
    }
}

fn escaped(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// Five places are as good as the exact 1/1024 that they round back to.
fn short(radii: f32) -> f64 {
    (f64::from(radii) * 1e5).round() / 1e5
}

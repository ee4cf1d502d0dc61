//! The page's HTML, as the command line and the studio both put it together.

use percent_encoding::{AsciiSet, CONTROLS, percent_encode};

use crate::Backend;

/// What would end an attribute or a URL, or be taken for an escape in either.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'"').add(b'&').add(b'#').add(b'%');
/// All of visible ASCII but `"`, `&` and `<`. `crates/web/page/loader/files.ts` reads them.
const DIGITS: &[u8; 91] = b"!#$%'()*+,-./0123456789:;=>?@\
    ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
/// The most that two of those digits can hold.
const PAIR_BITS: u32 = 13;

/// A skin that comes with a page.
pub struct Skin {
    /// What the player's choice of it is stored as.
    pub id: String,
    /// Its pack, which has no `<` in it.
    pub json: String,
}

/// All that a page is made of.
pub struct Page<'a> {
    /// It links to some of the files by their plain names.
    pub template: &'a str,
    /// Each file's plain name, and the address that it has in this page.
    pub files: &'a [(String, String)],
    /// The page opens with the first.
    pub skins: &'a [Skin],
    /// Where it keeps its leaderboards.
    pub backend: &'a Backend,
}

impl Page<'_> {
    /// Every file gets an element with its `data-file`, by which the page's loader finds it.
    pub fn html(&self) -> String {
        let (mut html, mut others) = (self.template.to_owned(), String::new());
        for (name, address) in self.files {
            let (plain, link) =
                (format!("=\"{name}\""), format!("=\"{address}\" data-file=\"{name}\""));
            match self.template.contains(&plain) {
                true => html = html.replacen(&plain, &link, 1),
                false => others += &format!("<link href{link} />"),
            }
        }
        // The data comes last, so that nothing in a user's text is taken for a part of the template.
        html.replacen("<!--data-->", &(others + &self.data_tags()), 1)
    }

    /// The same for files whose addresses are [`embedded`], with the licences that must go with them.
    pub fn single_file(&self, licences: &str) -> String {
        format!("{}<!--{licences}-->\n", self.html())
    }

    fn data_tags(&self) -> String {
        let offer = |Skin { id, json }: &Skin| {
            format!(r#"<script type="application/json" data-skin="{id}">{json}</script>"#)
        };
        let offers: String = self.skins.iter().map(offer).collect();
        // So that no value can end the tag.
        let json = serde_json::to_string(self.backend).unwrap_or_default().replace('<', "\\u003c");
        format!(r#"{offers}<script type="application/json" id="backend">{json}</script>"#)
    }
}

/// The address at which a single file holds the file called `name`. The browser itself reads a `data:`
/// URL. WebAssembly is for the page's loader to read, and must have been through gzip.
pub fn embedded(name: &str, bytes: &[u8]) -> String {
    let media_type = match name.rsplit('.').next() {
        Some("svg") => "image/svg+xml",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        _ => return format!("base91:{}", base91(bytes)),
    };
    format!("data:{media_type};charset=utf-8,{}", percent_encode(bytes, ESCAPED))
}

/// Two digits for every 13 bits, low ones first, which is 8% shorter than base64. The usual basE91
/// has digits that an attribute cannot hold. A last digit that stands alone has under 7 bits.
fn base91(bytes: &[u8]) -> String {
    let digit = |value: u32| char::from(DIGITS[value as usize % DIGITS.len()]);
    let pair = |value: u32| [digit(value), digit(value / DIGITS.len() as u32)];
    let (mut text, mut bits, mut count) = (String::new(), 0, 0);
    for &byte in bytes {
        (bits, count) = (bits | u32::from(byte) << count, count + 8);
        if count >= PAIR_BITS {
            text.extend(pair(bits % (1 << PAIR_BITS)));
            (bits, count) = (bits >> PAIR_BITS, count - PAIR_BITS);
        }
    }
    text.extend(&pair(bits)[..count.div_ceil(6) as usize]);
    text
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// As the loader does it.
    fn decoded(text: &str) -> Vec<u8> {
        let value = |digit: &u8| DIGITS.iter().position(|it| it == digit).unwrap();
        let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
        for pair in text.as_bytes().chunks(2) {
            bits |= (value(&pair[0]) + 91 * pair.get(1).map_or(0, value)) << count;
            count += if pair.len() == 2 { 13 } else { 6 };
            while count >= 8 {
                bytes.push(bits as u8);
                (bits, count) = (bits >> 8, count - 8);
            }
        }
        bytes
    }

    proptest! {
        #[test]
        fn packed_bytes_of_any_length_come_back(bytes: Vec<u8>) {
            let text = base91(&bytes);
            prop_assert!(!text.contains(['"', '&', '<']));
            prop_assert_eq!(decoded(&text), bytes);
        }
    }

    #[test]
    fn text_cannot_end_its_attribute_or_its_url() {
        assert_eq!(
            embedded("page.css", "a \"#&%\né".as_bytes()),
            "data:text/css;charset=utf-8,a %22%23%26%25%0A%C3%A9"
        );
    }
}

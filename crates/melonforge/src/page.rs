//! The built page, put together for a server or as one file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use melonforge_api::Backend;
use melonforge_server::{Asset, Compressed};
use melonforge_skin::{Image, Kind, Pack};
use sha2::{Digest, Sha256};

/// It links to the files below by their plain names.
const TEMPLATE: &str = include_str!("../bundle/index.html");
const FONT_LICENCES: &str = include_str!("../bundle/font-licences.txt");

struct File {
    name: &'static str,
    media_type: &'static str,
    bytes: &'static [u8],
    compressed: Compressed,
}

macro_rules! files {
    ($($name:literal $media_type:literal,)*) => {
        &[$(File {
            name: $name,
            media_type: $media_type,
            bytes: include_bytes!(concat!("../bundle/", $name)),
            compressed: Compressed {
                brotli: include_bytes!(concat!("../bundle/", $name, ".br")),
                gzip: include_bytes!(concat!("../bundle/", $name, ".gz")),
            },
        }),*]
    };
}

static FILES: &[File] = files! {
    "forge.css" "text/css;charset=utf-8",
    "forge.js" "text/javascript;charset=utf-8",
    "forge.wasm" "application/wasm",
    "icon.svg" "image/svg+xml",
    "page.css" "text/css;charset=utf-8",
    "page.js" "text/javascript;charset=utf-8",
    "page.wasm" "application/wasm",
    "studio.css" "text/css;charset=utf-8",
    "studio.js" "text/javascript;charset=utf-8",
    "studio.wasm" "application/wasm",
};

/// The page as separate files, whose links are all relative. It offers `skins`, and uses the
/// leaderboards and the forge of the server that it comes from.
pub fn assets(mut skins: Vec<Pack>) -> Vec<Asset> {
    let served =
        |file: &File| fingerprinted(file.name, file.media_type, file.bytes, Some(file.compressed));
    let mut assets: Vec<_> = FILES.iter().map(served).collect();
    for art in skins.iter_mut().flat_map(|skin| &mut skin.tiers) {
        assets.extend(move_to_a_file(&mut art.image));
    }
    let preload = r#"<link rel="preload" href="page.wasm" as="fetch" crossorigin />"#;
    let template = TEMPLATE.replacen("<!--preload-->", preload, 1);
    let html = fill(&template, &skins, &Backend::Server("./".into()), |file| served(file).name);
    assets.push(text("index.html", "text/html;charset=utf-8", html));
    assets.push(text("font-licences.txt", "text/plain;charset=utf-8", FONT_LICENCES.into()));
    // Skins may share a picture.
    assets.sort_by(|a, b| a.name.cmp(&b.name));
    assets.dedup_by(|a, b| a.name == b.name);
    assets
}

/// The page with everything inside it. The studio's "Download my game" makes the same thing.
pub fn single_file(skins: &[Pack], backend: &Backend) -> String {
    let inline =
        |file: &File| format!("data:{};base64,{}", file.media_type, BASE64.encode(file.bytes));
    format!("{}<!--{FONT_LICENCES}-->\n", fill(TEMPLATE, skins, backend, inline))
}

fn fill(
    template: &str,
    skins: &[Pack],
    backend: &Backend,
    link: impl Fn(&File) -> String,
) -> String {
    let relink = |html: String, file: &File| {
        html.replace(&format!("=\"{}\"", file.name), &format!("=\"{}\"", link(file)))
    };
    let offer = |skin: &Pack| {
        let json = skin.to_string();
        let id = fingerprint(json.as_bytes());
        format!(r#"<script type="application/json" data-skin="{id}">{json}</script>"#)
    };
    let offers: String = skins.iter().map(offer).collect();
    let data = offers + &backend_tag(backend);
    FILES.iter().fold(template.to_owned(), relink).replacen("<!--data-->", &data, 1)
}

fn backend_tag(backend: &Backend) -> String {
    // So that no value can end the tag.
    let json = serde_json::json!(backend).to_string().replace('<', "\\u003c");
    format!(r#"<script type="application/json" id="backend">{json}</script>"#)
}

/// Takes an inline sprite out of its pack, so that the page can start before it arrives.
fn move_to_a_file(image: &mut Image) -> Option<Asset> {
    let bytes = image.bytes()?;
    let media_type = Kind::of(&bytes)?.media_type();
    let asset = fingerprinted(&media_type.replace("image/", "sprite."), media_type, &bytes, None);
    *image = Image::parse(asset.name.clone())?;
    Some(asset)
}

fn text(name: &str, media_type: &'static str, text: String) -> Asset {
    Asset {
        name: name.into(),
        media_type,
        bytes: text.into(),
        compressed: None,
        fingerprinted: false,
    }
}

fn fingerprinted(
    name: &str,
    media_type: &'static str,
    bytes: &[u8],
    compressed: Option<Compressed>,
) -> Asset {
    let name = name.replacen('.', &format!(".{}.", fingerprint(bytes)), 1);
    Asset { name, media_type, bytes: bytes.into(), compressed, fingerprinted: true }
}

fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_links_to_every_file_and_the_licences_cannot_end_their_comment() {
        for file in FILES {
            assert!(TEMPLATE.contains(&format!("=\"{}\"", file.name)), "{}", file.name);
        }
        assert!(!FONT_LICENCES.contains("-->"));
    }
}

//! The built page, put together for a server or as one file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use melonforge_server::{Asset, Compressed};
use sha2::{Digest, Sha256};

const TEMPLATE: &str = include_str!("../bundle/index.html");
const SCRIPT: &str = include_str!("../bundle/page.js");
const STYLES: &str = include_str!("../bundle/page.css");
const ICON: &[u8] = include_bytes!("../bundle/icon.svg");
const WASM: &[u8] = include_bytes!("../bundle/page.wasm");
const FONT_LICENCES: &str = include_str!("../bundle/font-licences.txt");

macro_rules! compressed {
    ($file:literal) => {
        Some(Compressed {
            brotli: include_bytes!(concat!("../bundle/", $file, ".br")),
            gzip: include_bytes!(concat!("../bundle/", $file, ".gz")),
        })
    };
}

/// The page as separate files, whose links are all relative.
pub fn assets() -> Vec<Asset> {
    let script = fingerprinted(
        "js",
        "text/javascript; charset=utf-8",
        SCRIPT.as_bytes(),
        compressed!("page.js"),
    );
    let styles =
        fingerprinted("css", "text/css; charset=utf-8", STYLES.as_bytes(), compressed!("page.css"));
    let icon = fingerprinted("svg", "image/svg+xml", ICON, None);
    let wasm = fingerprinted("wasm", "application/wasm", WASM, compressed!("page.wasm"));
    let head = format!(
        r#"<link rel="icon" href="{}" /><link rel="stylesheet" href="{}" /><link rel="preload" href="{}" as="fetch" crossorigin />"#,
        icon.name, styles.name, wasm.name
    );
    let html = fill(
        &head,
        &format!(r#"<script src="{}" data-wasm="{}"></script>"#, script.name, wasm.name),
    );
    let index = text("index.html", "text/html; charset=utf-8", &html);
    let licences = text("font-licences.txt", "text/plain; charset=utf-8", FONT_LICENCES);
    vec![index, licences, script, styles, icon, wasm]
}

/// The page with everything inside it.
pub fn single_file() -> String {
    let (icon, wasm) = (BASE64.encode(ICON), BASE64.encode(WASM));
    fill(
        &format!(
            r#"<link rel="icon" href="data:image/svg+xml;base64,{icon}" /><style>{STYLES}</style>"#
        ),
        &format!(
            r#"<script data-wasm="data:application/wasm;base64,{wasm}">{SCRIPT}</script><!--{FONT_LICENCES}-->"#
        ),
    )
}

fn fill(head: &str, script: &str) -> String {
    TEMPLATE.replacen("<!--script-->", script, 1).replacen("<!--head-->", head, 1)
}

fn text(name: &str, media_type: &'static str, text: &str) -> Asset {
    Asset {
        name: name.into(),
        media_type,
        bytes: text.into(),
        compressed: None,
        fingerprinted: false,
    }
}

fn fingerprinted(
    extension: &str,
    media_type: &'static str,
    bytes: &[u8],
    compressed: Option<Compressed>,
) -> Asset {
    let fingerprint: String =
        Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    Asset {
        name: format!("page.{fingerprint}.{extension}"),
        media_type,
        bytes: bytes.into(),
        compressed,
        fingerprinted: true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_that_is_inlined_can_end_its_element() {
        for marker in ["</script", "</style", "<!--"] {
            assert!(![SCRIPT, STYLES].concat().to_lowercase().contains(marker), "{marker}");
        }
        assert!(!FONT_LICENCES.contains("-->"));
    }
}

//! The built page, put together as a site or as one file.

mod bundle;
pub mod site;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use melonforge_api::Backend;
use melonforge_skin::Pack;
use sha2::{Digest, Sha256};

use bundle::{FILES, File, LICENCES, TEMPLATE};

/// The page with everything inside it. The studio's "Download my game" makes the same thing.
pub fn single_file(skins: &[Pack], backend: &Backend) -> String {
    let inline =
        |file: &File| format!("data:{};base64,{}", file.media_type, BASE64.encode(file.bytes));
    let html = with_data(&relink(TEMPLATE, FILES, inline), skins, backend);
    format!("{html}<!--{LICENCES}-->\n")
}

/// Replaces the quoted name of each of `files`.
fn relink(text: &str, files: &[File], link: impl Fn(&File) -> String) -> String {
    files.iter().fold(text.to_owned(), |text, file| {
        text.replace(&format!("\"{}\"", file.name), &format!("\"{}\"", link(file)))
    })
}

/// This comes last, so that nothing in a user's text is taken for a part of the template.
fn with_data(html: &str, skins: &[Pack], backend: &Backend) -> String {
    html.replacen("<!--data-->", &data_tags(skins, backend), 1)
}

fn data_tags(skins: &[Pack], backend: &Backend) -> String {
    let offer = |skin: &Pack| {
        let json = skin.to_string();
        let id = fingerprint(json.as_bytes());
        format!(r#"<script type="application/json" data-skin="{id}">{json}</script>"#)
    };
    let offers: String = skins.iter().map(offer).collect();
    // So that no value can end the tag.
    let json = serde_json::json!(backend).to_string().replace('<', "\\u003c");
    format!(r#"{offers}<script type="application/json" id="backend">{json}</script>"#)
}

fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

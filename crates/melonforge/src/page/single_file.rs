//! The page with everything inside it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use melonforge_api::Backend;
use melonforge_api::page::Page;
use melonforge_skin::Pack;

use super::bundle::{FILES, File, LICENCES, TEMPLATE};
use super::html::offered;

pub fn single_file(skins: &[Pack], backend: &Backend) -> String {
    let files: Vec<_> = FILES.iter().map(|file| (file.name.into(), data_url(file))).collect();
    Page { template: TEMPLATE, files: &files, skins: &offered(skins), backend }
        .single_file(LICENCES)
}

/// The loader unpacks the program and its parts. The browser reads the rest itself.
fn data_url(file: &File) -> String {
    let (media_type, bytes) = match file.compressed {
        Some(compressed) if file.name.ends_with(".wasm") => ("application/gzip", compressed.gzip),
        _ => (file.media_type, file.bytes),
    };
    format!("data:{media_type};base64,{}", BASE64.encode(bytes))
}

//! The files that `cargo xtask web` builds.

use melonforge_server::Compressed;

/// It links to some of [`FILES`] by their plain names.
pub const TEMPLATE: &str = include_str!("../../bundle/index.html");
/// It links to [`APP_ICONS`] in the same way.
pub const MANIFEST: &str = include_str!("../../bundle/app.webmanifest");
pub const SERVICE_WORKER: &str = include_str!("../../bundle/service-worker.js");
pub const STALE_PAGE_SCRIPT: &str = include_str!("../../bundle/stale-page.js");
pub const LICENCES: &str = include_str!("../../bundle/licences.txt");

pub struct File {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: &'static [u8],
    pub compressed: Option<Compressed>,
}

macro_rules! bytes {
    ($($part:literal)*) => { include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/bundle/", $($part),*)) };
}

macro_rules! files {
    ($($name:literal $media_type:literal,)*) => {
        &[$(File {
            name: $name,
            media_type: $media_type,
            bytes: bytes!($name),
            compressed: Some(Compressed { brotli: bytes!($name ".br"), gzip: bytes!($name ".gz") }),
        }),*]
    };
}

macro_rules! pictures {
    ($($name:literal)*) => {
        &[$(File { name: $name, media_type: "image/png", bytes: bytes!($name), compressed: None }),*]
    };
}

/// `parts.rs` is generated. It calls this with the parts' files.
macro_rules! files_with_parts {
    ($($part:literal)*) => {
        files! {
            "icon.svg" "image/svg+xml",
            "page.css" "text/css;charset=utf-8",
            "page.js" "text/javascript;charset=utf-8",
            "page.wasm" "application/wasm",
            $($part "application/wasm",)*
        }
    };
}

pub static FILES: &[File] = include!("../../bundle/parts.rs");

pub static APP_ICONS: &[File] =
    pictures!("app-192.png" "app-512.png" "app-apple.png" "app-maskable.png");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_licences_cannot_end_their_comment() {
        assert!(!LICENCES.contains("-->"));
    }
}

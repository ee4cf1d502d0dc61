//! The page as separate files, for the server or a static host. Every link is relative, so they work
//! under any path.

use melonforge_api::Backend;
use melonforge_api::page::Page;
use melonforge_server::Asset;
use melonforge_skin::{Image, Kind, Pack};

use super::bundle::{
    APP_ICONS, FILES, File, LICENCES, MANIFEST, SERVICE_WORKER, STALE_PAGE_SCRIPT, TEMPLATE,
};
use super::html::{fingerprint, offered};

pub const INDEX: &str = "index.html";
/// Browsers look for an update at this name for ever, so it must not change.
const WORKER: &str = "service-worker.js";
/// What a site's head has and a single file's has not.
const LINKS: &str = r#"<link rel="manifest" href="app.webmanifest" data-release="" />
    <link rel="apple-touch-icon" href="app-apple.png" />"#;

/// Who serves a site.
#[derive(Clone, Copy)]
pub enum Host {
    /// It never lets the page be cached, and allows no script inside it.
    OwnServer,
    Static,
}

/// A site that offers `skins`. Each file comes after those that it links to.
pub fn assets(mut skins: Vec<Pack>, backend: &Backend, host: Host) -> Vec<Asset> {
    let mut assets: Vec<_> = FILES.iter().map(from_bundle).collect();
    let sprites = skins.iter_mut().flat_map(|skin| &mut skin.tiers);
    assets.extend(sprites.filter_map(|art| move_to_a_file(&mut art.image)));
    // Skins may share a picture.
    assets.sort_by(|a, b| a.name.cmp(&b.name));
    assets.dedup_by(|a, b| a.name == b.name);
    // The system keeps an installed app's icon, so these need no offline copy.
    let icons = APP_ICONS.iter().map(from_bundle);
    let manifest = linked(MANIFEST);
    let head = match host {
        Host::OwnServer => linked(LINKS),
        Host::Static => format!("{}\n    <script>{STALE_PAGE_SCRIPT}</script>", linked(LINKS)),
    };
    let template = &TEMPLATE.replacen("<!--site-->", &head, 1);
    let link = |file: &File| (file.name.into(), fingerprinted_name(file.name, file.bytes));
    let files: Vec<_> = FILES.iter().map(link).collect();
    let html = Page { template, files: &files, skins: &offered(&skins), backend }.html();
    let release = fingerprint([&html, &manifest, SERVICE_WORKER].concat().as_bytes());
    let html = html.replacen(r#"data-release="""#, &format!(r#"data-release="{release}""#), 1);

    assets.push(text("app.webmanifest", "application/manifest+json", manifest));
    let worker = service_worker(&release, &assets);
    assets.splice(0..0, icons);
    assets.extend([
        text("licences.txt", "text/plain;charset=utf-8", LICENCES.into()),
        text(INDEX, "text/html;charset=utf-8", html),
        text(WORKER, "text/javascript;charset=utf-8", worker),
    ]);
    assets
}

/// Whether `html` is the index of such a site, from any release.
pub fn is_index(html: &str) -> bool {
    html.contains(r#"href="app.webmanifest" data-release=""#)
}

/// Whether a file of this name is one that some release or skin gives a site.
pub fn is_fingerprinted(name: &str) -> bool {
    let [stem, hash, _] = name.split('.').collect::<Vec<_>>()[..] else { return false };
    let mut stems = FILES.iter().chain(APP_ICONS).filter_map(|file| file.name.split('.').next());
    let is_hash = hash.len() == 12 && hash.bytes().all(|digit| digit.is_ascii_hexdigit());
    is_hash && (is_sprite(name) || stems.any(|known| known == stem))
}

/// Whether a fingerprinted file is one of a skin's pictures.
pub fn is_sprite(name: &str) -> bool {
    name.starts_with("sprite.")
}

/// Puts each file's fingerprinted name in the place of its plain one.
fn linked(text: &str) -> String {
    FILES.iter().chain(APP_ICONS).fold(text.to_owned(), |text, file| {
        let name = fingerprinted_name(file.name, file.bytes);
        text.replace(&format!("\"{}\"", file.name), &format!("\"{name}\""))
    })
}

fn service_worker(release: &str, kept: &[Asset]) -> String {
    let files: Vec<_> = kept.iter().map(|asset| &asset.name).collect();
    let site = serde_json::json!({ "release": release, "files": files });
    format!("const SITE = {site};\n{SERVICE_WORKER}")
}

/// Takes an inline sprite out of its pack, so that the page can start before it arrives.
fn move_to_a_file(image: &mut Image) -> Option<Asset> {
    let bytes = image.bytes()?;
    let media_type = Kind::of(&bytes)?.media_type();
    let name = fingerprinted_name(&media_type.replace("image/", "sprite."), &bytes);
    *image = Image::parse(name.clone())?;
    Some(Asset { name, media_type, bytes, compressed: None, fingerprinted: true })
}

fn from_bundle(&File { name, media_type, bytes, compressed }: &File) -> Asset {
    let name = fingerprinted_name(name, bytes);
    Asset { name, media_type, bytes: bytes.into(), compressed, fingerprinted: true }
}

fn text(name: &str, media_type: &'static str, text: String) -> Asset {
    let (name, bytes) = (name.into(), text.into());
    Asset { name, media_type, bytes, compressed: None, fingerprinted: false }
}

fn fingerprinted_name(name: &str, bytes: &[u8]) -> String {
    name.replacen('.', &format!(".{}.", fingerprint(bytes)), 1)
}

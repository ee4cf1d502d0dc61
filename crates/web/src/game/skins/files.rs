//! A skin on its way out of this page: whole, as its pack, or as the game with it inside.

use melonforge_api::Backend;
use melonforge_api::page::{Page, Skin, embedded};
use melonforge_skin::{Image, Pack};
use wasm_bindgen::JsValue;

use super::picture_url;
use crate::browser::{files, http, loader, random};
use crate::ui::Download;

const TEMPLATE: &str = include_str!("../../../page/index.html");
const LICENCES: &str = include_str!("../../../page/licences.txt");

crate::ui::phrases! {
    PASTE_THERE: "There, paste the text in the skin studio, under Skins. Then you can download it."
        "在那里打开皮肤工坊，把文字粘贴到“皮肤”下方，就能下载了。";
}

/// A site has the pictures of its skins as files. One that cannot be fetched keeps its name.
pub async fn with_pictures_inside(mut pack: Pack) -> Pack {
    for art in pack.tiers.iter_mut().filter(|art| art.image.file_name().is_some()) {
        let bytes = http::file(&picture_url(&art.image)).await.unwrap_or_default();
        art.image = Image::inline(&bytes).unwrap_or(art.image.clone());
    }
    pack
}

pub fn pack_file(pack: &Pack) -> Result<Download, JsValue> {
    download(Some(pack), &pack.to_string(), "json", "application/json")
}

/// The same page as `melonforge export` writes.
pub async fn game_file(pack: Option<&Pack>) -> Result<Download, JsValue> {
    let skin = |pack: &Pack| Skin { id: format!("{:x}", random::nonce()), json: pack.to_string() };
    let embed = |(name, bytes): &(String, Vec<u8>)| (name.clone(), embedded(name, bytes));
    let files = Vec::from_iter(loader::embedded_files().await?.iter().map(embed));
    let skins = Vec::from_iter(pack.map(skin));
    let page = Page { template: TEMPLATE, files: &files, skins: &skins, backend: &Backend::Device };
    download(pack, &page.single_file(LICENCES), "html", "text/html")
}

/// Where no file can be saved, the pack's text takes the skin to a browser that can.
fn download(
    pack: Option<&Pack>,
    contents: &str,
    ending: &str,
    media_type: &str,
) -> Result<Download, JsValue> {
    let name = pack.map(|pack| pack.name.as_str()).filter(|name| !name.is_empty());
    Ok(Download {
        name: [name.unwrap_or("melonforge"), ending].join("."),
        file: files::blob(&contents.into(), media_type)?,
        text: pack.map(Pack::to_string).unwrap_or_default(),
        destination: PASTE_THERE,
    })
}

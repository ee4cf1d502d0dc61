//! Gives a skin to the player as a file: its pack, or the whole game with it inside.

use leptos::prelude::*;
use melonforge_api::Backend;
use melonforge_api::page::{Page, Skin};
use melonforge_skin::Pack;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::Blob;

use super::Studio;
use crate::browser::{files, loader, page, random};
use crate::studio::draft::Draft;
use crate::studio::problem::Problem;
use crate::studio::text;
use crate::ui::Download;

const TEMPLATE: &str = include_str!("../../../page/index.html");
const LICENCES: &str = include_str!("../../../page/licences.txt");
const NEWS_MS: i32 = 4000;

impl Studio {
    pub fn export(self) {
        self.give("json", async |pack| files::blob(&pack.to_string().into(), "application/json"));
    }

    pub fn download_game(self) {
        self.give("html", async |pack| files::blob(&game_with(pack).await?.into(), "text/html"));
    }

    /// Where no file can be saved, the pack's text takes the skin to a browser that can.
    fn give(
        self,
        ending: &'static str,
        file: impl AsyncFnOnce(&Pack) -> Result<Blob, JsValue> + 'static,
    ) {
        let Some(pack) = untrack(|| self.read(Draft::pack)).flatten() else { return };
        spawn_local(async move {
            let (name, text, destination) =
                (file_name(&pack, ending), pack.to_string(), text::PASTE_THERE);
            let download = file(&pack).await.map(|file| Download { name, file, text, destination });
            match download.and_then(|download| self.downloads.give(download)) {
                Ok(true) if ending == "html" => {
                    self.just_downloaded.set(true);
                    page::after(NEWS_MS, move || self.just_downloaded.set(false));
                }
                Ok(_) => {}
                Err(_) => self.report(Problem::new(text::DOWNLOAD_FAILED, "")),
            }
        });
    }
}

fn file_name(pack: &Pack, ending: &str) -> String {
    format!("{}.{ending}", if pack.name.is_empty() { "melonforge" } else { &pack.name })
}

/// The same page as `melonforge export --skin` writes.
async fn game_with(pack: &Pack) -> Result<String, JsValue> {
    let skins = [Skin { id: format!("{:x}", random::nonce()), json: pack.to_string() }];
    let files = loader::embedded_files().await?;
    let page = Page { template: TEMPLATE, files: &files, skins: &skins, backend: &Backend::Device };
    Ok(page.single_file(LICENCES))
}

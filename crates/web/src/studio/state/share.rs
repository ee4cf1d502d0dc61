//! Gives a skin to the player as a file: its pack, or the whole game with it inside.

use leptos::prelude::*;
use melonforge_api::Backend;
use melonforge_api::page::{Page, Skin};
use melonforge_skin::Pack;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::Studio;
use crate::browser::{files, loader, page, random};
use crate::studio::draft::Draft;
use crate::studio::problem::Problem;
use crate::studio::text;

const TEMPLATE: &str = include_str!("../../../page/index.html");
const LICENCES: &str = include_str!("../../../page/licences.txt");
const NEWS_MS: i32 = 4000;

impl Studio {
    pub fn export(self) {
        self.give(async |pack| {
            files::download(&file_name(&pack, "json"), "application/json", &pack.to_string())
        });
    }

    pub fn download_game(self) {
        self.give(async move |pack| {
            files::download(&file_name(&pack, "html"), "text/html", &game_with(&pack).await?)?;
            self.just_downloaded.set(true);
            page::after(NEWS_MS, move || self.just_downloaded.set(false));
            Ok(())
        });
    }

    fn give(self, file: impl AsyncFnOnce(Pack) -> Result<(), JsValue> + 'static) {
        let Some(pack) = untrack(|| self.read(Draft::pack)).flatten() else { return };
        spawn_local(async move {
            if file(pack).await.is_err() {
                self.report(Problem::new(text::DOWNLOAD_FAILED, ""));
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

//! Gives a skin to the player as a file: its pack, or the whole game with it inside.

use std::cell::RefCell;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use leptos::prelude::*;
use melonforge_skin::Pack;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, HtmlTemplateElement};

use super::{Draft, Problem, Studio};
use crate::browser::{files, page, random};
use crate::link::OFFER_ATTRIBUTE;

const LICENCES: &str = include_str!("../../page/licences.txt");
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
                self.report(Problem::new(|text| text.download_failed, ""));
            }
        });
    }
}

fn file_name(pack: &Pack, ending: &str) -> String {
    format!("{}.{ending}", if pack.name.is_empty() { "melonforge" } else { &pack.name })
}

/// The same page as `melonforge export --skin` writes.
async fn game_with(pack: &Pack) -> Result<String, JsValue> {
    let offer = format!(
        r#"<script type="application/json" {OFFER_ATTRIBUTE}="{:x}">{pack}</script>"#,
        random::nonce()
    );
    let page = blank_game().await?.replacen("</template>", &["</template>", &offer].concat(), 1);
    Ok(format!("<!doctype html>\n{page}\n<!--{LICENCES}-->\n"))
}

/// This page as it was before it ran, with no skin, and with every file that it links to inside it.
pub(super) async fn blank_game() -> Result<String, JsValue> {
    thread_local! {
        static MADE: RefCell<Option<String>> = const { RefCell::new(None) };
    }
    if let Some(page) = MADE.with_borrow(Option::clone) {
        return Ok(page);
    }
    // In a document of its own, where changing a link loads nothing.
    let inert: HtmlTemplateElement = document().create_element("template")?.unchecked_into();
    let (inert, live) =
        inert.content().owner_document().zip(document().document_element()).ok_or(JsValue::NULL)?;
    let root: Element = inert.import_node_with_deep(&live, true)?.unchecked_into();
    // What the game has built, and whatever a host or an extension has added.
    let added = "body > :not(noscript, .failure, progress, template, [data-part]), head > :not(meta, title, [data-part])";
    page::find_all(&root, added).iter().for_each(Element::remove);
    let mut html = root.outer_html();
    for link in links(&html) {
        let file = files::fetch(&link).await?;
        let inline = format!(
            "=\"data:{};base64,{}\"",
            file.type_(),
            BASE64.encode(files::bytes(&file).await?)
        );
        html = html.replace(&format!("=\"{link}\""), &inline);
    }
    MADE.set(Some(html.clone()));
    Ok(html)
}

/// The addresses of the files that are not inline yet.
fn links(html: &str) -> Vec<String> {
    let values = [" href=\"", " src=\"", " data-wasm=\""]
        .into_iter()
        .flat_map(|name| html.split(name).skip(1));
    let addresses = values.filter_map(|rest| rest.split('"').next());
    addresses.filter(|address| !address.starts_with("data:")).map(String::from).collect()
}

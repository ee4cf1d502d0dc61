//! What the page, the studio and the forge agree on. They are separate programs in one document, so
//! that each is fetched only when it is wanted, and they talk through events on the window.

use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, CustomEventInit, HtmlTemplateElement};

use crate::browser::page;

/// A program's name, which is also the id of the element that it lives in.
pub const STUDIO: &str = "studio";
pub const FORGE: &str = "forge";
/// The element on the game-over card that the forge draws loot in.
pub const LOOT_ID: &str = "loot";
/// The id that stands for no skin.
pub const BUILT_IN: &str = "";
/// The attribute of an offered skin's element that holds its id.
pub const OFFER_ATTRIBUTE: &str = "data-skin";

/// An event whose detail is `N` strings.
pub struct Channel<const N: usize>(&'static str);

/// From a program that has started: its name.
pub const READY: Channel<1> = Channel("melonforge-ready");
/// To the studio: the language's tag, the id of the skin in use, and "shown" while it is on show.
pub const STUDIO_STATE: Channel<3> = Channel("melonforge-studio-state");
/// From the studio: the id of a skin to use, its pack, and "play" to start a game with it.
pub const WEAR: Channel<3> = Channel("melonforge-wear");
/// To the forge: the language's tag, the player's secret, the backdrop's id, a count of the games
/// that have been handed in, and "shown" while it is on show.
pub const FORGE_STATE: Channel<5> = Channel("melonforge-forge-state");
/// To a forge with no server: the name of a finished game, and its harvest as JSON.
pub const PAY: Channel<2> = Channel("melonforge-pay");
/// From the forge: that name, the loot as JSON unless it was paid before, and "stored" if it will last.
pub const PAID: Channel<3> = Channel("melonforge-paid");
/// To the forge: loot to draw on the game-over card, as JSON.
pub const SHOW_LOOT: Channel<1> = Channel("melonforge-show-loot");
/// From the forge: the id and the `data:` URL of the backdrop that was chosen, both empty for none.
pub const BACKDROP: Channel<2> = Channel("melonforge-backdrop");
/// From the forge: the name of a sound.
pub const CUE: Channel<1> = Channel("melonforge-cue");

impl<const N: usize> Channel<N> {
    pub fn send(&self, message: [&str; N]) {
        let init = CustomEventInit::new();
        init.set_detail(&message.into_iter().map(JsValue::from).collect::<Array>());
        if let Ok(event) = CustomEvent::new_with_event_init_dict(self.0, &init) {
            _ = window().dispatch_event(&event);
        }
    }

    pub fn listen(&self, handler: impl Fn([String; N]) + 'static) {
        page::listen(self.0, move |event: &CustomEvent| {
            let detail: Array = event.detail().unchecked_into();
            handler(std::array::from_fn(|at| {
                detail.get(at as u32).as_string().unwrap_or_default()
            }));
        });
    }
}

/// The id and pack of each skin that comes with the page. It opens with the first.
pub fn offered_skins() -> Vec<(String, String)> {
    let elements = document().body().map(|body| page::find_all(&body, "script[data-skin]"));
    let read = |element: web_sys::Element| {
        element.get_attribute(OFFER_ATTRIBUTE).zip(element.text_content())
    };
    elements.into_iter().flatten().filter_map(read).collect()
}

/// The database's key for the local forge.
pub const FORGE_KEY: &str = "forge";
/// What its keys begin with for the player's own skins: a draft and a pack by the skin's id, and a
/// picture's file by the picture's key.
pub const DRAFTS: &str = "draft/";
pub const PACKS: &str = "pack/";
pub const FILES: &str = "file/";

/// A program's style sheet and script, which load when they are put in the document.
pub fn files_of(program: &str) -> Option<HtmlTemplateElement> {
    document().get_element_by_id(&[program, "-files"].concat()).map(JsCast::unchecked_into)
}

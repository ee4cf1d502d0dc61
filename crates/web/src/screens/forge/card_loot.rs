//! Draws a game's loot on the page's game-over card.

use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;
use melonforge_forge::Loot;
use wasm_bindgen::JsCast;

use super::parts::{capsules, tile};
use crate::forge::Forge;
use crate::{link, live};

pub fn listen(forge: Forge) {
    // Dropping it takes the last game's loot down.
    let mounted = RefCell::new(None::<Box<dyn Any>>);
    link::SHOW_LOOT.listen(move |[json]| {
        mounted.take();
        let place = document().get_element_by_id(link::LOOT_ID);
        if let Some((place, loot)) = place.zip(serde_json::from_str::<Loot>(&json).ok()) {
            forge.mark_as_new(&loot);
            let view = move || live::part(move || Some(view(forge, &loot)));
            mounted.replace(Some(Box::new(leptos::mount::mount_to(place.unchecked_into(), view))));
        }
    });
}

fn view(forge: Forge, loot: &Loot) -> AnyView {
    let text = forge.text();
    let items: Vec<_> = loot.items.iter().map(|item| tile(forge, item, 1, String::new())).collect();
    view! {
        <span class="tile-row">{items}</span>
        <span class="capsules">{capsules(text, loot.materials, Default::default())}</span>
    }
    .into_any()
}

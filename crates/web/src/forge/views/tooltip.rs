//! The one tooltip, which shows an item's details beside whatever the mouse is on.

use leptos::prelude::*;
use melonforge_forge::Item;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, PointerEvent};

use super::details;
use crate::browser::page;
use crate::forge::state::Forge;
use crate::ui::live;

/// As in `styles/details.css`, with a gap.
const WIDTH: f64 = 300.0;

type Handler = Box<dyn FnMut(PointerEvent)>;

/// For `pointermove` and `pointerleave`, so that nothing pops up under a mouse that is lying still.
/// A finger has the side panel instead.
pub fn handlers(forge: Forge, item: Item) -> (Handler, Handler) {
    let point = move |event: PointerEvent| {
        let is_wanted = event.pointer_type() != "touch" && forge.tip.read_untracked().is_none();
        if let Some(target) = event.current_target().filter(|_| is_wanted) {
            let place = target.unchecked_ref::<Element>().get_bounding_client_rect();
            forge.tip.set(Some((
                item.clone(),
                [place.left(), place.top(), place.right(), place.bottom()],
            )));
        }
    };
    (Box::new(point), Box::new(move |_| forge.tip.set(None)))
}

pub fn view(forge: Forge) -> impl IntoView {
    // What it was about may be gone, and a removed element gets no `pointerleave`.
    live::effect(move || {
        forge.stock.track();
        forge.dialog.track();
        forge.filter.track();
        forge.selected.track();
        forge.tip.set(None);
    });
    live::effect(move || {
        let place = forge.tip.read().as_ref().map(|(_, place)| *place);
        place.zip(page::find(".wh-tip")).inspect(|(place, tip)| put_beside(tip, *place));
    });
    let contents = move || {
        let item = forge.tip.read().as_ref()?.0.clone();
        Some(details::view(&forge.tables.read(), &forge.stock.read(), &item))
    };
    view! { <div class="wh-tip" role="tooltip" hidden=live::flag(move || forge.tip.read().is_none())>{live::view(contents)}</div> }
}

/// As far up its own height as its subject is down the screen, which keeps it on the screen unmeasured.
fn put_beside(tip: &Element, [left, top, right, bottom]: [f64; 4]) {
    let size = |size: Result<JsValue, _>| size.ok().and_then(|it| it.as_f64()).unwrap_or(1.0);
    let (width, height) = (size(window().inner_width()), size(window().inner_height()));
    let x = if right + WIDTH <= width { right } else { (left - WIDTH).max(0.0) };
    let down = ((top + bottom) / 2.0 / height * 100.0).clamp(2.0, 98.0) as u32;
    page::set_style(tip, "left", &format!("{}px", x as u32));
    page::set_style(tip, "--down", &format!("{down}%"));
}

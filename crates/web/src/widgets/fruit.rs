//! A fruit outside the board. It fills its parent's width. With no picture, it is a disc of its colour.

use leptos::prelude::*;
use melonforge_game::Tier;
use web_sys::{Element, ErrorEvent, HtmlImageElement};

use crate::app::App;
use crate::art::{Drawing, Look, Mood, Outline};
use crate::live;

/// A tier as it looks in this game.
pub fn fruit(app: App, tier: Tier, mood: Mood, outline: Outline) -> AnyView {
    let view = move || {
        let costume = app.costume.read();
        let image = match costume.look(tier) {
            Look::Drawn(drawing) => return Some(drawn_fruit(drawing, mood, outline)),
            Look::Pictured(sprite) => {
                sprite.image.decoded().or_else(|| sprite.blur.as_ref()?.decoded())
            }
            Look::Bare(_) => None,
        };
        Some(picture("fruit skinned", costume.colours(tier)[0], image.map(HtmlImageElement::src)))
    };
    live::part(view).into_any()
}

pub fn drawn_fruit(drawing: &Drawing, mood: Mood, outline: Outline) -> AnyView {
    picture("fruit", drawing.colours[0], Some(drawing.url(mood, outline)))
}

fn picture(class: &'static str, colour: &str, url: Option<String>) -> AnyView {
    let hide = |event: ErrorEvent| _ = event_target::<Element>(&event).set_attribute("hidden", "");
    let show =
        |event: web_sys::Event| _ = event_target::<Element>(&event).remove_attribute("hidden");
    let missing = url.is_none();
    view! {
        <span class=class style:color=colour.to_owned()>
            <img alt="" draggable="false" hidden=missing src=url on:error=hide on:load=show />
        </span>
    }
    .into_any()
}

//! A fruit outside the board. It fills its parent's width. With no picture, it is a disc of its colour.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use web_sys::{Element, ErrorEvent};

use super::art::{Drawing, Mood, Outline};
use super::{Icon, icon, live};

pub fn drawn_fruit(drawing: &Drawing, mood: Mood, outline: Outline) -> AnyView {
    picture("fruit", drawing.colours[0], Some(drawing.url(mood, outline)))
}

/// A skin's fruit, whose picture may not have arrived.
pub fn skinned_fruit(colour: &str, url: Option<String>) -> AnyView {
    picture("fruit skinned", colour, url)
}

/// The largest fruit behind an icon, at the head of a screen. Its styles are in `badged-fruit.css`.
pub fn badged_fruit(badge: Icon, mood: impl Fn() -> Mood + Send + 'static) -> AnyView {
    let drawing = Drawing::of(Mode::Classic, Tier::LARGEST);
    let fruit = live::view(move || Some(drawn_fruit(drawing, mood(), Outline::Wide(4))));
    view! { <div class="badged-fruit" aria-hidden="true">{fruit} <span>{icon(badge)}</span></div> }
        .into_any()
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

//! A fruit outside the board.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};
use web_sys::{Element, ErrorEvent};

use crate::art::{Drawing, Mood, Outline};

/// Fills its parent's width. If the picture fails to load, a disc of the fruit's colour stays.
pub fn fruit(mode: Mode, tier: Tier, mood: Mood, outline: Outline) -> AnyView {
    let drawing = Drawing::of(mode, tier);
    let hide = |event: ErrorEvent| _ = event_target::<Element>(&event).set_attribute("hidden", "");
    view! {
        <span class="fruit" style:color=drawing.colours[0]>
            <img
                alt=""
                draggable="false"
                src=drawing.url(mood, outline)
                on:error=hide
            />
        </span>
    }
    .into_any()
}

//! The studio's buttons.

use leptos::prelude::*;
use melonforge_play::Direction;

use super::icons;
use crate::browser::files;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{Icon, icon, words};

/// It keeps the focus while it is not `enabled`, which a disabled button would drop.
pub fn button(
    class: &'static str,
    contents: impl IntoView,
    enabled: impl Fn() -> bool + Copy + Send + Sync + 'static,
    action: impl Fn() + 'static,
) -> impl IntoView {
    let click = move |_| {
        if untrack(enabled) {
            action();
        }
    };
    view! {
        <button type="button" class=class aria-disabled=move || (!enabled()).then_some("true") on:click=click>
            {contents}
        </button>
    }
}

/// Opens the system's file picker for the types in `accept`, and gives the studio what is picked.
pub fn picker(
    studio: Studio,
    class: &'static str,
    accept: &'static str,
    contents: impl IntoView,
) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    let take = move |event| studio.take(files::take_picked(&event));
    view! {
        {button(class, contents, || true, move || input.get_untracked().into_iter().for_each(|input| input.click()))}
        <input type="file" hidden multiple accept=accept node_ref=input on:change=take />
    }
}

/// Undo or Redo, which can be pressed while there is a step to take and `is_offered`.
pub fn history_button(
    studio: Studio,
    direction: Direction,
    is_offered: impl Fn() -> bool + Copy + Send + Sync + 'static,
) -> AnyView {
    let (picture, label) = match direction {
        Direction::Undo => (Icon::Undo, words::UNDO),
        Direction::Redo => (icons::REDO, text::REDO),
    };
    let can_go = move || studio.can_go(direction) && is_offered();
    let button = button("round", icon(picture), can_go, move || studio.go(direction));
    button
        .attr("aria-label", label.live())
        .attr("title", label.live())
        .attr("data-repeats", "")
        .into_any()
}

//! The studio's two screens: the shelf of skins, and the editor of one.

mod controls;
mod cutout;
mod editor;
mod inspector;
mod shelf;
mod tiles;

use leptos::prelude::*;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent};

use crate::browser::{files, page};
use crate::studio::Studio;
use crate::widgets::Icon;

pub fn screen(studio: Studio) -> impl IntoView {
    let hovering = take_files_from_anywhere(studio);
    // `None` while the page has the studio out of sight.
    let editing = Memo::new(move |_| studio.shown.get().then(|| studio.editing.get()));
    let view = move || {
        Effect::new(|_| page::focus_quietly(".desk h1"));
        editing.get().map(|id| {
            id.map_or_else(|| shelf::view(studio).into_any(), |_| editor::view(studio).into_any())
        })
    };
    view! {
        <div class="desk" class:hovering=move || hovering.get()>{view}</div>
        <div class="problems" role="alert">{move || problems(studio)}</div>
    }
}

/// Gives whether files are being dragged over the page.
fn take_files_from_anywhere(studio: Studio) -> RwSignal<bool> {
    let hovering = RwSignal::new(false);
    let has_files = move |data: &DataTransfer| {
        studio.shown.get_untracked() && data.types().includes(&"Files".into(), 0)
    };
    let take = move |event: &web_sys::Event, data: Option<DataTransfer>| {
        hovering.set(false);
        if let Some(data) = data.filter(has_files) {
            event.prevent_default();
            studio.take(files::listed(data.files()));
        }
    };
    page::listen("paste", move |event: &ClipboardEvent| take(event, event.clipboard_data()));
    page::listen("drop", move |event: &DragEvent| take(event, event.data_transfer()));
    page::listen("dragleave", move |_: &DragEvent| hovering.set(false));
    page::listen("dragover", move |event: &DragEvent| {
        if event.data_transfer().is_some_and(|data| has_files(&data)) {
            event.prevent_default();
            hovering.set(true);
        }
    });
    hovering
}

fn problems(studio: Studio) -> Option<impl IntoView> {
    let lines: Vec<_> =
        studio.problems.read().iter().map(|problem| problem.told_in(studio.text())).collect();
    let dismiss = move || studio.problems.write().clear();
    (!lines.is_empty()).then(|| {
        view! {
            <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            {controls::round_button(studio, Icon::Close, |text| text.dismiss, dismiss)}
        }
    })
}

//! The studio's three screens: the shelf of skins, the editor of one, and that of one picture.

mod controls;
mod cutout;
mod editor;
mod icons;
mod inspector;
mod photo;
mod problems;
mod result;
mod sharing;
mod shelf;
mod stage;
mod stage_painter;
mod tiles;

use leptos::prelude::*;
use melonforge_play::Direction;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, KeyboardEvent};

use super::names::{NAME, PHOTO};
use super::state::Studio;
use crate::browser::{files, page};
use crate::shell::frame;
use crate::ui::{Icon, icon_button, live, words};

pub fn shelf_screen(studio: Studio, hovering: RwSignal<bool>) -> AnyView {
    screen(studio, NAME, hovering, (shelf::view(studio), problems::view(studio)).into_any())
}

pub fn editor_screen(studio: Studio, hovering: RwSignal<bool>) -> AnyView {
    let id = Memo::new(move |_| studio.editing.get());
    let editor = live::view(move || id.get().map(|_| editor::view(studio).into_any()));
    screen(studio, NAME, hovering, (editor, problems::view(studio)).into_any())
}

pub fn photo_screen(studio: Studio, hovering: RwSignal<bool>) -> AnyView {
    let is_guided =
        Memo::new(move |_| studio.visit.read().as_ref().map(|it| !it.guided.is_empty()));
    let photo = live::view(move || is_guided.get().map(|_| photo::view(studio)));
    screen(studio, PHOTO, hovering, photo.into_any())
}

/// Its ✕ closes the screen that `closes` names, and those over it.
fn screen(
    studio: Studio,
    closes: &'static str,
    hovering: RwSignal<bool>,
    contents: AnyView,
) -> AnyView {
    live::effect(|| page::focus_quietly(".desk h1"));
    let contents = view! {
        <div class="desk" class:hovering=move || hovering.get()>{contents}</div>
        {studio.downloads.view()}
    };
    let close = icon_button(Icon::Close, words::CLOSE, move || studio.shell.close_screen(closes));
    frame(studio.shell, NAME, contents.into_any(), close)
}

/// A text field keeps its own Undo.
pub fn undo_by_keyboard(studio: Studio) {
    page::listen("keydown", move |key: &KeyboardEvent| {
        let direction = match (key.key().as_str(), key.shift_key()) {
            ("z" | "Z", false) => Direction::Undo,
            ("z" | "Z", true) | ("y" | "Y", false) => Direction::Redo,
            _ => return,
        };
        let is_meant = (key.ctrl_key() || key.meta_key()) && !page::is_from(key, "[type=text]");
        if is_meant && studio.shown.get_untracked() {
            key.prevent_default();
            studio.go(direction);
        }
    });
}

/// Gives whether files are being dragged over the page.
pub fn take_files_from_anywhere(studio: Studio) -> RwSignal<bool> {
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

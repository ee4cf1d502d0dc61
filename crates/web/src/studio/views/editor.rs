//! The editor: one skin's pictures, the one that is being looked at, and what to do with the result.

use leptos::prelude::*;
use melonforge_play::Direction;
use melonforge_skin::MAX_NAME_CHARS;

use super::controls::{button, history_button};
use super::{inspector, sharing, tiles};
use crate::studio::draft::Draft;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{Icon, icon_button, live};

pub fn view(studio: Studio) -> impl IntoView {
    // Circles would hide a photo, and the colour of its rim.
    let has_photos = Memo::new(move |_| studio.read(Draft::has_photos) == Some(true));
    let circles = RwSignal::new(true);
    live::effect(move || circles.set(!has_photos.get()));
    let name = Memo::new(move |_| studio.read(|draft| draft.name.clone()).unwrap_or_default());
    let ready = Memo::new(move |_| studio.read(Draft::is_ready) == Some(true));
    let rename = move |event| {
        studio.edit_as(Some("name".into()), |draft| draft.name = event_target_value(&event));
    };
    view! {
        <div class="editor" class:bare=move || !circles.get()>
            <header>
                <h1 class="spoken" tabindex="-1">{text::TITLE.live()}</h1>
                {icon_button(Icon::Left, text::BACK, move || studio.open_editor(None))}
                <input
                    type="text"
                    maxlength=MAX_NAME_CHARS
                    aria-label=text::SKIN_NAME.live()
                    placeholder=text::SKIN_NAME.live()
                    prop:value=move || name.get()
                    on:input=rename
                />
                {[Direction::Undo, Direction::Redo].map(|way| history_button(studio, way, || true))}
            </header>
            <div class="workspace">
                {inspector::view(studio, circles)}
                {tiles::view(studio, circles)}
                {sharing::exporting_and_deleting(studio, ready)}
            </div>
            {sharing::sending(studio, ready)}
        </div>
        {play(studio, ready)}
    }
}

/// In the place of the Play button, until there is something to play, is how far the work has got.
fn play(studio: Studio, ready: Memo<bool>) -> impl IntoView {
    let counts = Memo::new(move |_| {
        let count =
            |draft: &Draft| (draft.pictures.len() - draft.outdated().count(), draft.pictures.len());
        studio.read(count).unwrap_or_default()
    });
    let start = move || {
        if let Some((id, Some(pack))) =
            untrack(|| studio.read(|draft| (draft.id.clone(), draft.pack())))
        {
            studio.play(&id, Some(&pack));
        }
    };
    let working = move || counts.get().0 < counts.get().1;
    view! {
        <div class="finale" class:working=working>
            {button("primary", text::PLAY.live(), move || ready.get(), start)}
            <label>
                {text::WORKING.live()} {move || format!(" {}/{}", counts.get().0, counts.get().1)}
                <progress value=move || counts.get().0 max=move || counts.get().1 />
            </label>
        </div>
    }
}

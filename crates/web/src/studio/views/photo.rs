//! One picture with the whole screen: its original, the tools, and what it has become.
//! The guided pass shows the same, with fewer tools and a way on to the next photo.

use leptos::prelude::*;
use melonforge_play::Direction;
use melonforge_play::photo::Tool;
use melonforge_skin::Shape;

use super::controls::{button, history_button};
use super::{icons, problems, result, stage};
use crate::studio::draft::Picture;
use crate::studio::state::Studio;
use crate::studio::{hints, text};
use crate::ui::{Icon, Phrase, icon, icon_button, live};

type Current = Memo<Option<Picture>>;

const TOOLS: [(Tool, Icon, Phrase, Phrase); 4] = [
    (Tool::Loop, icons::LOOP, text::LOOP, text::LOOP_HELP),
    (Tool::Keep, icons::KEEP, text::KEEP_TOOL, text::KEEP_HELP),
    (Tool::Erase, icons::ERASE, text::ERASE_TOOL, text::ERASE_HELP),
    (Tool::Circle, icons::CIRCLE, text::CIRCLE, text::CIRCLE_HELP),
];

pub fn view(studio: Studio) -> AnyView {
    let picture: Current = Memo::new(move |_| {
        let key = studio.visit.read().as_ref()?.key.clone();
        studio.read(|draft| draft.picture(&key).cloned())?
    });
    let is_guided = studio.visit.read_untracked().as_ref().is_some_and(|it| !it.guided.is_empty());
    let is_changed = Memo::new(move |_| {
        picture.read().as_ref().is_some_and(|it| it.recipe != hints::without_hints(&it.recipe))
    });
    let tool = chosen_tool(picture);
    let help = move || match tool.get() {
        Tool::Loop if picture.read().as_ref().is_some_and(Picture::is_cut_out) => {
            text::MEND_HELP.get()
        }
        tool => TOOLS.iter().find(|it| it.0 == tool).map_or("", |it| it.3.get()),
    };
    let (header, finale) = match is_guided {
        true => guidance(studio, picture, is_changed),
        false => plain_ends(studio, picture),
    };
    view! {
        <div class="photo">
            <header>{header}</header>
            <p class="photo-help" aria-live="polite">{live::text(help)}</p>
            <div class="easel">{problems::view(studio)} {stage::view(studio, picture, tool)} {zoom_help(tool)}</div>
            {tools(picture, tool, is_guided)}
            {result::view(studio)}
        </div>
        <div class="finale">{finale}</div>
    }
    .into_any()
}

/// Each picture opens with the tool that it was last framed with. One that has not been keeps the
/// player's choice between the loop and the circle.
fn chosen_tool(picture: Current) -> RwSignal<Tool> {
    let (tool, key) =
        (RwSignal::new(Tool::Loop), Memo::new(move |_| Some(picture.read().as_ref()?.key.clone())));
    live::effect(move || {
        key.track();
        let Some(Picture { recipe, .. }) = picture.get_untracked() else { return };
        let is_circle = recipe.shape == Shape::Disc
            || recipe.around.is_empty() && tool.get_untracked() == Tool::Circle;
        tool.set(if is_circle { Tool::Circle } else { Tool::Loop });
    });
    tool
}

fn zoom_help(tool: RwSignal<Tool>) -> AnyView {
    let words = move |zoom: Phrase, resize: Phrase| {
        live::text(move || if tool.get() == Tool::Circle { resize } else { zoom }.get())
    };
    view! {
        <p class="zoom-help">
            <span class="for-touch">{words(text::ZOOM_BY_TOUCH, text::RESIZE_BY_TOUCH)}</span>
            <span class="for-mouse">{words(text::ZOOM_BY_MOUSE, text::RESIZE_BY_MOUSE)}</span>
        </p>
    }
    .into_any()
}

/// Reactive.
fn name_of(studio: Studio, picture: Current) -> String {
    let name = picture.read().as_ref().map(|it| it.name.clone()).filter(|it| !it.is_empty());
    name.unwrap_or_else(|| text::PICTURE.fill(&[&(studio.selected.get() + 1)]))
}

fn title(words: impl FnMut() -> String + Send + 'static) -> AnyView {
    view! { <h1 tabindex="-1" aria-live="polite">{live::text(words)}</h1> }.into_any()
}

/// The header's contents, and the main button.
fn plain_ends(studio: Studio, picture: Current) -> (AnyView, AnyView) {
    let header = (
        icon_button(Icon::Left, text::BACK_TO_SKIN, move || studio.close_photo()),
        title(move || name_of(studio, picture)),
        [Direction::Undo, Direction::Redo].map(|way| history_button(studio, way, || true)),
    );
    (
        header.into_any(),
        button("primary", text::DONE.live(), || true, move || studio.close_photo()).into_any(),
    )
}

/// The same for the guided pass.
fn guidance(studio: Studio, picture: Current, is_changed: Memo<bool>) -> (AnyView, AnyView) {
    let progress = Memo::new(move |_| {
        let visit = studio.visit.get()?;
        let steps = studio.read(|draft| visit.steps(draft))?;
        Some((steps.iter().position(|key| *key == visit.key)? + 1, steps.len()))
    });
    let progress = move || progress.get().unwrap_or((1, 1));
    // Here Undo is for this photo, and does not take the new photos out again.
    let is_touched =
        move || is_changed.get() || picture.read().as_ref().is_some_and(|it| it.recipe.turns > 0);
    let back = button("round", icon(Icon::Left), || true, move || studio.step(-1));
    let back_label =
        move || if progress().0 > 1 { text::PREVIOUS } else { text::BACK_TO_SKIN }.get();
    let finish =
        button("small sudden finish", text::FINISH.live(), || true, move || studio.close_photo());
    let header = (
        back.attr("aria-label", live::text(back_label)).attr("title", live::text(back_label)),
        title(move || match progress() {
            (_, 1) => name_of(studio, picture),
            (step, count) => text::PHOTO_OF.fill(&[&step, &count]),
        }),
        history_button(studio, Direction::Undo, is_touched),
        history_button(studio, Direction::Redo, || true),
        finish.attr("hidden", live::flag(move || progress().1 == 1)),
    );
    let label = move || match (is_changed.get(), progress().0 == progress().1) {
        (false, _) => text::AS_IT_IS.get(),
        (true, false) => text::NEXT.get(),
        (true, true) => text::DONE.get(),
    };
    (
        header.into_any(),
        button("primary sudden", live::text(label), || true, move || studio.step(1)).into_any(),
    )
}

/// The guided pass offers strokes only once there is an outline for them to mend.
fn tools(picture: Current, chosen: RwSignal<Tool>, is_guided: bool) -> AnyView {
    let choice = move |(tool, picture_of_it, label, _): (Tool, Icon, Phrase, Phrase)| {
        let is_hidden = move || {
            let is_cut_out = picture.read().as_ref().is_some_and(Picture::is_cut_out);
            is_guided
                && matches!(tool, Tool::Keep | Tool::Erase)
                && !is_cut_out
                && chosen.get() != tool
        };
        view! {
            <label hidden=live::flag(is_hidden)>
                <input type="radio" name="tool" prop:checked=move || chosen.get() == tool on:change=move |_| chosen.set(tool) />
                {icon(picture_of_it)}
                {label.live()}
            </label>
        }
    };
    view! { <div class="segments" role="radiogroup" aria-label=text::TOOLS.live()>{TOOLS.map(choice)}</div> }.into_any()
}

//! One picture with the whole screen: its original, the tools, and its sprite at its true size.
//! The guided pass shows the same, with fewer tools and a way on to the next photo.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_play::Direction;
use melonforge_play::photo::Tool;
use melonforge_skin::{SPAN, Shape};

use super::controls::{button, history_button};
use super::{cutout, icons, stage};
use crate::browser::page;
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
    let help = move || TOOLS.iter().find(|it| it.0 == tool.get()).map_or("", |it| it.3.get());
    let (header, finale) = match is_guided {
        true => guidance(studio, picture, is_changed),
        false => plain_ends(studio, picture),
    };
    view! {
        <div class="photo">
            <header>{header}</header>
            <p class="photo-help" aria-live="polite">{live::text(help)}</p>
            {stage::view(studio, picture, tool)}
            {tools(picture, tool, is_guided)}
            {result(studio)}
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

fn title(words: impl FnMut() -> String + Send + 'static) -> AnyView {
    view! { <h1 tabindex="-1" aria-live="polite">{live::text(words)}</h1> }.into_any()
}

/// The header's contents, and the main button.
fn plain_ends(studio: Studio, picture: Current) -> (AnyView, AnyView) {
    let name =
        move || picture.read().as_ref().map(|it| it.name.clone()).filter(|it| !it.is_empty());
    let header = (
        icon_button(Icon::Left, text::BACK_TO_SKIN, move || studio.close_photo()),
        title(move || {
            name().unwrap_or_else(|| text::PICTURE.fill(&[&(studio.selected.get() + 1)]))
        }),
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
    let back = button("round", icon(Icon::Left), move || progress().0 > 1, move || studio.step(-1));
    let header = (
        back.attr("aria-label", text::PREVIOUS.live()).attr("title", text::PREVIOUS.live()),
        title(move || text::PHOTO_OF.fill(&[&progress().0, &progress().1])),
        history_button(studio, Direction::Undo, is_touched),
        button("small sudden", text::SKIP.live(), || true, move || studio.close_photo()),
    );
    let label = move || match (is_changed.get(), progress().0 == progress().1) {
        (false, _) => text::LEAVE_IT.get(),
        (true, false) => text::NEXT.get(),
        (true, true) => text::DONE.get(),
    };
    (
        header.into_any(),
        button("primary sudden", live::text(label), || true, move || studio.step(1)).into_any(),
    )
}

/// The guided pass offers strokes only once there is a loop for them to mend.
fn tools(picture: Current, chosen: RwSignal<Tool>, is_guided: bool) -> AnyView {
    let choice = move |(tool, picture_of_it, label, _): (Tool, Icon, Phrase, Phrase)| {
        let is_hidden = move || {
            let has_loop = picture.read().as_ref().is_some_and(|it| !it.recipe.around.is_empty());
            is_guided
                && matches!(tool, Tool::Keep | Tool::Erase)
                && !has_loop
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
    view! { <div class="options" role="radiogroup" aria-label=text::TOOLS.live()>{TOOLS.map(choice)}</div> }.into_any()
}

fn result(studio: Studio) -> AnyView {
    let resized = RwSignal::new(());
    let listener = window_event_listener_untyped("resize", move |_| resized.set(()));
    on_cleanup(move || listener.remove());
    live::effect(move || {
        resized.track();
        let radius = Tier::ALL.get(studio.selected.get()).map_or(0.0, |tier| tier.radius());
        let side = radius * SPAN * studio.game.board.scale().unwrap_or(1.0);
        page::find(".true-size")
            .inspect(|it| page::set_style(it, "--side", &format!("{}px", side.round() as u32)));
    });
    let turn = move || studio.edit_selected(None, |picture| picture.recipe.turn());
    let has_room = move || studio.count() < Tier::COUNT;
    view! {
        <div class="photo-result bare">
            <figure class="true-size">
                {cutout::view(studio, studio.selected.into())}
                <figcaption>{text::TRUE_SIZE.live()}</figcaption>
            </figure>
            {button("tile", (icon(icons::ROTATE), text::ROTATE.live()), || true, turn).attr("data-repeats", "")}
            {button("tile", (icon(icons::AGAIN), text::USE_AGAIN.live()), has_room, move || studio.use_again())}
        </div>
    }
    .into_any()
}

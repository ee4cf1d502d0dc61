//! The picture that is being looked at, large, with its controls.

use leptos::prelude::*;
use melonforge_skin::{Cut, MAX_NAME_CHARS, Rescue, Shape};

use super::controls::button;
use super::cutout;
use crate::studio::draft::{Draft, Fitted, Picture};
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{Icon, Phrase, icon, icon_button, live};

const MOST_TOLERANCE: u8 = 120;

type Current = Memo<Option<Picture>>;

pub fn view(studio: Studio, circles: RwSignal<bool>) -> impl IntoView {
    let count = Memo::new(move |_| studio.count());
    // A picture can be taken out from under the selection, by the player or by failing.
    Effect::new(move |_| {
        let last = count.get().saturating_sub(1);
        if studio.selected.get() > last {
            studio.selected.set(last);
        }
    });
    let current: Current = Memo::new(move |_| studio.selected_picture());
    let rename = move |event| {
        studio.edit_selected(Some("name"), |picture| picture.name = event_target_value(&event));
    };
    let told = move |tell: fn(&Fitted) -> String| {
        move || current.with(|picture| Some(tell(picture.as_ref()?.fitted.as_deref()?)))
    };
    // It is as tall for every picture of a skin, so that choosing one moves no tile.
    let has_slider = |draft: &Draft| draft.pictures.iter().any(|it| tolerance_of(it).is_some());
    let is_tall = move || studio.read(has_slider) == Some(true);
    view! {
        <section class="inspector" hidden=move || count.get() == 0>
            <div class="loupe" style=("--place", move || studio.selected.get().to_string()) on:click=move |_| studio.open_selected()>
                {cutout::view(studio, studio.selected.into(), Signal::derive(move || !circles.get()))}
            </div>
            <div class="facts">
                <input
                    type="text"
                    maxlength=MAX_NAME_CHARS
                    aria-label=text::PICTURE_NAME.live()
                    placeholder=text::PICTURE_NAME.live()
                    prop:value=move || current.with(|picture| picture.as_ref().map(|picture| picture.name.clone()))
                    on:input=rename
                />
                <div class="segments" role="radiogroup" aria-label=text::SHAPE.live()>
                    {shape(studio, current, Shape::Outline, text::OUTLINE)}
                    {shape(studio, current, Shape::Disc, text::CIRCLE)}
                </div>
                {button("small adjust", (icon(Icon::Brush), text::ADJUST.live()), || true, move || studio.open_selected())}
            </div>
            {arranging(studio, count)}
            <div class="about-cut" class:tall=live::flag(is_tall)>
                <p class="finding">
                    {live::when(move || circles.get(), move || view! { <b>{told(figures)}</b> " · " }.into_any())}
                    {told(|fitted| remark(fitted).into())}
                </p>
                {tolerance(studio, current)}
            </div>
        </section>
    }
}

fn shape(studio: Studio, current: Current, shape: Shape, label: Phrase) -> impl IntoView {
    let is_guessed = move || current.read().as_ref().is_some_and(Picture::is_guessed);
    let shown = move || match is_guessed() {
        true => Some(Shape::Disc),
        false => current.read().as_ref().map(|picture| picture.recipe.shape),
    };
    let choose = move |click: web_sys::MouseEvent| {
        if shown() == Some(shape) {
            return;
        }
        // It stays a circle until it has a loop.
        if is_guessed() {
            click.prevent_default();
        }
        studio.choose_shape(shape);
    };
    view! {
        <label>
            <input type="radio" name="shape" prop:checked=move || shown() == Some(shape) on:click=choose />
            {label.live()}
        </label>
    }
}

/// Only an outline that is cut from a background has one. One that left no outline can still be taken back.
fn tolerance_of(picture: &Picture) -> Option<u8> {
    match picture.findings()?.cut {
        Cut::Background { tolerance } => picture.recipe.tolerance.or(Some(tolerance)),
        Cut::Busy => picture.recipe.tolerance,
        Cut::Transparency | Cut::Loop | Cut::Disc => None,
    }
}

fn tolerance(studio: Studio, current: Current) -> impl IntoView {
    let used = move || current.read().as_ref().and_then(tolerance_of);
    let is_chosen = move || current.read().as_ref().is_some_and(|it| it.recipe.tolerance.is_some());
    let set = move |tolerance| {
        studio.edit_selected(Some("tolerance"), |picture| picture.recipe.tolerance = tolerance)
    };
    view! {
        <div class="tolerance" hidden=live::flag(move || used().is_none())>
            <label>
                {text::TOLERANCE.live()}
                <input
                    type="range"
                    max=MOST_TOLERANCE
                    prop:value=move || used().unwrap_or(0)
                    on:input=move |event| set(event_target_value(&event).parse().ok())
                />
            </label>
            {button("small", text::AUTOMATIC.live(), is_chosen, move || set(None))}
        </div>
    }
}

fn arranging(studio: Studio, count: Memo<usize>) -> impl IntoView {
    let shift = move |by| {
        let place = studio.selected.get_untracked();
        studio.move_picture(place, place.saturating_add_signed(by));
    };
    let (smaller, larger) =
        ((icon(Icon::Left), text::SMALLER.live()), (text::LARGER.live(), icon(Icon::Right)));
    view! {
        <div class="arranging">
            {button("small", smaller, move || studio.selected.get() > 0, move || shift(-1)).attr("data-repeats", "")}
            {button("small", larger, move || studio.selected.get() + 1 < count.get(), move || shift(1)).attr("data-repeats", "")}
            {icon_button(Icon::Bin, text::REMOVE, move || studio.remove_selected())}
        </div>
    }
}

fn figures(fitted: &Fitted) -> String {
    let count = fitted.parts.len();
    if count == 1 { text::ONE_PART.get().into() } else { text::PARTS.fill(&[&count]) }
}

fn remark(fitted: &Fitted) -> &'static str {
    let Some(findings) = fitted.findings else { return text::IMPORTED.get() };
    match (findings.rescue, findings.cut) {
        (Some(Rescue::Thickened), _) => text::THICKENED.get(),
        (Some(Rescue::Disc), _) => text::PUT_ON_A_DISC.get(),
        (None, Cut::Transparency) => text::OWN_TRANSPARENCY.get(),
        (None, Cut::Background { .. }) => text::BACKGROUND_REMOVED.get(),
        (None, Cut::Loop) => text::CUT_FROM_A_LOOP.get(),
        (None, Cut::Busy) => text::BUSY.get(),
        (None, Cut::Disc) => text::ROLLS.get(),
    }
}

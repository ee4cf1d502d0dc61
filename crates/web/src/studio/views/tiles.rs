//! The eleven places of a skin, in order.

use leptos::prelude::*;
use melonforge_game::Tier;
use web_sys::DragEvent;

use super::controls::picker;
use super::cutout;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{Icon, icon};

pub fn view(studio: Studio, circles: RwSignal<bool>) -> impl IntoView {
    let count = Memo::new(move |_| studio.count());
    let dragged = RwSignal::new(None);
    let place = move |place: usize| {
        let filling = Memo::new(move |_| place.cmp(&count.get()));
        move || match filling.get() {
            std::cmp::Ordering::Less => tile(studio, place, dragged).into_any(),
            std::cmp::Ordering::Equal => adder(studio).into_any(),
            std::cmp::Ordering::Greater => {
                view! { <span class="tile empty" aria-hidden="true">{place + 1}</span> }.into_any()
            }
        }
    };
    let hint = move || {
        if count.get() < Tier::COUNT { text::SHORTFALL_HINT.get() } else { text::ORDER_HINT.get() }
    };
    view! {
        <section class="places" aria-label=text::PICTURES.live()>
            <p>{hint}</p>
            {(0..Tier::COUNT).map(place).collect_view()}
            <label class="switch">
                <input type="checkbox" bind:checked=circles />
                {text::SHOW_COLLISION.live()}
            </label>
        </section>
    }
}

fn adder(studio: Studio) -> impl IntoView {
    let label = view! { <span class="spoken">{text::ADD_PICTURES.live()}</span> };
    picker(studio, "tile adder", "image/*", (icon(Icon::Plus), label))
}

fn tile(studio: Studio, place: usize, dragged: RwSignal<Option<usize>>) -> impl IntoView {
    let name = Memo::new(move |_| {
        studio.read(|draft| Some(draft.pictures.get(place)?.name.clone())).flatten()
    });
    let aimed_at = RwSignal::new(false);
    let lift = move |event: DragEvent| {
        // Firefox and Safari start no drag that carries nothing.
        _ = event.data_transfer().map(|data| data.set_data("application/x-melonforge-place", "1"));
        dragged.set(Some(place));
    };
    let hover = move |event: DragEvent| {
        if dragged.get_untracked().is_some() {
            event.prevent_default();
            aimed_at.set(true);
        }
    };
    let land = move |_| {
        aimed_at.set(false);
        dragged.get_untracked().into_iter().for_each(|from| studio.move_picture(from, place));
    };
    view! {
        <label
            class="tile choice"
            class:aimed-at=move || aimed_at.get()
            style=("--place", place.to_string())
            draggable="true"
            on:dragstart=lift
            on:dragover=hover
            on:dragleave=move |_| aimed_at.set(false)
            on:drop=land
            on:dragend=move |_| dragged.set(None)
        >
            <input
                type="radio"
                name="place"
                prop:checked=move || studio.selected.get() == place
                on:change=move |_| studio.selected.set(place)
            />
            <b>{place + 1}</b>
            {cutout::view(studio, place.into(), false.into())}
            <span class="caption">{move || name.get()}</span>
        </label>
    }
}

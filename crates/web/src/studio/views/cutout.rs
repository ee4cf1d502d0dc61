//! A picture's sprite, with its circles over it.

use std::sync::Arc;

use leptos::prelude::*;
use melonforge_game::Part;
use melonforge_skin::SPAN;

use crate::studio::draft::Fitted;
use crate::studio::state::Studio;

/// The picture at `place` in the skin that is open. While it is being made, the last result stays under a spinner.
/// The circles fit only the sprite itself, so they are not for showing over one that `is_close_up`.
pub fn view(studio: Studio, place: Signal<usize>, is_close_up: Signal<bool>) -> AnyView {
    let fitted = Memo::new(move |_| {
        studio.read(|draft| draft.pictures.get(place.get())?.fitted.clone()).flatten()
    });
    let working = Memo::new(move |_| {
        studio.read(|draft| draft.outdated().any(|(tier, _)| tier.index() == place.get()))
            == Some(true)
    });
    let circle = |part: &Part| {
        let [x, y, radius] = part.in_radii().map(|radii| radii / SPAN);
        view! { <circle cx=x cy=y r=radius /> }
    };
    let picture = move |fitted: Arc<Fitted>| {
        let circles = fitted.parts.iter().map(circle).collect_view();
        let close_up = fitted.close_up.as_ref().filter(|_| is_close_up.get());
        view! {
            <img class:enlarged=close_up.is_some() alt="" draggable="false" src=close_up.unwrap_or(&fitted.image).clone() />
            <svg viewBox="-.5 -.5 1 1" aria-hidden="true">{circles}</svg>
        }
    };
    view! { <span class="cutout" class:working=move || working.get()>{move || fitted.get().map(picture)}</span> }.into_any()
}

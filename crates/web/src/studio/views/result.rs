//! What the picture on show has become: large enough to judge, and at its size in the game.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_skin::SPAN;

use super::controls::button;
use super::{cutout, icons};
use crate::browser::page;
use crate::studio::state::Studio;
use crate::studio::text;
use crate::ui::{icon, live};

/// In CSS pixels: the panel's padding on both sides, and the caption's height and width.
const PADDING: f64 = 8.0;
const CAPTION_HEIGHT: f64 = 16.0;
const CAPTION_WIDTH: f64 = 104.0;
/// A close-up is worth its place if it is this many times the true size.
const LEAST_ENLARGEMENT: f64 = 1.5;
/// It has too few pixels to be shown larger.
const LARGEST_CLOSE_UP: f64 = 320.0;

/// The sides of what the panel shows, in CSS pixels.
#[derive(Clone, Copy, Default, PartialEq)]
struct Sizes {
    in_game: f64,
    shown: f64,
    close_up: Option<f64>,
}

impl Sizes {
    fn within(width: f64, height: f64, in_game: f64) -> Self {
        let shown = in_game.min(width).min(height - CAPTION_HEIGHT);
        let close_up = (width - shown.max(CAPTION_WIDTH)).min(height).min(LARGEST_CLOSE_UP);
        let close_up = (close_up >= LEAST_ENLARGEMENT * in_game).then_some(close_up);
        Self { in_game, shown, close_up }
    }
}

pub fn view(studio: Studio) -> AnyView {
    let sizes = measured(studio);
    let figure =
        move |is_close_up: bool| cutout::view(studio, studio.selected.into(), is_close_up.into());
    let side = |side: f64| format!("{}px", side as u32);
    let is_true = move || sizes.get().shown >= sizes.get().in_game;
    let close_up = move || {
        view! { <div class="close-up" style:width=live::text(move || side(sizes.get().close_up.unwrap_or(0.0)))>{figure(true)}</div> }.into_any()
    };
    let turn = move || studio.edit_selected(None, |picture| picture.recipe.turn());
    view! {
        <div class="photo-result bare">
            <div class="made">
                {live::when(move || sizes.get().close_up.is_some(), close_up)}
                <figure class="true-size">
                    <div style:width=live::text(move || side(sizes.get().shown))>{figure(false)}</div>
                    <figcaption>{live::text(move || if is_true() { text::TRUE_SIZE } else { text::SCALED_DOWN }.get())}</figcaption>
                </figure>
            </div>
            {button("tile", (icon(icons::ROTATE), text::ROTATE.live()), || true, turn).attr("data-repeats", "")}
            {button("tile", (icon(icons::AGAIN), text::USE_AGAIN.live()), || true, move || studio.use_again())}
        </div>
    }
    .into_any()
}

/// The panel's size follows the window's alone, so that the photo and the tools stay put from one picture to the next.
fn measured(studio: Studio) -> RwSignal<Sizes> {
    let (sizes, resized) = (RwSignal::default(), RwSignal::new(()));
    let listener = window_event_listener_untyped("resize", move |_| resized.set(()));
    on_cleanup(move || listener.remove());
    live::effect(move || {
        resized.track();
        let radius = Tier::ALL.get(studio.selected.get()).map_or(0.0, |tier| tier.radius());
        let in_game = (radius * SPAN * studio.game.board.scale().unwrap_or(1.0)).round();
        let Some(panel) = page::find(".photo-result .made") else { return };
        let panel = panel.get_bounding_client_rect();
        sizes.set(Sizes::within(panel.width() - PADDING, panel.height() - PADDING, in_game.into()));
    });
    sizes
}

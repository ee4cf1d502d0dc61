//! A small picture of one fruit.

use leptos::html::Canvas;
use leptos::prelude::*;
use melonforge_game::{Mode, Tier, Vec2};

use crate::art;
use crate::browser::canvas::Pen;

/// The icon's width in its own units.
const SIZE: f32 = 48.0;

/// Fills its parent. Higher tiers are drawn larger, though not to scale.
pub fn fruit_icon(fruit: Signal<(Mode, Tier)>) -> impl IntoView {
    let canvas = NodeRef::<Canvas>::new();
    let resized = Trigger::new();
    let listener = window_event_listener(leptos::ev::resize, move |_| resized.notify());
    on_cleanup(move || listener.remove());
    Effect::new(move |_| {
        resized.track();
        let (mode, tier) = fruit.get();
        if let Some(pen) = canvas.get().and_then(|canvas| Pen::begin(&canvas, SIZE)) {
            let radius = f32::min(13.0 + 2.5 * f32::from(tier.number()), SIZE / 2.0);
            let centre = Vec2::new(SIZE / 2.0, SIZE / 2.0);
            pen.placed(centre, Vec2::new(radius, 0.0), || {
                art::fruit(&pen, mode, tier, 2.2 / radius)
            });
        }
    });
    view! { <canvas class="fruit-icon" aria-hidden="true" node_ref=canvas /> }
}

//! The screens, a folder each.

mod play;
mod start;
pub mod studio;
mod studio_frame;

use leptos::prelude::*;

use crate::app::{App, Phase};
use crate::browser::page;
use crate::widgets;
pub use play::draw_board;

pub fn page(app: App) -> impl IntoView {
    Effect::new(move |_| page::set_language(app.text().tag));
    let at_start = Memo::new(move |_| app.phase.get() == Phase::Start);
    let in_studio = Memo::new(move |_| app.in_studio.get());
    view! {
        <main>
            {move || (at_start.get() && !in_studio.get()).then(|| start::screen(app))}
            {studio_frame::view(app)}
            // Always laid out, so that the console can draw a game in the call that starts it.
            <div class="layer" class:unseen=move || at_start.get()>{play::screen(app)}</div>
            {widgets::notice(app)}
        </main>
    }
}

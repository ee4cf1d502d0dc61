//! The screens, a folder each.

mod backup;
pub mod forge;
mod frame;
mod leaderboard;
mod play;
mod replays;
mod share;
mod start;
pub mod studio;

use leptos::prelude::*;

use crate::app::{App, Phase, Sheet};
use crate::browser::page;
use crate::{live, widgets};
pub use play::draw_board;

pub fn page(app: App) -> impl IntoView {
    live::effect(move || page::set_language(app.text().tag));
    let at_start = move || app.phase.get() == Phase::Start;
    let under = move |sheet| app.sheet.get() == sheet;
    view! {
        <main>
            {live::when(move || at_start() && under(None), move || start::screen(app).into_any())}
            {live::when(move || under(Some(Sheet::Replays)), move || replays::screen(app))}
            {live::when(move || under(Some(Sheet::Share)), move || share::screen(app))}
            {live::when(move || under(Some(Sheet::Leaderboard)), move || leaderboard::screen(app))}
            {live::when(move || under(Some(Sheet::Backup)), move || backup::screen(app))}
            {frame::studio(app)}
            {frame::forge(app)}
            // Always laid out, so that the console can draw a game in the call that starts it.
            <div class=live::text(move || if at_start() || !under(None) { "layer unseen" } else { "layer" })>{play::screen(app)}</div>
            <div role="status">{widgets::notice(app)} {widgets::offers(app)}</div>
        </main>
    }
}

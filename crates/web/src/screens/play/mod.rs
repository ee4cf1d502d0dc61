//! The game screen: the board, the panel around it and the cards over it.

mod board;
mod cards;
mod frames;
mod keys;
mod panel;
mod pointer;
mod pouch;
mod standing;
mod strip;
mod transport;

use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::app::{App, Phase};
use crate::browser::page;
use crate::live;
use crate::widgets::toasts;
pub use board::{draw as draw_board, portrait};

pub fn screen(app: App) -> impl IntoView {
    live::effect(move || {
        page::find(".stage").into_iter().for_each(|stage| pointer::attach(app, stage))
    });
    keys::attach(app);
    frames::run(app);
    live::effect(move || {
        if app.sheet.get().is_none() {
            app.phase.track();
            // Focus cannot be given until the screen shows, which other effects see to.
            queue_microtask(move || take_focus(app));
        }
    });
    let watching = move || app.phase.get() == Phase::Watching;
    // A clicked button would keep the focus and take the next Space for itself.
    let give_keys_back = move |click: MouseEvent| {
        if click.detail() > 0
            && matches!(app.phase.get_untracked(), Phase::Playing | Phase::Watching)
        {
            board::focus();
        }
    };
    view! {
        <section class=live::text(move || if watching() { "play watching" } else { "play" }) data-mode=live::text(move || app.status.get().mode.name()) on:click=give_keys_back>
            {panel::scores(app)}
            <div class="stage">{board::view(app)} {toasts(app)}</div>
            {strip::view(app)}
            {live::part(move || cards::for_phase(app, app.phase.get()))}
            {live::when(watching, move || transport::view(app))}
            {live::when(move || !watching(), move || panel::toolbar(app))}
        </section>
    }
}

fn take_focus(app: App) {
    match app.phase.get_untracked() {
        Phase::Start => {}
        Phase::Playing | Phase::Watching => board::focus(),
        _ => page::focus_quietly(".card"),
    }
}

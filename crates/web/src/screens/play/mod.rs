//! The game screen: the board, the panel around it and the cards over it.

mod board;
mod cards;
mod frames;
mod keys;
mod panel;
mod pointer;
mod strip;

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::MouseEvent;

use crate::app::{App, Phase};
use crate::widgets::toasts;
pub use board::draw as draw_board;

pub fn screen(app: App) -> impl IntoView {
    let stage = NodeRef::<Div>::new();
    stage.on_load(move |stage| pointer::attach(app, stage.into()));
    keys::attach(app);
    frames::run(app);
    Effect::new(move |_| {
        if app.phase.get() == Phase::Playing {
            board::focus();
        }
    });
    // A clicked button would keep the focus and take the next Space for itself.
    let give_keys_back = move |click: MouseEvent| {
        if click.detail() > 0 && app.phase.get_untracked() == Phase::Playing {
            board::focus();
        }
    };
    view! {
        <section class="play" data-mode=move || app.status.get().mode.name() on:click=give_keys_back>
            {panel::scores(app)}
            <div class="stage" node_ref=stage>{board::view(app)} {toasts(app)}</div>
            {strip::view(app)}
            {move || cards::for_phase(app, app.phase.get())}
            {panel::toolbar(app)}
        </section>
    }
}

//! The start screen, and the game screen: the board, the panel around it and the cards over it.

mod cards;
pub mod heap;
mod panel;
mod start;
mod strip;

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_play::{Phase, Solo};
use web_sys::MouseEvent;

use super::{CurrentGame, keys, pointer, run_frames, text};
use crate::browser::page;
use crate::shell::Slot;
use crate::ui::live;
pub use panel::{Figures, scores};
pub use start::start_button;

pub fn view(game: CurrentGame) -> AnyView {
    let at_start = move || game.phase.get() == Phase::Start;
    let is_unseen = move || at_start() || game.shell.is_covered();
    let start_screen =
        move || game.shell.replaced_start_screen().unwrap_or_else(|| start::screen(game));
    view! {
        {live::when(move || at_start() && !game.shell.is_covered(), start_screen)}
        // Always laid out, so that the console can draw a game in the call that starts it.
        <div class=live::text(move || if is_unseen() { "layer unseen" } else { "layer" })>{screen(game)}</div>
    }
    .into_any()
}

fn screen(game: CurrentGame) -> AnyView {
    pointer::attach(Box::leak(Box::new(game)), "#stage, #stage *");
    keys::attach(game);
    run_frames(game.changed, Rc::new(move |now_ms| frame(game, now_ms)));
    follow_with_focus(game);
    let is_resuming = live::steady(move || game.status.get().resuming.is_some().into());
    let give_keys_back = move |click: MouseEvent| {
        if game.read(Solo::phase) == Phase::Playing {
            game.board.take_keys_back(&click);
        }
    };
    let day = live::steady(move || game.status.get().day.unwrap_or(0));
    view! {
        <section class="play" on:click=give_keys_back>
            {live::when(move || !game.shell.is_covered(), move || panel::own_scores(game))}
            <div class="stage" id="stage">
                {game.board.view(text::BOARD, day, game.backdrop)}
                {game.shell.slot(Slot::OverBoard)}
                {game.board.toasts_view()}
            </div>
            {strip::view(game)}
            {game.shell.slot(Slot::BesideBoard)}
            {live::view(move || cards::for_phase(game, is_resuming.get() > 0))}
            {panel::toolbar(game)}
        </section>
    }
    .into_any()
}

/// Acting counts as a change, which is what asks for the frame after this one.
fn frame(game: CurrentGame, now_ms: f64) {
    if game.read(Solo::is_moving) {
        game.act(|solo| solo.run_until(now_ms));
    }
    if !untrack(|| game.shell.is_covered()) {
        paint(game);
    }
}

pub(super) fn paint(game: CurrentGame) {
    game.read(|solo| game.board.paint(solo.board()));
}

fn follow_with_focus(game: CurrentGame) {
    let take_focus = move || match game.read(Solo::phase) {
        Phase::Start => {}
        Phase::Playing => game.board.focus(),
        _ => page::focus_quietly(".card"),
    };
    live::effect(move || {
        if !game.shell.is_covered() {
            game.phase.track();
            game.changed.notify();
            // Focus cannot be given until the screen shows, which other effects bring about.
            queue_microtask(take_focus);
        }
    });
}

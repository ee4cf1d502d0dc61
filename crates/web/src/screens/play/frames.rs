//! The frame loop. It runs only while something moves or has changed, so a game that is paused,
//! hidden, over or left alone costs no battery.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::*;

use super::board;
use crate::app::{App, Session};
use crate::browser::page;
use crate::live;

pub fn run(app: App) {
    let pending = Rc::new(Cell::new(false));
    let request_frame = move || {
        if !pending.replace(true) {
            let pending = Rc::clone(&pending);
            page::on_next_frame(move |now_ms| {
                pending.set(false);
                frame(app, now_ms);
            });
        }
    };
    live::effect(move || {
        app.changed.track();
        request_frame();
    });
}

/// Acting counts as a change, which is what asks for the frame after this one.
fn frame(app: App, now_ms: f64) {
    if app.read(Session::is_moving) {
        app.act(|session| session.run_until(now_ms));
    }
    board::draw(app);
}

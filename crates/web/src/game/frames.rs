//! The frame loop. It runs only while something moves or has changed, so a game that is paused,
//! hidden, over or left alone costs no battery.

use std::cell::Cell;
use std::rc::Rc;

use crate::browser::page;
use crate::ui::{Changes, live};

/// Calls `frame`, with the time in ms, at the next frame after each firing of `changed`. To go on
/// moving, a frame fires it.
pub fn run_frames(changed: Changes, frame: Rc<dyn Fn(f64)>) {
    let is_pending = Rc::new(Cell::new(false));
    live::effect(move || {
        changed.track();
        if !is_pending.replace(true) {
            let (is_pending, frame) = (is_pending.clone(), frame.clone());
            page::on_next_frame(move |now_ms| {
                is_pending.set(false);
                frame(now_ms);
            });
        }
    });
}

//! Mouse, touch and pen.

use std::cell::Cell;

use melonforge_play::{Phase, Solo, Steering};
use web_sys::{Event, PointerEvent};

use super::CurrentGame;
use crate::browser::page::{is_from, listen};

/// One board, or two, that can be pointed at. An `x` is the viewport's.
pub trait PointerTarget {
    /// The side that a press there would play, unless play has stopped.
    fn side_at(&self, x: f64) -> Option<usize>;
    fn aim(&self, side: usize, x: f64);
    fn drop_at(&self, side: usize, x: f64);
}

impl PointerTarget for CurrentGame {
    fn side_at(&self, _: f64) -> Option<usize> {
        (self.read(Solo::phase) == Phase::Playing).then_some(0)
    }

    fn aim(&self, _: usize, x: f64) {
        self.act(|solo| solo.steer(Steering::PointAt(self.board.x_at(x))));
    }

    fn drop_at(&self, _: usize, x: f64) {
        self.act(|solo| solo.drop_at(self.board.x_at(x)));
    }
}

/// A press counts on all that the selector `stage` finds, which is a board and its margins. The window
/// hears the rest, so a finger may wander off its board and still drop there.
pub fn attach(target: &'static dyn PointerTarget, stage: &'static str) {
    silence_browser_gestures(stage);
    // For each side, the finger that is aiming.
    let fingers: &[Cell<Option<i32>>; 2] = Box::leak(Box::default());
    let side_of = move |event: &PointerEvent| {
        fingers.iter().position(|finger| finger.get() == Some(event.pointer_id()))
    };
    let lift = move |event: &PointerEvent| side_of(event).inspect(|&side| fingers[side].set(None));
    let x_of = |event: &PointerEvent| f64::from(event.client_x());

    listen("pointerdown", move |event: &PointerEvent| {
        let is_press = is_from(event, stage) && event.button() == 0;
        let Some(side) = target.side_at(x_of(event)).filter(|_| is_press) else { return };
        if is_mouse(event) {
            return target.drop_at(side, x_of(event));
        }
        // The first finger down says that no other is, even if its lift was never heard.
        if event.is_primary() || fingers[side].get().is_none() {
            fingers[side].set(Some(event.pointer_id()));
            target.aim(side, x_of(event));
        }
    });
    listen("pointermove", move |event: &PointerEvent| {
        if let Some(under) = target.side_at(x_of(event))
            && let Some(side) = if is_mouse(event) { Some(under) } else { side_of(event) }
        {
            target.aim(side, x_of(event));
        }
    });
    listen("pointerup", move |event: &PointerEvent| {
        if let Some(side) = lift(event).filter(|_| target.side_at(x_of(event)).is_some()) {
            target.drop_at(side, x_of(event));
        }
    });
    listen("pointercancel", move |event: &PointerEvent| _ = lift(event));
}

/// A long press would open a menu, which cancels the touch. A lift would become a click, on any
/// card that had come up under the finger in the meantime.
fn silence_browser_gestures(stage: &'static str) {
    listen("touchstart", move |event: &Event| {
        if is_from(event, stage) && event.cancelable() {
            event.prevent_default();
        }
    });
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

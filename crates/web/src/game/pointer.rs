//! Mouse, touch and pen.

use std::cell::Cell;

use melonforge_play::{Phase, Solo};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, Node, PointerEvent};

use super::CurrentGame;
use crate::browser::page::listen;

/// A press counts anywhere on `stage`, which is the board and its margins. The window hears the
/// rest, so a finger may wander off the board and still drop.
pub(super) fn attach(game: CurrentGame, stage: Element) {
    silence_browser_gestures(stage.clone());
    // The finger that is aiming, if any.
    let finger: &Cell<Option<i32>> = Box::leak(Box::default());
    let is_aiming = move |event: &PointerEvent| finger.get() == Some(event.pointer_id());
    let playing = move || game.read(Solo::phase) == Phase::Playing;
    let x_of = move |event: &PointerEvent| game.board.x_at(event.client_x().into());
    let aim = move |event: &PointerEvent| game.act(|solo| solo.aim_at(x_of(event)));
    let drop = move |event: &PointerEvent| _ = game.act(|solo| solo.drop_at(x_of(event)));

    listen("pointerdown", move |event: &PointerEvent| {
        if !began_on(&stage, event) || event.button() != 0 || !playing() {
            return;
        }
        if is_mouse(event) {
            drop(event);
        } else if event.is_primary() {
            finger.set(Some(event.pointer_id()));
            aim(event);
        }
    });
    listen("pointermove", move |event: &PointerEvent| {
        if playing() && (is_mouse(event) || is_aiming(event)) {
            aim(event);
        }
    });
    listen("pointerup", move |event: &PointerEvent| {
        if is_aiming(event) {
            finger.set(None);
            if playing() {
                drop(event);
            }
        }
    });
    listen("pointercancel", move |event: &PointerEvent| {
        if is_aiming(event) {
            finger.set(None);
        }
    });
}

/// A long press would open a menu, which cancels the touch. A lift would become a click, on any
/// card that had come up under the finger in the meantime.
fn silence_browser_gestures(stage: Element) {
    listen("touchstart", move |event: &Event| {
        if began_on(&stage, event) && event.cancelable() {
            event.prevent_default();
        }
    });
}

fn began_on(stage: &Element, event: &Event) -> bool {
    stage.contains(event.target().as_ref().and_then(JsCast::dyn_ref::<Node>))
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

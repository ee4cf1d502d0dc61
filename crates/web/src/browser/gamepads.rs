//! The gamepads that are connected. Browsers tell of no press, so they are read in every frame.

use leptos::prelude::window;
use melonforge_play::gamepad::Reading;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

/// Each with the browser's index for it, lowest first. There are none where a browser refuses to say.
pub fn read() -> Vec<(u32, Reading)> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    pads.filter(Gamepad::connected).map(|pad| (pad.index(), reading_of(&pad))).collect()
}

fn reading_of(pad: &Gamepad) -> Reading {
    let buttons =
        pad.buttons().iter().map(|it| it.unchecked_into::<GamepadButton>().pressed()).collect();
    let stick = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or_default() as f32);
    Reading { buttons, stick }
}

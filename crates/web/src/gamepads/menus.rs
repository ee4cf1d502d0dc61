//! A gamepad on any screen: a direction moves the focus to the control that lies that way, one button
//! presses it, and another is Escape.

use leptos::prelude::{document, window};
use melonforge_play::gamepad::{Bounds, Heading, PadInput, nearest};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent, KeyboardEventInit};

use crate::browser::page;

const CONTROLS: &str =
    ":is(button, input, select, summary, a[href]):not(:disabled, [inert] *, .unseen *)";
/// On the root while a gamepad has the focus, which browsers would not show.
const IN_USE: &str = "data-gamepad";

pub fn obey(input: PadInput) {
    let controls = controls();
    let focused = document().active_element().filter(|it| controls.contains(it));
    match (input, focused) {
        (PadInput::Steer(_) | PadInput::Unplugged, _) => return,
        (PadInput::Back, _) => escape(),
        (PadInput::Confirm | PadInput::Pause, Some(focused)) => press(&focused),
        // With nothing chosen yet, the press only shows what it would do, as it may be meant for a board.
        (_, None) => likeliest(&controls).into_iter().for_each(focus),
        (PadInput::Move(heading), Some(focused)) if slide(&focused, heading) => {}
        (PadInput::Move(heading), Some(focused)) => {
            let places: Vec<_> = controls.iter().map(bounds).collect();
            nearest(bounds(&focused), heading, &places)
                .into_iter()
                .for_each(|at| focus(&controls[at]));
        }
    }
    show_focus(true);
}

pub fn hide_focus_at_pointer() {
    page::listen("pointerdown", |_: &web_sys::Event| show_focus(false));
}

fn show_focus(is_shown: bool) {
    document().document_element().map(|root| root.toggle_attribute_with_force(IN_USE, is_shown));
}

/// Those that a finger could press now.
fn controls() -> Vec<Element> {
    let Some(root) = page::find("dialog[open]").or_else(|| page::find("main")) else {
        return Vec::new();
    };
    let is_in_reach = |control: &Element| {
        let style = window().get_computed_style(control).ok().flatten();
        let has = |name, value| {
            style.as_ref().is_some_and(|it| it.get_property_value(name).as_deref() == Ok(value))
        };
        let [left, _, right, _] = bounds(control);
        right > left && !has("visibility", "hidden") && !has("pointer-events", "none")
    };
    page::find_all(&root, CONTROLS).into_iter().filter(is_in_reach).collect()
}

/// While a card's own buttons are not armed yet, there is none.
fn likeliest(controls: &[Element]) -> Option<&Element> {
    let first = |selector| controls.iter().find(|control| control.matches(selector) == Ok(true));
    match page::find(".layer:not(.unseen) .card") {
        Some(_) => first(".card .primary"),
        None => first(".primary").or_else(|| first(":not(.toolbar *)")).or(controls.first()),
    }
}

fn bounds(element: &Element) -> Bounds {
    let rectangle = element.get_bounding_client_rect();
    [rectangle.left(), rectangle.top(), rectangle.right(), rectangle.bottom()]
}

fn focus(control: &Element) {
    _ = control.unchecked_ref::<HtmlElement>().focus();
    page::bring_into_view(control);
}

fn press(control: &Element) {
    control.unchecked_ref::<HtmlElement>().click();
}

/// Moves a slider by a twentieth. False for any other control, or direction.
fn slide(control: &Element, heading: Heading) -> bool {
    let is_slider = control.matches("[type=range]") == Ok(true);
    let way = match heading {
        Heading::Left if is_slider => -1.0,
        Heading::Right if is_slider => 1.0,
        _ => return false,
    };
    let slider = control.unchecked_ref::<HtmlInputElement>();
    let length = js_sys::parse_float(&slider.max());
    slider.set_value_as_number(slider.value_as_number() + way * (length / 20.0).max(1.0));
    web_sys::Event::new("input").and_then(|event| slider.dispatch_event(&event)).is_ok()
}

fn escape() {
    // A browser closes its own dialogs only for a real key.
    if let Some(dialog) = page::find("dialog[open]") {
        return dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close();
    }
    let key = KeyboardEventInit::new();
    key.set_key("Escape");
    key.set_bubbles(true);
    key.set_cancelable(true);
    let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &key);
    _ = document()
        .active_element()
        .zip(event.ok())
        .map(|(focused, event)| focused.dispatch_event(&event));
}

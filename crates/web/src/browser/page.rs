//! The document as a whole: its language, focus, visibility, events and frames.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Function, Promise};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, HtmlInputElement, KeyboardEvent, MediaQueryList,
};

/// The reader's languages as BCP 47 tags, best first.
pub fn preferred_languages() -> Vec<String> {
    let navigator = window().navigator();
    navigator
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .chain(navigator.language())
        .collect()
}

/// Tells fonts and screen readers which language the page is in.
pub fn set_language(tag: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("lang", tag);
    }
}

pub fn title() -> String {
    document().title()
}

/// Names the tab.
pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn is_hidden() -> bool {
    document().hidden()
}

pub fn prefers_reduced_motion() -> bool {
    thread_local! {
        static QUERY: Option<MediaQueryList> = window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    }
    QUERY.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

/// Whether the night look is on, which `page/loader/look.ts` decides.
pub fn is_night() -> bool {
    document().document_element().is_some_and(|root| root.matches(".night") == Ok(true))
}

/// Calls `handler` whenever that may have changed.
pub fn on_nightfall_or_dawn(handler: impl Fn() + 'static) {
    listen("look", move |_: &Event| handler());
}

/// Whether a media query holds now.
pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// Shows how far some long work has got, in percent, or hides that.
pub fn show_progress(share: Option<u32>) {
    if let Some(bar) = document().get_element_by_id("progress") {
        _ = bar.toggle_attribute_with_force("hidden", share.is_none());
        _ = bar.set_attribute("value", &share.unwrap_or(0).to_string());
    }
}

/// The first element that `selector` finds.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// Every element under `root` that `selector` finds.
pub fn find_all(root: &Element, selector: &str) -> Vec<Element> {
    let Ok(found) = root.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)).map(JsCast::unchecked_into).collect()
}

/// Checks the radio button at `place` in the group of that name.
pub fn check_radio(group: &str, place: usize) {
    let radios = document().get_elements_by_name(group);
    radios.get(place as u32).inspect(|it| it.unchecked_ref::<HtmlInputElement>().set_checked(true));
}

/// Scrolls no further than it must.
pub fn bring_into_view(element: &Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// Sets one property, as the CSP allows. It forbids a whole `style` attribute.
pub fn set_style(element: &Element, name: &str, value: &str) {
    _ = element.unchecked_ref::<HtmlElement>().style().set_property(name, value);
}

/// Sends the keyboard to the element that `selector` finds. The focus ring is kept for moves that the player makes.
pub fn focus_quietly(selector: &str) {
    let options = FocusOptions::new();
    options.set_focus_visible(false);
    if let Some(element) = find(selector).and_then(|found| found.dyn_into::<HtmlElement>().ok()) {
        _ = element.focus_with_options(&options);
    }
}

/// Whether an input method has taken the key. Safari gives no sign of it but the key code.
pub fn is_composing(key: &KeyboardEvent) -> bool {
    key.is_composing() || key.key_code() == 229
}

/// Whether an event came from an element that `selector` finds.
pub fn is_from(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector) == Ok(true))
}

/// Whether a board may have a key, which it may not if that has closed a screen, or is meant for a field or a button.
pub fn is_free(key: &KeyboardEvent) -> bool {
    let presses_a_button = matches!(key.key().as_str(), " " | "Enter") && is_from(key, "button, a");
    !key.default_prevented() && !is_taken(key) && !presses_a_button
}

/// Whether a key is part of a shortcut, or is being typed into a field.
pub fn is_taken(key: &KeyboardEvent) -> bool {
    const FIELDS: &str = "input:not([type=range], [readonly]), textarea, select, [contenteditable]";
    key.ctrl_key() || key.meta_key() || key.alt_key() || is_composing(key) || is_from(key, FIELDS)
}

/// Calls `handler` for each such event that reaches the window, for as long as the page lives.
pub fn listen<E: JsCast>(name: &'static str, mut handler: impl FnMut(&E) + 'static) {
    fn boxed(name: &'static str, listener: Box<dyn FnMut(&Event)>) {
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(&window(), name, options, listener).forget();
    }
    boxed(name, Box::new(move |event| event.dyn_ref().into_iter().for_each(&mut handler)));
}

/// Calls `handler` whenever the page goes out of sight, which may be its last chance to run.
pub fn on_hide(handler: impl Fn() + Copy + 'static) {
    let if_hidden = move |_: &_| {
        if document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden
        {
            handler();
        }
    };
    EventListener::new(&document(), "visibilitychange", if_hidden).forget();
    listen("pagehide", move |_: &Event| handler());
}

/// Calls `handler` whenever the page comes back into sight, having perhaps been frozen meanwhile.
pub fn on_show(handler: impl Fn() + 'static) {
    let if_shown = move |_: &_| _ = (!document().hidden()).then(&handler);
    EventListener::new(&document(), "visibilitychange", if_shown).forget();
}

/// Calls `handler` once, with the time in ms, just before the display next refreshes.
pub fn on_next_frame(handler: impl FnOnce(f64) + 'static) {
    _ = window().request_animation_frame(Closure::once_into_js(handler).unchecked_ref());
}

/// Calls `handler` once, in a task of its own.
pub fn after(milliseconds: i32, handler: impl FnOnce() + 'static) {
    fn boxed(milliseconds: i32, handler: Box<dyn FnOnce()>) {
        set_timeout(Closure::once_into_js(handler).unchecked_ref(), milliseconds);
    }
    boxed(milliseconds, Box::new(handler));
}

fn set_timeout(handler: &Function, milliseconds: i32) {
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(handler, milliseconds);
}

/// Waits until `start` has called the first function that it is given, or else the second.
pub fn outcome(mut start: impl FnMut(Function, Function)) -> JsFuture {
    Promise::new(&mut start).into()
}

/// Lets a request run with no wait for it, and keeps its failure out of the console.
pub fn ignore_failure(request: Result<Promise, JsValue>) {
    thread_local! {
        static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(|_| {});
    }
    _ = request.map(|promise| IGNORE.with(|ignore| promise.catch(ignore)));
}

pub async fn sleep(milliseconds: i32) {
    _ = outcome(|wake, _| set_timeout(&wake, milliseconds)).await;
}

//! The parts of a view that follow signals.
//!
//! Leptos compiles its machinery afresh for every closure and every type of value that a view is
//! given, at about half a kilobyte of download each. So views pass their closures through here, which
//! leaves one kind for text, one for flags and one for views.

use leptos::prelude::*;

pub type Live<T> = Box<dyn FnMut() -> T + Send>;

/// For a text node, a class or an attribute.
pub fn text<T: Into<String>>(mut words: impl FnMut() -> T + Send + 'static) -> Live<String> {
    Box::new(move || words().into())
}

/// For an attribute that is there or not.
pub fn flag(is_set: impl FnMut() -> bool + Send + 'static) -> Live<bool> {
    Box::new(is_set)
}

/// A view that is made afresh when a signal that it read changes.
pub fn view(view: impl FnMut() -> Option<AnyView> + Send + 'static) -> Live<Option<AnyView>> {
    Box::new(view)
}

/// A number whose readers are told only when it really changes.
pub fn steady(number: impl Fn() -> u32 + Send + Sync + 'static) -> Memo<u32> {
    fn boxed(number: Box<dyn Fn() -> u32 + Send + Sync>) -> Memo<u32> {
        Memo::new(move |_| number())
    }
    boxed(Box::new(number))
}

/// A view that is made when `wanted` turns true, and stays until it turns false.
pub fn when(
    wanted: impl Fn() -> bool + Send + Sync + 'static,
    view: impl Fn() -> AnyView + Send + 'static,
) -> Live<Option<AnyView>> {
    fn boxed(wanted: Memo<u32>, view: Box<dyn Fn() -> AnyView + Send>) -> Live<Option<AnyView>> {
        self::view(move || (wanted.get() != 0).then(&view))
    }
    boxed(steady(move || wanted().into()), Box::new(view))
}

/// Runs `work` once the view is up, and again when a signal that it read changes.
pub fn effect(work: impl FnMut() + 'static) {
    fn boxed(work: Box<dyn FnMut()>) {
        Effect::new(work);
    }
    boxed(Box::new(work));
}

/// A class that flips whenever `figure` changes, which is how CSS is made to play a bump again.
pub fn beat(figure: Memo<u32>) -> Live<String> {
    let mut odd = true;
    text(move || {
        figure.get();
        odd = !odd;
        if odd { "tick" } else { "tock" }
    })
}

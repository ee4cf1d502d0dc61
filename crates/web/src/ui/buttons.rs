//! Buttons.

use leptos::prelude::*;

use super::icons::{Icon, icon};
use super::language::Phrase;
use super::live::Live;
use super::words;

pub type Action = Box<dyn Fn()>;

/// A button with words on it. `class` is `primary` for the one that most players want.
pub fn button(class: &'static str, label: Phrase, action: impl Fn() + 'static) -> AnyView {
    with_contents(class, label.live().into_any(), Box::new(action))
}

pub fn icon_button(picture: Icon, label: Phrase, action: impl Fn() + 'static) -> AnyView {
    fn boxed(picture: Icon, label: Phrase, action: Action) -> AnyView {
        view! {
            <button type="button" class="round" aria-label=label.live() title=label.live() on:click=move |_| action()>
                {icon(picture)}
            </button>
        }
        .into_any()
    }
    boxed(picture, label, Box::new(action))
}

/// A button with a picture and words. `class` says how they are laid out: `pill` or `tile`.
pub fn labelled_button(
    class: &'static str,
    picture: AnyView,
    label: Live<String>,
    action: impl Fn() + 'static,
) -> AnyView {
    fn contents(picture: AnyView, label: Live<String>) -> AnyView {
        view! { {picture} <span>{label}</span> }.into_any()
    }
    with_contents(class, contents(picture, label), Box::new(action))
}

fn with_contents(class: &'static str, contents: AnyView, action: Action) -> AnyView {
    view! { <button type="button" class=class on:click=move |_| action()>{contents}</button> }
        .into_any()
}

/// A bar that suggests something and leaves it to the player.
pub fn offer(
    class: &str,
    suggestion: Phrase,
    (label, accept): (Phrase, Action),
    dismiss: Option<Action>,
) -> AnyView {
    view! {
        <div class=["notice offer ", class].concat()>
            <p>{suggestion.live()}</p>
            {button("pill primary", label, accept)}
            {dismiss.map(|dismiss| icon_button(Icon::Close, words::DISMISS, dismiss))}
        </div>
    }
    .into_any()
}

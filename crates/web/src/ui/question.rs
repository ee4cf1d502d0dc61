//! Asking before something is done that cannot be undone. Its styles are in `question.css`.

use leptos::prelude::*;

use super::{Phrase, button, live, words};
use crate::browser::page;

/// A button of `class` that gives way to a question, and does `action` at a yes. Those that share
/// `asking` have one question open at a time.
pub fn asking_first(
    class: &'static str,
    [label, question, yes]: [Phrase; 3],
    asking: RwSignal<Option<Phrase>>,
    action: impl Fn() + Copy + Send + 'static,
) -> AnyView {
    let is_asking = live::steady(move || (asking.get() == Some(question)).into());
    let was_cancelled = StoredValue::new(false);
    let cancel = move || {
        was_cancelled.set_value(true);
        asking.set(None);
    };
    // Each set of buttons replaces the one that had the focus.
    let view = move || {
        if is_asking.get() == 0 {
            let is_back = std::mem::take(&mut *was_cancelled.write_value());
            return opener(class, label, is_back, move || asking.set(Some(question)));
        }
        live::effect(|| {
            page::focus_quietly(".question button");
            page::find(".question").iter().for_each(page::bring_into_view)
        });
        view! {
            <div class="question">
                <p role="alert">{question.live()}</p>
                {button("pill", words::CANCEL, cancel)}
                {button("pill danger", yes, action)}
            </div>
        }
        .into_any()
    };
    live::view(move || Some(view())).into_any()
}

fn opener(
    class: &'static str,
    label: Phrase,
    takes_focus: bool,
    open: impl Fn() + 'static,
) -> AnyView {
    let node = NodeRef::<leptos::html::Button>::new();
    if takes_focus {
        live::effect(move || _ = node.get().map(|button| button.focus()));
    }
    view! { <button type="button" class=class node_ref=node on:click=move |_| open()>{label.live()}</button> }
        .into_any()
}

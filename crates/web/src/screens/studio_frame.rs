//! The page's side of the studio: the frame that it is loaded into, and what is shown until then.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;

use crate::app::{App, Sheet};
use crate::link::{self, BUILT_IN, FRAME_ID};
use crate::live;
use crate::text::Phrase;
use crate::widgets::{Icon, icon_button, navigation};

#[derive(Clone, Copy, PartialEq)]
enum Load {
    Unasked,
    Waiting,
    Failed,
    Ready,
}

pub fn view(app: App) -> impl IntoView {
    let load = RwSignal::new(Load::Unasked);
    link::READY.listen(move |[]| load.set(Load::Ready));
    link::WEAR.listen(move |[id, pack, play]| {
        app.choose_skin(id, &pack);
        if !play.is_empty() {
            app.restart();
        }
    });
    live::effect(move || match load.get() {
        Load::Unasked if is_open(app) => fetch_studio(load),
        Load::Ready => tell_studio(app),
        _ => {}
    });
    let home = move || icon_button(app, Icon::Home, |text| text.home, App::close_sheet);
    let around = move || {
        let failed = load.get() == Load::Failed;
        let message: Phrase =
            if failed { |text| text.studio_failed } else { |text| text.opening_studio };
        view! {
            <div class="waiting" role="status" hidden=load.get() == Load::Ready>
                <p>{app.say(message)}</p>
                <button type="button" hidden=!failed on:click=move |_| load.set(Load::Unasked)>
                    {app.say(|text| text.try_again)}
                </button>
            </div>
            {navigation(app, Some(home()))}
        }
    };
    view! {
        <section class="layer studio" hidden=live::flag(move || !is_open(app))>
            <div id=FRAME_ID />
            {live::part(move || is_open(app).then(|| around().into_any()))}
        </section>
    }
}

/// Reactive.
fn is_open(app: App) -> bool {
    app.sheet.get() == Some(Sheet::Studio)
}

fn fetch_studio(load: RwSignal<Load>) {
    let files =
        link::studio_files().and_then(|files| files.content().clone_node_with_deep(true).ok());
    let Some((frame, files)) = document().get_element_by_id(FRAME_ID).zip(files) else { return };
    // A failure does not bubble, so it is caught on its way down. Once the studio is up, errors are its own.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let fail = move |event: &web_sys::Event| {
        event.prevent_default();
        if load.get_untracked() == Load::Waiting {
            load.set(Load::Failed);
        }
    };
    EventListener::new_with_options(&frame, "error", options, fail).forget();
    frame.set_text_content(None);
    _ = frame.append_child(&files);
    load.set(Load::Waiting);
}

/// Reactive.
fn tell_studio(app: App) {
    let (skin, shown) = (app.skin.get(), if is_open(app) { "shown" } else { "" });
    link::STATE.send([app.text().tag, skin.as_ref().map_or(BUILT_IN, |skin| &skin.id), shown]);
}

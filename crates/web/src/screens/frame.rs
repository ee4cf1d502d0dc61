//! The page's side of another program: the frame that it is loaded into, and what is shown until then.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;

use crate::app::{App, Sheet};
use crate::link::{self, BUILT_IN};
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

struct Program {
    name: &'static str,
    sheet: Sheet,
    opening: Phrase,
    failed: Phrase,
    /// The button that leaves it.
    exit: (Icon, Phrase),
    /// Reactive. It is fetched out of sight whenever this becomes another number than 0.
    need: fn(App) -> u32,
    /// Reactive. Sends it what it must know, given "shown" while it is on show.
    tell: fn(App, &str),
}

pub fn studio(app: App) -> AnyView {
    link::WEAR.listen(move |[id, pack, play]| {
        app.choose_skin(id, &pack);
        if !play.is_empty() {
            app.restart();
        }
    });
    let tell = |app: App, shown: &str| {
        let skin = app.skin.get();
        link::STUDIO_STATE.send([
            app.text().tag,
            skin.as_ref().map_or(BUILT_IN, |it| &it.id),
            shown,
        ]);
    };
    let program = Program {
        name: link::STUDIO,
        sheet: Sheet::Studio,
        opening: |text| text.opening_studio,
        failed: |text| text.studio_failed,
        exit: (Icon::Home, |text| text.home),
        need: |_| 0,
        tell,
    };
    frame(app, program)
}

pub fn forge(app: App) -> AnyView {
    app.listen_to_forge();
    let program = Program {
        name: link::FORGE,
        sheet: Sheet::Forge,
        opening: |text| text.opening_forge,
        failed: |text| text.forge_failed,
        exit: (Icon::Close, |text| text.close),
        // From a game's first find, so that it is there to show the loot.
        need: |app| {
            u32::from(app.status.get().pouch > Some(0))
                + 2 * u32::from(app.spoils.payout.read().is_some())
        },
        tell: App::tell_forge,
    };
    frame(app, program)
}

fn frame(app: App, program: Program) -> AnyView {
    let Program { name, sheet, opening, failed, exit, need, tell } = program;
    let (load, is_open) = (RwSignal::new(Load::Unasked), move || app.sheet.get() == Some(sheet));
    link::READY.listen(move |[ready]| {
        if ready == name {
            load.set(Load::Ready);
        }
    });
    let need = live::steady(move || 2 * need(app) + u32::from(is_open()));
    live::effect(move || {
        if need.get() > 0 && matches!(load.get_untracked(), Load::Unasked | Load::Failed) {
            fetch(name, load);
        }
    });
    live::effect(move || {
        if load.get() == Load::Ready {
            tell(app, if is_open() { "shown" } else { "" });
        }
    });
    let around = move || {
        let has_failed = load.get() == Load::Failed;
        view! {
            <div class="waiting" role="status" hidden=load.get() == Load::Ready>
                <p>{app.say(if has_failed { failed } else { opening })}</p>
                <button type="button" hidden=!has_failed on:click=move |_| fetch(name, load)>
                    {app.say(|text| text.try_again)}
                </button>
            </div>
            {navigation(app, Some(icon_button(app, exit.0, exit.1, App::close_sheet)))}
        }
    };
    view! {
        <section class=["layer frame ", name].concat() hidden=live::flag(move || !is_open())>
            <div id=name />
            {live::part(move || is_open().then(|| around().into_any()))}
        </section>
    }
    .into_any()
}

fn fetch(name: &str, load: RwSignal<Load>) {
    let files =
        link::files_of(name).and_then(|files| files.content().clone_node_with_deep(true).ok());
    let Some((frame, files)) = document().get_element_by_id(name).zip(files) else { return };
    // A failure does not bubble, so it is caught on its way down. Once the program is up, errors are its own.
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

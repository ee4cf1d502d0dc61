//! The start screen: choose a mode and go.

use leptos::html::Div;
use leptos::prelude::*;
use melonforge_game::{Mode, Tier};

use crate::app::App;
use crate::widgets::{button, fruit_icon, language_button};

pub fn screen(app: App) -> impl IntoView {
    let go = NodeRef::<Div>::new();
    go.on_load(|holder| {
        use wasm_bindgen::JsCast;
        let button = holder
            .first_element_child()
            .and_then(|child| child.dyn_into::<web_sys::HtmlElement>().ok());
        _ = button.map(|button| button.focus());
    });
    view! {
        <section class="layer start">
            <header>
                <div class="parade">{Tier::all().step_by(2).map(|tier| marcher(app, tier)).collect_view()}</div>
                <h1>{app.say(|text| text.title)}</h1>
                <p>{app.say(|text| text.tagline)}</p>
            </header>
            <div class="choices">
                <div class="modes" role="radiogroup" aria-label=app.say(|text| text.mode)>
                    {Mode::ALL.map(|mode| mode_choice(app, mode))}
                </div>
                <div class="go" node_ref=go>{button(app, "primary", |text| text.start, App::restart)}</div>
                <p class="help for-touch">{app.say(|text| text.touch_help)}</p>
                <p class="help for-mouse">{app.say(|text| text.mouse_help)} <br /> {app.say(|text| text.key_help)}</p>
            </div>
            {language_button(app)}
        </section>
    }
}

fn marcher(app: App, tier: Tier) -> impl IntoView {
    view! { <span>{fruit_icon(Signal::derive(move || (app.status.get().mode, tier)))}</span> }
}

fn mode_choice(app: App, mode: Mode) -> impl IntoView {
    let largest = Tier::all().last().unwrap_or(Tier::SMALLEST);
    view! {
        <label class="mode">
            <input
                type="radio"
                name="mode"
                value=mode.name()
                prop:checked=move || app.status.get().mode == mode
                on:change=move |_| app.show_start_screen(mode)
            />
            <span class="emblem">{fruit_icon(Signal::stored((mode, largest)))}</span>
            <strong>{move || app.text().of(mode).name}</strong>
            <span class="pitch">{move || app.text().of(mode).pitch}</span>
            <span class="record">{app.say(|text| text.best)} " " <b>{move || app.status.get().best.of(mode)}</b></span>
        </label>
    }
}

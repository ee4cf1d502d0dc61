//! The start screen: choose a mode and go.

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};

use crate::app::App;
use crate::browser::page;
use crate::widgets::{button, fruit_icon, language_button};

pub fn screen(app: App) -> impl IntoView {
    Effect::new(|_| page::focus_quietly(".go"));
    view! {
        <section class="layer start">
            <header>
                <div class="parade">{Tier::all().take(5).map(|tier| marcher(app, tier)).collect_view()}</div>
                <h1>{app.say(|text| text.title)}</h1>
                <p>{app.say(|text| text.tagline)}</p>
            </header>
            <div class="choices">
                <div class="modes" role="radiogroup" aria-label=app.say(|text| text.mode)>
                    {Mode::ALL.map(|mode| mode_choice(app, mode))}
                </div>
                {button(app, "primary go", |text| text.start, App::restart)}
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
    view! {
        <label class="mode">
            <input
                type="radio"
                name="mode"
                value=mode.name()
                prop:checked=move || app.status.get().mode == mode
                on:change=move |_| app.show_start_screen(mode)
            />
            <span class="emblem">{fruit_icon(Signal::stored((mode, Tier::LARGEST)))}</span>
            <strong>{move || app.text().of(mode).name}</strong>
            <span class="pitch">{move || app.text().of(mode).pitch}</span>
            <span class="record">{app.say(|text| text.best)} " " <b>{move || app.status.get().best.of(mode)}</b></span>
        </label>
    }
}

//! The start screen: choose a mode and go.

mod heap;

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};

use crate::app::App;
use crate::art::{Drawing, Mood, Outline};
use crate::browser::page;
use crate::widgets::{Icon, button, drawn_fruit, icon, navigation};

pub fn screen(app: App) -> impl IntoView {
    Effect::new(|_| page::focus_quietly(".go"));
    // A heap is made anew when its mode is chosen, so that it drops in again.
    let heap = |mode| {
        let chosen = Memo::new(move |_| app.status.get().mode == mode);
        move || chosen.get().then(|| heap::view(app, mode))
    };
    view! {
        <section class="layer start">
            <header>
                <div class="scene">{Mode::ALL.map(heap)}</div>
                <h1>"Melon" <span>"forge"</span></h1>
                <p>{app.say(|text| text.tagline)}</p>
            </header>
            <div class="choices">
                <div class="modes" role="radiogroup" aria-label=app.say(|text| text.mode)>
                    {Mode::ALL.map(|mode| mode_choice(app, mode))}
                </div>
                {button(app, "primary go", |text| text.start, App::restart)}
                {studio_button(app)}
                <p class="help for-touch">{app.say(|text| text.touch_help)}</p>
                <p class="help for-mouse">{app.say(|text| text.mouse_help)} <br /> {app.say(|text| text.key_help)}</p>
            </div>
            {navigation(app, None)}
        </section>
    }
}

fn studio_button(app: App) -> impl IntoView {
    let label = move || match &*app.skin.read() {
        Some(skin) => [app.text().wearing, &skin.pack.name].concat(),
        None => app.text().make_a_skin.into(),
    };
    view! {
        <button type="button" class="to-studio" on:click=move |_| app.in_studio.set(true)>
            {icon(Icon::Brush)}
            <span>{label}</span>
        </button>
    }
}

fn mode_choice(app: App, mode: Mode) -> impl IntoView {
    // The same tier is a round slice in one mode and a lemon in the other, which says it all.
    let emblem =
        Tier::new(3).map(|tier| drawn_fruit(Drawing::of(mode, tier), Mood::Calm, Outline::Wide(8)));
    view! {
        <label class="choice mode">
            <input
                type="radio"
                name="mode"
                value=mode.name()
                prop:checked=move || app.status.get().mode == mode
                on:change=move |_| app.show_start_screen(mode)
            />
            <span class="emblem">{emblem}</span>
            <strong>{move || app.text().of(mode).name}</strong>
            <span class="pitch">{move || app.text().of(mode).pitch}</span>
            <span class="record">
                {icon(Icon::Crown)} <span class="spoken">{app.say(|text| text.best)} " "</span>
                <b>{move || app.status.get().bests.of(mode)}</b>
            </span>
        </label>
    }
}

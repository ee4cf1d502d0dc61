//! The start screen: choose a mode and go.

mod heap;

use leptos::prelude::*;
use melonforge_game::{Mode, Tier};

use crate::app::{App, Sheet};
use crate::art::{Drawing, Mood, Outline};
use crate::browser::page;
use crate::live;
use crate::widgets::{Icon, button, drawn_fruit, icon, icon_button, labelled_button, navigation};

pub fn screen(app: App) -> impl IntoView {
    live::effect(|| page::focus_quietly(".go"));
    // A heap is made anew when its mode is chosen, so that it drops in again.
    let heap = |mode| {
        live::when(move || app.status.get().mode == mode, move || heap::view(app, mode).into_any())
    };
    let open_replays = |app: App| app.sheet.set(Some(Sheet::Replays));
    let open_backup = |app: App| app.sheet.set(Some(Sheet::Backup));
    let buttons = vec![
        labelled_button(app, "tile", Icon::Play, |text| text.replays, open_replays),
        labelled_button(app, "tile", Icon::Trophy, |text| text.ranks.title, App::open_leaderboard),
    ];
    view! {
        <section class="layer start">
            <div class="corner">{icon_button(app, Icon::Shield, |text| text.backup.title, open_backup)}</div>
            <header>
                <div class="scene">{Mode::ALL.map(heap)}</div>
                <h1>"Melon" <span>"forge"</span></h1>
                <p>{app.say(|text| text.tagline)}</p>
            </header>
            <div class="choices">
                <div class="modes" role="radiogroup" aria-label=app.say(|text| text.mode)>
                    {Mode::ALL.map(|mode| mode_choice(app, mode))}
                </div>
                <div class="starts">
                    {button(app, "primary go", |text| text.start, App::restart)}
                    {labelled_button(app, "tile", Icon::Calendar, |text| text.daily, App::start_daily)}
                </div>
                <div class="elsewhere">
                    <button type="button" class="pill to-forge" on:click=move |_| app.sheet.set(Some(Sheet::Forge))>
                        <i class="material anvil" />
                        <span>{app.say(|text| text.forge)}</span>
                    </button>
                    {studio_button(app)}
                </div>
                <p class="help for-touch">{app.say(|text| text.touch_help)}</p>
                <p class="help for-mouse">{app.say(|text| text.mouse_help)} <br /> {app.say(|text| text.key_help)}</p>
            </div>
            {navigation(app, Some(buttons.into_any()))}
        </section>
    }
}

fn studio_button(app: App) -> impl IntoView {
    let label = move || match &*app.skin.read() {
        Some(skin) => [app.text().wearing, &skin.pack.name].concat(),
        None => app.text().make_a_skin.into(),
    };
    view! {
        <button type="button" class="pill to-studio" on:click=move |_| app.sheet.set(Some(Sheet::Studio))>
            {icon(Icon::Brush)}
            <span>{live::text(label)}</span>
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
                checked=live::flag(move || app.status.get().mode == mode)
                on:change=move |_| app.show_start_screen(mode)
            />
            <span class="emblem">{emblem}</span>
            <strong>{live::text(move || app.text().of(mode).name)}</strong>
            <span class="pitch">{live::text(move || app.text().of(mode).pitch)}</span>
            <span class="record">
                {icon(Icon::Crown)} <span class="spoken">{app.say(|text| text.best)} " "</span>
                <b>{live::text(move || app.status.get().bests.of(mode).to_string())}</b>
            </span>
        </label>
    }
}

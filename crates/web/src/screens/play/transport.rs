//! The viewer's controls, which take the evolution strip's place.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::app::{App, Session};
use crate::browser::page;
use crate::live;
use crate::widgets::{Icon, icon, icon_button, navigation};

pub fn view(app: App) -> AnyView {
    let viewing = move || app.status.get().viewing.unwrap_or_default();
    let label = move || if viewing().playing { app.text().pause } else { app.text().play };
    let seek = move |event: web_sys::Event| {
        let second = event_target_value(&event).parse().unwrap_or(0);
        app.act(|session| session.seek_to(second));
    };
    // The attribute would move the thumb only until the player first does.
    live::effect(move || {
        let time = viewing().time.into();
        page::find(".transport input")
            .inspect(|bar| bar.unchecked_ref::<HtmlInputElement>().set_value_as_number(time));
    });
    view! {
        <div class=live::text(move || if viewing().playing { "transport playing" } else { "transport" })>
            <button type="button" class="round toggle" aria-label=live::text(label) title=live::text(label) on:click=move |_| app.act(Session::toggle_playback)>
                {icon(Icon::Play)}
                {icon(Icon::Pause)}
            </button>
            <input
                type="range"
                aria-label=app.say(|text| text.position)
                aria-valuetext=live::text(move || minutes(viewing().time))
                max=live::text(move || viewing().length.to_string())
                on:input=seek
            />
            <button type="button" class="round" on:click=move |_| app.act(Session::next_speed)>
                <span class="spoken">{app.say(|text| text.speed)}</span>
                {app.count(|status| status.viewing.unwrap_or_default().speed)} "x"
            </button>
        </div>
        {toolbar(app)}
    }
    .into_any()
}

fn toolbar(app: App) -> impl IntoView {
    // There is nothing to share until the end of the replay is known.
    let checked = move || app.status.get().viewing.is_some_and(|viewing| viewing.checked);
    let buttons = view! {
        {live::when(checked, move || icon_button(app, Icon::Share, |text| text.share, App::share))}
        {icon_button(app, Icon::Close, |text| text.close, App::stop_watching)}
    };
    navigation(app, Some(buttons.into_any()))
}

pub fn minutes(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

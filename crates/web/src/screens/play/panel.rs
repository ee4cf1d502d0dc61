//! The figures and buttons around the board.

use leptos::prelude::*;

use crate::app::{App, Session};
use crate::widgets::{Icon, fruit_icon, icon, icon_button, language_button};

pub fn scores(app: App) -> impl IntoView {
    let status = move || app.status.get();
    let next = Memo::new(move |_| (status().mode, status().next));
    let next_name = move || app.text().of(next.get().0).fruit[next.get().1.index()];
    view! {
        <dl class="scores">
            <div class="score">
                <dt>{app.say(|text| text.score)}</dt>
                <dd>{move || status().score}</dd>
            </div>
            <div class="best">
                <dt>{app.say(|text| text.best)}</dt>
                <dd>{move || status().best.of(status().mode)}</dd>
            </div>
            <div class="coins" hidden=move || status().coins == 0>
                <dt class="spoken">{app.say(|text| text.coins)}</dt>
                <dd>{icon(Icon::Coin)} {move || status().coins}</dd>
            </div>
            <div class="next">
                <dt>{app.say(|text| text.next)}</dt>
                <dd>{fruit_icon(next.into())} <span class="spoken">{next_name}</span></dd>
            </div>
        </dl>
    }
}

pub fn toolbar(app: App) -> impl IntoView {
    view! {
        <div class="toolbar">
            {language_button(app)}
            {icon_button(app, Icon::Pause, |text| text.pause, |app| app.act(Session::toggle_pause))}
            {icon_button(app, Icon::Home, |text| text.home, App::go_home)}
        </div>
    }
}

//! The figures and buttons around the board.

use leptos::prelude::*;
use melonforge_game::Tier;

use super::transport::minutes;
use crate::app::{App, Session, Status};
use crate::art::{Mood, Outline};
use crate::live;
use crate::widgets::{Icon, fruit, icon, icon_button, labelled_button, navigation};

pub fn scores(app: App) -> impl IntoView {
    let next = live::steady(move || app.status.get().next.number().into());
    let next_fruit = move || {
        let tier = Tier::new(next.get() as u8)?;
        let view = view! {
            {fruit(app, tier, Mood::Calm, Outline::Wide(8))}
            <span class="spoken">{app.fruit_name(tier)}</span>
        };
        Some(view.into_any())
    };
    let time = move || {
        app.status
            .get()
            .viewing
            .map(|viewing| [viewing.time, viewing.length].map(minutes).join(" / "))
    };
    let beats =
        move |figure: fn(Status) -> u32| live::beat(live::steady(move || figure(app.status.get())));
    view! {
        <dl class="scores">
            <div class="score">
                <dt>{app.say(|text| text.score)}</dt>
                <dd class=beats(|status| status.score)>{app.count(|status| status.score)}</dd>
            </div>
            <div class="best">
                <dt>{app.say(|text| text.best)}</dt>
                <dd>{icon(Icon::Crown)} {app.count(Status::best)}</dd>
            </div>
            <div class="time">
                <dt>{app.say(|text| text.replay)}</dt>
                <dd>{live::text(move || time().unwrap_or_default())}</dd>
            </div>
            <div class="coins" hidden=live::flag(move || app.status.get().coins == 0)>
                <dt class="spoken">{app.say(|text| text.coins)}</dt>
                <dd class=beats(|status| status.coins)>{icon(Icon::Coin)} {app.count(|status| status.coins)}</dd>
            </div>
            <div class="next">
                <dt>{app.say(|text| text.next)}</dt>
                <dd class=beats(|status| status.drops)>{live::part(next_fruit)}</dd>
            </div>
        </dl>
    }
}

pub fn toolbar(app: App) -> AnyView {
    let undo =
        move || labelled_button(app, "pill", Icon::Undo, |text| text.undo, App::undo_restart);
    let buttons = view! {
        <span class="undo" aria-live="polite">{live::when(move || app.status.get().can_undo, undo)}</span>
        {super::pouch::view(app)}
        <span class="pause">
            {icon_button(app, Icon::Pause, |text| text.pause, |app| app.act(Session::toggle_pause))}
        </span>
        {icon_button(app, Icon::Home, |text| text.home, App::go_home)}
    };
    navigation(app, Some(buttons.into_any()))
}

//! The figures and buttons around the board.

use leptos::prelude::*;

use crate::app::{App, Session, Status};
use crate::art::{Mood, Outline};
use crate::widgets::{Icon, fruit, icon, icon_button, navigation};

pub fn scores(app: App) -> impl IntoView {
    let next = Memo::new(move |_| app.status.get().next);
    let next_fruit = move || {
        let tier = next.get();
        view! {
            {fruit(app, tier, Mood::Calm, Outline::Wide(8))}
            <span class="spoken">{app.fruit_name(tier)}</span>
        }
    };
    view! {
        <dl class="scores">
            <div class="score">
                <dt>{app.say(|text| text.score)}</dt>
                <dd class=beat(app, |status| status.score)>{app.count(|status| status.score)}</dd>
            </div>
            <div class="best">
                <dt>{app.say(|text| text.best)}</dt>
                <dd>{icon(Icon::Crown)} {app.count(Status::best)}</dd>
            </div>
            <div class="coins" hidden=move || app.status.get().coins == 0>
                <dt class="spoken">{app.say(|text| text.coins)}</dt>
                <dd class=beat(app, |status| status.coins)>{icon(Icon::Coin)} {app.count(|status| status.coins)}</dd>
            </div>
            <div class="next">
                <dt>{app.say(|text| text.next)}</dt>
                <dd class=beat(app, |status| status.drops)>{next_fruit}</dd>
            </div>
        </dl>
    }
}

/// A class that flips whenever `figure` changes, which is how CSS is made to play a bump again.
fn beat(app: App, figure: fn(Status) -> u32) -> impl Fn() -> &'static str {
    let last = Memo::new(move |last: Option<&(u32, bool)>| {
        let figure = figure(app.status.get());
        (figure, last.is_some_and(|&(earlier, odd)| odd ^ (earlier != figure)))
    });
    move || if last.get().1 { "tick" } else { "tock" }
}

pub fn toolbar(app: App) -> impl IntoView {
    let buttons = view! {
        {icon_button(app, Icon::Pause, |text| text.pause, |app| app.act(Session::toggle_pause))}
        {icon_button(app, Icon::Home, |text| text.home, App::go_home)}
    };
    navigation(app, Some(buttons.into_any()))
}

//! The last ten games, and a place to paste a replay from a friend.

use leptos::prelude::*;
use melonforge_game::{Mode, Replay, Tier};
use melonforge_saves::KeptGame;

use crate::app::App;
use crate::art::{Drawing, Mood, Outline};
use crate::browser::time;
use crate::live;
use crate::widgets::{Icon, drawn_fruit, icon, sheet};

pub fn screen(app: App) -> AnyView {
    let games = app.kept_games();
    let none = games.is_empty();
    let paste = move |event: web_sys::Event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        let text = field.value();
        field.set_value("");
        app.watch(&text);
    };
    // Text that is typed is taken at Enter, and text that is pasted at once.
    let pasted = move |event: web_sys::Event| {
        if event_target_value(&event).len() > 24 {
            paste(event);
        }
    };
    let body = view! {
        <p class="empty" hidden=!none>
            {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), Mood::Shut, Outline::Wide(5))}
            {app.say(|text| text.no_games)}
        </p>
        <ol class="games" hidden=none>{games.into_iter().map(|game| row(app, game)).collect_view()}</ol>
        <input type="text" aria-label=app.say(|text| text.paste_replay) placeholder=app.say(|text| text.paste_replay) on:input=pasted on:change=paste />
    };
    sheet(app, "replays", |text| text.replays, body.into_any())
}

fn row(app: App, KeptGame { replay: text, score, tier, minute }: KeptGame) -> AnyView {
    // One that cannot be read keeps its row, which says why when it is pressed.
    let replay = text.parse::<Replay>().ok();
    let (mode, day) =
        replay.map_or((Mode::Classic, None), |replay| (replay.mode, replay.origin.day()));
    let drawing = Drawing::of(mode, Tier::new(tier).unwrap_or(Tier::LARGEST));
    let kind = move || {
        let (text, name) = (app.text(), app.text().of(mode).name);
        if day.is_some() { [name, text.daily].join(" · ") } else { name.into() }
    };
    let ended = move || time::date_and_time(f64::from(minute) * time::MINUTE, app.text().tag);
    view! {
        <li>
            <button type="button" on:click=move |_| app.watch(&text)>
                {drawn_fruit(drawing, Mood::Calm, Outline::Wide(8))}
                <strong>{score.to_string()}</strong>
                <span>{live::text(kind)} <br /> {live::text(ended)}</span>
                {icon(Icon::Play)}
            </button>
        </li>
    }
    .into_any()
}

//! The games that wait to be sent, and those that were refused.

use leptos::prelude::*;
use melonforge_saves::Unsent;

use crate::app::{App, Backlog};
use crate::live;
use crate::ranking::Failure;
use crate::text::sentences;
use crate::widgets::{Icon, button, icon};

/// Reactive.
pub fn view(app: App) -> Option<AnyView> {
    let Backlog { games, sending, failure } = app.ranks.backlog.get();
    let waiting = games.iter().filter(|game| game.refusal.is_none()).count();
    let count = move || app.text().ranks.waiting.join(&waiting.to_string());
    let state =
        move || failure.map_or(app.text().ranks.sending.into(), |it| it.describe(app.text()));
    let view = |games: Vec<Unsent>| {
        view! {
            <ul class="backlog">
                <li hidden=waiting == 0>
                    <p role="status"><b>{live::text(count)}</b> <span>{live::text(state)}</span></p>
                    {(!sending).then(|| button(app, "pill", |text| text.ranks.retry, App::retry_leaderboard))}
                </li>
                {games.into_iter().filter_map(|game| refused(app, game)).collect_view()}
            </ul>
        }
    };
    (!games.is_empty()).then(|| view(games).into_any())
}

fn refused(app: App, game: Unsent) -> Option<AnyView> {
    let (code, score, replay) = (game.refusal?, game.score, game.replay.clone());
    let reason = move || {
        let (text, cause) = (app.text(), Failure::refused(code));
        sentences(&[&text.ranks.set_aside.join(&score.to_string()), &cause.describe(text)])
    };
    let action = |picture, label, act: Box<dyn Fn()>| {
        view! {
            <button type="button" class="round" aria-label=app.say(label) title=app.say(label) on:click=move |_| act()>
                {icon(picture)}
            </button>
        }
        .into_any()
    };
    let view = view! {
        <li>
            <p>{live::text(reason)}</p>
            {action(Icon::Play, |text| text.replay, Box::new(move || app.watch(&replay)))}
            {action(Icon::Bin, |text| text.dismiss, Box::new(move || app.dismiss(&game)))}
        </li>
    };
    Some(view.into_any())
}

//! The cards that interrupt play.

use leptos::prelude::*;
use melonforge_game::Ending;

use crate::app::{App, Phase, Session};
use crate::art::{Mood, Outline};
use crate::text::Phrase;
use crate::widgets::{Icon, button, card, fruit, icon};

pub fn for_phase(app: App, phase: Phase) -> Option<AnyView> {
    match phase {
        Phase::Start | Phase::Playing => None,
        Phase::Paused => Some(paused(app)),
        Phase::Leaving => Some(leaving(app)),
        Phase::OfferingRevive => Some(revive_offer(app)),
        Phase::Over(ending) => Some(game_over(app, ending)),
    }
}

type Choice = (Phrase, fn(App));

fn choices(app: App, likely: Choice, other: Choice) -> impl IntoView {
    view! {
        <div class="actions">{button(app, "primary", likely.0, likely.1)} {button(app, "", other.0, other.1)}</div>
    }
}

/// The largest fruit in the game.
fn mascot(app: App, mood: Mood) -> AnyView {
    let largest = |Session { game, .. }: &Session| {
        game.fruits().map(|(fruit, _)| fruit.tier).max().unwrap_or(game.held())
    };
    fruit(app, app.read(largest), mood, Outline::Wide(5))
}

fn resume(app: App) {
    app.act(Session::resume);
}

fn paused(app: App) -> AnyView {
    let body = choices(app, (|text| text.resume, resume), (|text| text.restart, App::restart));
    card(app, "", mascot(app, Mood::Shut), |text| text.paused, body.into_any())
}

fn leaving(app: App) -> AnyView {
    let body = view! {
        <p>{app.say(|text| text.leave_warning)}</p>
        {choices(app, (|text| text.stay, resume), (|text| text.leave, |app| app.show_start_screen(app.mode())))}
    };
    card(app, "", mascot(app, Mood::Worry), |text| text.leave_question, body.into_any())
}

fn revive_offer(app: App) -> AnyView {
    let accept: Choice = (|text| text.revive, |app| _ = app.act(Session::revive));
    let decline: Choice = (|text| text.give_up, |app| app.act(Session::decline_revive));
    let body = view! {
        <p class="record purse">
            {icon(Icon::Coin)} <span class="spoken">{app.say(|text| text.coins)}</span> "× " {app.count(|status| status.coins)}
        </p>
        <p>{app.say(|text| text.revive_offer)}</p>
        {choices(app, accept, decline)}
    };
    card(app, "sudden", mascot(app, Mood::Wince), |text| text.revive_question, body.into_any())
}

fn game_over(app: App, ending: Ending) -> AnyView {
    let status = app.status.get_untracked();
    let is_best = status.legal && status.score > 0 && status.score == status.best();
    let (class, mood, record): (_, _, Phrase) = if is_best {
        ("sudden triumph", Mood::Joy, |text| text.new_best)
    } else {
        ("sudden", Mood::Calm, |text| text.best)
    };
    let body = view! {
        <p class="final-score"><span class="spoken">{app.say(|text| text.score)} " "</span> {status.score}</p>
        <p class="record">{icon(Icon::Crown)} {app.say(record)} <b>{(!is_best).then(|| status.best())}</b></p>
        {choices(app, (|text| text.play_again, App::restart), (|text| text.home, App::go_home))}
    };
    let title: Phrase = match ending {
        Ending::Lost => |text| text.game_over,
        Ending::DropLimit | Ending::TimeLimit => |text| text.limit_reached,
    };
    card(app, class, mascot(app, mood), title, body.into_any())
}

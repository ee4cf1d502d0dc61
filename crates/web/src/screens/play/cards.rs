//! The cards that interrupt play.

use leptos::prelude::*;
use melonforge_game::Ending;

use super::{pouch, standing};
use crate::app::{App, Phase, Session};
use crate::art::{Mood, Outline};
use crate::text::Phrase;
use crate::widgets::{Icon, button, card, fruit, icon, labelled_button};

pub fn for_phase(app: App, phase: Phase) -> Option<AnyView> {
    match phase {
        Phase::Start | Phase::Playing | Phase::Watching => None,
        Phase::Paused => Some(paused(app)),
        Phase::Elsewhere => Some(elsewhere(app)),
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
    fruit(app, app.read(|session| session.game.largest()), mood, Outline::Wide(5))
}

fn resume(app: App) {
    app.act(Session::resume);
}

fn paused(app: App) -> AnyView {
    let body = choices(app, (|text| text.resume, resume), (|text| text.restart, App::restart));
    card(app, "", mascot(app, Mood::Shut), |text| text.paused, body.into_any())
}

fn elsewhere(app: App) -> AnyView {
    let body = view! {
        <p>{app.say(|text| text.elsewhere_help)}</p>
        {choices(app, (|text| text.play_here, App::play_here), (|text| text.home, App::go_home))}
    };
    // It may come in the place of the very button that was pressed.
    card(app, "sudden", mascot(app, Mood::Shut), |text| text.elsewhere, body.into_any())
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
        <p class="final-score"><span class="spoken">{app.say(|text| text.score)} " "</span> {status.score.to_string()}</p>
        <p class="record">{icon(Icon::Crown)} {app.say(record)} <b>{if is_best { String::new() } else { status.best().to_string() }}</b></p>
        <div class="actions">
            {button(app, "primary", |text| text.play_again, App::restart)}
            <div class="tiles">
                {status.legal.then(|| labelled_button(app, "tile", Icon::Play, |text| text.replay, App::watch_again))}
                {labelled_button(app, "tile", Icon::Share, |text| text.share, App::share)}
                {labelled_button(app, "tile", Icon::Home, |text| text.home, App::go_home)}
            </div>
            // Shown first, but last for the keyboard, whose first stop is Play again.
            {standing::view(app)}
            {pouch::spoils(app)}
        </div>
    };
    let title: Phrase = match ending {
        Ending::Lost => |text| text.game_over,
        Ending::DropLimit | Ending::TimeLimit => |text| text.limit_reached,
    };
    card(app, class, mascot(app, mood), title, body.into_any())
}

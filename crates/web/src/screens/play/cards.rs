//! The cards that interrupt play.

use leptos::prelude::*;
use melonforge_game::Ending;

use crate::app::{App, Phase, Session};
use crate::text::Phrase;
use crate::widgets::{Icon, button, card, icon};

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

fn resume(app: App) {
    app.act(Session::resume);
}

fn paused(app: App) -> AnyView {
    let body = choices(app, (|text| text.resume, resume), (|text| text.restart, App::restart));
    card(app, "", |text| text.paused, body.into_any())
}

fn leaving(app: App) -> AnyView {
    let body = view! {
        <p>{app.say(|text| text.leave_warning)}</p>
        {choices(app, (|text| text.stay, resume), (|text| text.leave, |app| app.show_start_screen(app.mode())))}
    };
    card(app, "", |text| text.leave_question, body.into_any())
}

fn revive_offer(app: App) -> AnyView {
    let accept: Choice = (|text| text.revive, |app| _ = app.act(Session::revive));
    let decline: Choice = (|text| text.give_up, |app| app.act(Session::decline_revive));
    let body = view! {
        <p class="purse">
            {icon(Icon::Coin)} <span class="spoken">{app.say(|text| text.coins)}</span> "× " {move || app.status.get().coins}
        </p>
        <p>{app.say(|text| text.revive_offer)}</p>
        {choices(app, accept, decline)}
    };
    card(app, "sudden", |text| text.revive_question, body.into_any())
}

fn game_over(app: App, ending: Ending) -> AnyView {
    let status = app.status.get_untracked();
    let best = status.best.of(status.mode);
    let record = if status.legal && status.score > 0 && status.score == best {
        view! { <p class="record new">{app.say(|text| text.new_best)}</p> }.into_any()
    } else {
        view! { <p class="record">{app.say(|text| text.best)} " " <b>{best}</b></p> }.into_any()
    };
    let body = view! {
        <p class="final-score"><span class="spoken">{app.say(|text| text.score)} " "</span> {status.score}</p>
        {record}
        {choices(app, (|text| text.play_again, App::restart), (|text| text.home, App::go_home))}
    };
    let title: Phrase = match ending {
        Ending::Lost => |text| text.game_over,
        Ending::DropLimit | Ending::TimeLimit => |text| text.limit_reached,
    };
    card(app, "sudden", title, body.into_any())
}

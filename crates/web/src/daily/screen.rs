//! One date's challenge: the way in for someone with a link, and the result of someone who has played.

use leptos::prelude::*;
use melonforge_api::{Row, career};
use melonforge_game::{Format, Mode, Tier};

use super::bar::FLAME;
use super::names::SCREEN;
use super::state::{Daily, Winner};
use super::{result, text};
use crate::shell::sheet;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{
    Icon, Phrase, ScoreRow, button, drawn_fruit, icon, labelled_button, live, score_row, words,
};

/// On the game-over card of a daily, once that game has been counted.
pub fn card_line(daily: Daily) -> AnyView {
    let status = daily.game.status.get_untracked();
    let Some(day) = status.day else { return ().into_any() };
    let is_counted =
        move || daily.result(day, status.mode).is_some_and(|it| it.score >= status.score);
    let open = move || daily.shell.open_screen_with(SCREEN, &format!("{}.{day}", status.mode));
    let line = move || {
        labelled_button("pill card-line daily-line", icon(FLAME), text::RESULT.live(), open)
    };
    live::when(is_counted, line).into_any()
}

pub fn view(daily: Daily) -> AnyView {
    let argument = daily.shell.screen_argument(SCREEN).unwrap_or_default();
    // A chat may add to the end of a link, and a person may write after it.
    let mode = Mode::ALL
        .into_iter()
        .find(|it| argument.starts_with(it.name()))
        .unwrap_or(daily.game.mode());
    let named = argument.split_once('.').and_then(|(_, day)| day.parse().ok());
    let today = live::steady(move || daily.now().day());
    let has_result = move |day: &u32| daily.result(*day, mode).is_some();
    let day = live::steady(move || named.filter(has_result).unwrap_or_else(|| today.get()));
    let result = Memo::new(move |_| daily.result(day.get(), mode));
    let winner = daily.follow_winner(live::steady(move || mode as u32));
    let date = move || [&words::date(day.get()), words::mode(mode).get()].join(" · ");
    let body = view! {
        <div class="scroll">
            <div class="daily-summary">
                {live::view(move || Some(mascot(mode, result.get())))}
                <h3>{live::text(date)}</h3>
                {live::view(move || result.get().map(|it| view! { <p class="daily-score outlined">{it.score.to_string()}</p> }.into_any()))}
                {facts(daily, mode, day)}
            </div>
            <div class="daily-actions">
                {live::view(move || Some(actions(daily, mode, day.get() == today.get(), result.get())))}
                {live::view(move || winner().map(|winner| winner_row(daily, winner)))}
            </div>
        </div>
    };
    sheet(daily.shell, SCREEN, text::TITLE, body.into_any())
}

fn mascot(mode: Mode, result: Option<career::Daily>) -> AnyView {
    let tier = result.and_then(|it| Tier::new(it.tier)).unwrap_or(Tier::ALL[7]);
    let mood = if result.is_some() { Mood::Joy } else { Mood::Calm };
    view! { <div class="daily-fruit rays">{drawn_fruit(Drawing::of(mode, tier), mood, Outline::Wide(5))}</div> }.into_any()
}

fn facts(daily: Daily, mode: Mode, day: Memo<u32>) -> AnyView {
    let leaderboard = daily.follow_leaderboard(live::steady(move || mode as u32), day);
    let place = move || {
        let leaderboard = leaderboard.get()?;
        // The best try may be unsent, or on the leaderboard of another skin.
        let own = leaderboard
            .me
            .filter(|row| daily.result(day.get(), mode).is_none_or(|it| it.score == row.score))?;
        Some(fact(Icon::Trophy, words::PLACE_AMONG.fill(&[&own.rank, &leaderboard.players?])))
    };
    let streak =
        move || (daily.streak() > 0).then(|| fact(FLAME, text::STREAK.fill(&[&daily.streak()])));
    let next = move || Some(fact(Icon::Calendar, daily.next_in()));
    view! { <ul class="daily-facts">{live::view(place)} {live::view(streak)} {live::view(next)}</ul> }.into_any()
}

fn fact(picture: Icon, words: String) -> AnyView {
    view! { <li>{icon(picture)} {words}</li> }.into_any()
}

fn actions(daily: Daily, mode: Mode, is_today: bool, result: Option<career::Daily>) -> AnyView {
    let play = move || daily.game.start(mode, Format::Endless, true);
    let again = if is_today { words::TRY_AGAIN } else { text::PLAY_TODAYS };
    match result {
        Some(result) => vec![result::view(daily, result, button("", again, play))],
        None => vec![
            view! { <p>{text::RULES.live()}</p> }.into_any(),
            button("primary go", text::PLAY, play),
        ],
    }
    .into_any()
}

/// Reactive.
fn winner_row(daily: Daily, winner: Winner) -> AnyView {
    let title = text::WINNER_OF.fill(&[&words::date(winner.day)]);
    let Row { ref name, score, at, own, .. } = winner.row;
    let (class, name, note) = (String::new(), name.clone(), Phrase::NONE);
    let row = ScoreRow { class, rank: Some(1), name, score, at, is_readers: own, note };
    let watch = Box::new(move || daily.watch(winner.clone()));
    view! { <h4>{title}</h4> <ol class="rows">{score_row(row, Some(watch))}</ol> }.into_any()
}

//! A month of dailies. A date that was played shows its largest fruit and its score.

use leptos::prelude::*;
use melonforge_api::career::Daily;
use melonforge_api::time::{DAY, month_of};
use melonforge_game::Tier;
use melonforge_play::daily;

use super::state::Profile;
use super::text;
use crate::browser::time;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::language::Language;
use crate::ui::{Icon, Phrase, drawn_fruit, icon, live};

/// 1970-01-05.
const A_MONDAY: u32 = 4;

pub fn view(profile: Profile) -> AnyView {
    let today = time::local_now().day();
    let first = RwSignal::new(first_of_month(today));
    let earliest = move || profile.career.read().dailies.first().map_or(today, |it| it.day);
    let figures = move || {
        let dailies = &profile.career.read().dailies;
        let (streak, longest) =
            (daily::streak(dailies, time::local_now()), daily::longest_streak(dailies));
        text::DAILY_FIGURES.fill(&[&daily::dates_played(dailies), &streak, &longest])
    };
    let days = move || Some(days(first.get(), today, &profile.career.read().dailies));
    let earlier = move || first.get().checked_sub(1).filter(|&last| last >= earliest());
    let later = move || Some(first_of_month(first.get() + 31)).filter(|&next| next <= today);
    view! {
        <p class="help">{live::text(figures)}</p>
        <div class="month">
            {turn(Icon::Left, text::EARLIER, first, earlier)}
            <h4 aria-live="polite">{live::text(move || time::month(first.get(), Language::current().tag()))}</h4>
            {turn(Icon::Right, text::LATER, first, later)}
        </div>
        {live::view(days)}
    }
    .into_any()
}

/// `goal` is reactive, and gives a day of the month that it leads to, if it leads to one.
fn turn(
    picture: Icon,
    label: Phrase,
    first: RwSignal<u32>,
    goal: impl Fn() -> Option<u32> + Copy + Send + 'static,
) -> AnyView {
    let go = move |_| _ = goal().map(|day| first.set(first_of_month(day)));
    view! {
        <button type="button" class="round" data-repeats="" aria-label=label.live() aria-disabled=live::text(move || goal().is_none().to_string()) on:click=go>
            {icon(picture)}
        </button>
    }
    .into_any()
}

fn month(day: u32) -> u32 {
    month_of(i64::from(day) * DAY)
}

fn first_of_month(day: u32) -> u32 {
    (0..=day).rev().take_while(|&earlier| month(earlier) == month(day)).last().unwrap_or(day)
}

/// Reactive.
fn days(first: u32, today: u32, dailies: &[Daily]) -> AnyView {
    let tag = Language::current().tag();
    let filler =
        |words: String| view! { <li class="weekday" aria-hidden="true">{words}</li> }.into_any();
    let heads = (A_MONDAY..A_MONDAY + 7).map(|day| filler(time::weekday(day, tag)));
    let blanks = (0..(first + 7 - A_MONDAY) % 7).map(|_| filler(String::new()));
    let date = |day: u32| {
        let best = dailies.iter().filter(|it| it.day == day).max_by_key(|it| it.score);
        date(day - first + 1, day.cmp(&today), best)
    };
    let dates = (first..).take_while(|&day| month(day) == month(first)).map(date);
    view! { <ol class="calendar">{heads.chain(blanks).chain(dates).collect_view()}</ol> }.into_any()
}

fn date(number: u32, from_today: std::cmp::Ordering, best: Option<&Daily>) -> AnyView {
    let played = best.map(|best| {
        let drawing = Drawing::of(best.mode, Tier::new(best.tier).unwrap_or(Tier::LARGEST));
        view! { {drawn_fruit(drawing, Mood::Joy, Outline::Wide(8))} " " <b>{best.score.to_string()}</b> }.into_any()
    });
    let class = ["", "today", "to-come"][(from_today as i8 + 1) as usize];
    view! { <li class=class><i>{number.to_string()}</i> {played}</li> }.into_any()
}

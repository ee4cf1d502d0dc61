//! The profile: lifetime figures and the latest scores here, and the calendar and the opponents beside this.

use leptos::prelude::*;
use melonforge_api::career::{Career, Score, Totals};
use melonforge_game::{Format, Mode, Tier};

use super::names::SCREEN;
use super::state::Profile;
use super::{calendar, opponents, plots, text};
use crate::shell::sheet;
use crate::ui::art::{Drawing, Mood, Outline};
use crate::ui::{Phrase, drawn_fruit, live, words};

/// The trend is the average of so many games.
const TREND_GAMES: usize = 10;
/// A few games do not stretch to fill the plot.
const FEWEST_COLUMNS: usize = 20;

pub fn view(profile: Profile) -> AnyView {
    let is_empty = move || profile.career.read().devices.is_empty();
    let section = |title: Phrase, contents: AnyView| {
        view! { <section><h3>{title.live()}</h3> {contents}</section> }.into_any()
    };
    let following = move |view: fn(&Career) -> AnyView| {
        live::view(move || Some(view(&profile.career.read()))).into_any()
    };
    let has_games = live::steady(move || (profile.career.read().totals().games > 0).into());
    let columns = move || {
        let scores = section(text::SCORES, following(scores));
        let opponents = section(text::OPPONENTS, following(opponents::view));
        // For one who has played only matches, the figures and the calendar would be all zeros.
        let [first, second] = match has_games.get() {
            0 => [vec![opponents], vec![scores]],
            _ => {
                let figures = live::view(move || Some(figures(profile))).into_any();
                let dailies = section(text::DAILIES, calendar::view(profile));
                [vec![section(text::LIFETIME, figures), scores], vec![dailies, opponents]]
            }
        };
        Some(
            view! { <div class="sections"><div>{first}</div> <div>{second}</div></div> }.into_any(),
        )
    };
    let sections = move || live::view(columns).into_any();
    let body = view! {
        <div class="scroll" tabindex="0" role="group" aria-label=text::TITLE.live()>
            {live::when(move || !is_empty(), sections)}
            <p class="empty" hidden=live::flag(move || !is_empty())>
                {drawn_fruit(Drawing::of(Mode::Classic, Tier::LARGEST), Mood::Shut, Outline::Wide(5))}
                {text::NOTHING_YET.live()}
            </p>
            <p class="help kept" role="status">{live::text(move || where_kept(profile).get())}</p>
        </div>
    };
    sheet(profile.shell, SCREEN, text::TITLE, body.into_any())
}

/// Reactive.
fn where_kept(profile: Profile) -> Phrase {
    match profile.failure.get() {
        _ if profile.shell.site.server().is_none() => text::ON_DEVICE,
        None => text::ON_SERVER,
        Some(failure) if failure.is_general() => text::NOT_SENT,
        Some(_) => text::NOT_TAKEN,
    }
}

/// Reactive.
fn figures(profile: Profile) -> AnyView {
    let Totals { games, points, drops, merges, melons, seconds, chain, bests } =
        profile.career.read().totals();
    // A best score may be older than the career.
    let bests = bests.join(profile.shell.saves().best(Format::Endless), u32::max);
    let time = match seconds.div_ceil(60) {
        minutes @ ..120 => text::MINUTES.fill(&[&minutes]),
        minutes => text::HOURS.fill(&[&(minutes / 60)]),
    };
    let number = |name: Phrase, number: u32| (name.get().to_owned(), number.to_string());
    let best = |mode| (text::BEST_IN.fill(&[&words::mode(mode).get()]), bests.of(mode).to_string());
    let figures = [
        number(text::GAMES, games),
        (text::TIME.get().into(), time),
        number(text::AVERAGE, points / games.max(1)),
        best(Mode::Classic),
        best(Mode::Tumble),
        (text::CHAIN.get().into(), format!("×{chain}")),
        number(text::DROPS, drops),
        number(text::MERGES, merges),
        number(text::MELONS, melons),
    ];
    let figure = |(name, value): (String, String)| {
        view! { <div><dt>{name}</dt><dd>{value}</dd></div> }.into_any()
    };
    view! { <dl class="figures">{Vec::from(figures.map(figure))}</dl> }.into_any()
}

fn scores(Career { scores, .. }: &Career) -> AnyView {
    let points: Vec<_> = scores.iter().map(|game| game.score).collect();
    let Some(&top) = points.iter().max() else {
        return view! { <p class="help">{text::NO_SCORES.live()}</p> }.into_any();
    };
    let columns = scores.len().max(FEWEST_COLUMNS);
    let bars = |mode: Mode| {
        let of_mode = |game: &Score| (game.mode == mode).then_some(game.score);
        (mode.name(), plots::bars(&scores.iter().map(of_mode).collect::<Vec<_>>(), top, columns))
    };
    let trend = ("trend", plots::line_over_bars(&trend(&points), top, columns));
    let listed = points.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    let label = live::text(move || text::SCORES_PLOT.fill(&[&listed]));
    view! {
        <div class="score-plot">
            <b aria-hidden="true">{top.to_string()}</b>
            {plots::plot(label, vec![bars(Mode::Classic), bars(Mode::Tumble), trend])}
        </div>
        <p class="legend" aria-hidden="true">
            <span class="classic">{words::CLASSIC.live()}</span>
            <span class="tumble">{words::TUMBLE.live()}</span>
            <span class="trend">{text::TREND.live()}</span>
        </p>
    }
    .into_any()
}

fn trend(points: &[u32]) -> Vec<u32> {
    let average = |last: usize| {
        let games = &points[(last + 1).saturating_sub(TREND_GAMES)..=last];
        (games.iter().map(|&score| u64::from(score)).sum::<u64>() / games.len() as u64) as u32
    };
    (0..points.len()).map(average).collect()
}

//! What the start screen says beside the Daily button: how today stands, and the last winner.

use leptos::prelude::*;
use melonforge_game::Mode;

use super::names::SCREEN;
use super::state::{Daily, Winner};
use super::text;
use crate::ui::{Icon, icon, live, words};

pub const FLAME: Icon = Icon::Own(&[
    "icon flame",
    "M12.5 2.5c1 4.5 6.5 6.5 6.5 12a7 7 0 0 1-14 0q0-3 2.5-5.5.5 2 2 2.5-.5-5.5 3-9",
    "",
]);
const TICK: Icon =
    Icon::Own(&["icon leaf", "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20", "m7.5 12.5 3 3 6-7"]);

pub fn status(daily: Daily) -> AnyView {
    let mode = live::steady(move || daily.game.status.get().mode as u32);
    let is_done = move || Mode::ALL.iter().any(|&it| daily.result(daily.now().day(), it).is_some());
    let winner = daily.follow_winner(mode);
    let open = move |_| {
        // The result to show may be of the other mode.
        let (today, chosen) = (untrack(|| daily.now().day()), daily.game.mode());
        let played = [chosen, Mode::Classic, Mode::Tumble]
            .into_iter()
            .find(|&it| untrack(|| daily.result(today, it)).is_some());
        daily.shell.open_screen_with(SCREEN, played.unwrap_or(chosen).name());
    };
    view! {
        <button type="button" class="daily-today" on:click=open>
            <b>
                {live::when(is_done, || icon(TICK))}
                <span>{live::text(move || if is_done() { text::DONE } else { text::NOT_DONE }.get())}</span>
                " " {live::when(move || daily.streak() != 0, move || streak(daily))}
            </b>
            " " <small>{live::text(move || daily.next_in())}</small>
        </button>
        {live::view(move || winner().map(|winner| winner_button(daily, winner)))}
    }
    .into_any()
}

fn streak(daily: Daily) -> AnyView {
    view! {
        <span class="streak" aria-hidden="true">{icon(FLAME)} {live::text(move || daily.streak().to_string())}</span>
        <span class="spoken">{live::text(move || text::STREAK.fill(&[&daily.streak()]))}</span>
    }
    .into_any()
}

/// Reactive.
fn winner_button(daily: Daily, winner: Winner) -> AnyView {
    let (name, score) = (words::shown_name(&winner.row.name).to_owned(), winner.row.score);
    let date = words::date(winner.day);
    let label = text::WATCH_WINNER.fill(&[&date, &name, &score]);
    view! {
        <button type="button" class="daily-winner" aria-label=label.clone() title=label on:click=move |_| daily.watch(winner.clone())>
            <b>{icon(Icon::Crown)} <bdi translate="no">{name}</bdi></b>
            " " <small><span>{date}</span> {icon(Icon::Play)}</small>
        </button>
    }
    .into_any()
}

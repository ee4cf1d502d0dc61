//! One side: its player's panel, and its board with the stones that wait above it.

use leptos::prelude::*;
use melonforge_game::Tier;
use melonforge_play::SideFigures;

use super::{Arena, clock, text};
use crate::ui::art::{Mood, Outline};
use crate::ui::{Icon, Phrase, icon, live, words};

/// A tray has room for this many stones. Its figure counts them all.
const STONES_SHOWN: u32 = 6;

pub fn view(arena: Arena, side: usize, label: Phrase, over_board: AnyView) -> AnyView {
    let board = arena.boards[side];
    let class = move || {
        let scoreboard = arena.scoreboard.read();
        let flag = |is_set, class| if is_set { class } else { "" };
        let classes = [
            ["side first", "side second"][side],
            flag(scoreboard.leader == Some(side), " leading"),
            flag(scoreboard.sides[side].has_overflowed, " out"),
            flag(side == 1 && arena.lineup.read().has_ghost, " ghost"),
        ];
        classes.concat()
    };
    let seconds_left = arena.figure(|it| it.seconds_left.unwrap_or(0));
    view! {
        <div class=live::text(class)>
            {panel(arena, side)}
            <div class="field">
                {board.view(label, live::steady(|| 0), arena.game.backdrop)}
                {clock::last_seconds(seconds_left)}
                {tray(arena, side)}
                {hold_warning(arena, side)}
                <p class="stamp">{words::OVERFLOWED.live()}</p>
                {board.toasts_view()}
                {news(arena, side)}
                {over_board}
            </div>
        </div>
    }
    .into_any()
}

fn figure(arena: Arena, side: usize, pick: fn(&SideFigures) -> u32) -> Memo<u32> {
    arena.figure(move |scoreboard| pick(&scoreboard.sides[side]))
}

fn panel(arena: Arena, side: usize) -> AnyView {
    let [score, next] = [|it: &SideFigures| it.score, |it: &SideFigures| it.next.into()]
        .map(|pick| figure(arena, side, pick));
    let mood = arena.figure(move |it| {
        let mood = match it.sides[side] {
            SideFigures { has_overflowed: true, .. } => Mood::Wince,
            SideFigures { is_in_danger: true, .. } | SideFigures { waiting: 1.., .. } => {
                Mood::Worry
            }
            _ if it.leader == Some(side) => Mood::Joy,
            _ => Mood::Calm,
        };
        mood as u32
    });
    let avatar = move || Some(arena.lineup.read().avatar(side, Mood::ALL[mood.get() as usize]));
    let next_fruit = move || {
        let (board, tier) = (arena.boards[side], Tier::new(next.get() as u8)?);
        let name = view! { <span class="spoken">{board.fruit_name(tier)}</span> }.into_any();
        Some(vec![board.fruit(tier, Mood::Calm, Outline::Wide(8)), name].into_any())
    };
    view! {
        <div class="player">
            <div class="avatar">
                {live::view(avatar)}
                <span class="crown">{icon(Icon::Crown)} <span class="spoken">{text::LEADS.live()}</span></span>
            </div>
            <p class="who">
                <bdi translate="no">{live::text(move || arena.lineup.read().name(side))}</bdi>
                <small>{live::text(move || arena.lineup.read().label(side).get())}</small>
            </p>
            <p class="points">
                <span class="spoken">{words::SCORE.live()} " "</span>
                <strong class=live::beat(score)>{live::text(move || score.get().to_string())}</strong>
            </p>
            <div class="coming"><small>{words::NEXT.live()}</small> <div>{live::view(next_fruit)}</div></div>
        </div>
    }
    .into_any()
}

fn tray(arena: Arena, side: usize) -> AnyView {
    let (waiting, falls_in) =
        (figure(arena, side, |it| it.waiting), figure(arena, side, |it| it.falls_in));
    let stones = move || {
        let stone = |_| view! { <i /> }.into_any();
        Some((0..waiting.get().min(STONES_SHOWN)).map(stone).collect_view().into_any())
    };
    let class = move || if falls_in.get() <= 1 { "tray due" } else { "tray" };
    view! {
        <p class=live::text(class) hidden=live::flag(move || waiting.get() == 0)>
            <span class="spoken">{text::STONES_WAITING.live()}</span>
            <span class="stones">{live::view(stones)}</span>
            <strong>{live::text(move || ["×", &waiting.get().to_string()].concat())}</strong>
            <small>{live::text(move || text::SECONDS.fill(&[&falls_in.get()]))}</small>
        </p>
    }
    .into_any()
}

fn hold_warning(arena: Arena, side: usize) -> AnyView {
    let left = figure(arena, side, |it| it.drops_in.unwrap_or(0));
    let words = live::text(move || text::DROPS_IN.fill(&[&left.get()]));
    view! { <p class="hold-warning" hidden=live::flag(move || left.get() == 0)>{words}</p> }
        .into_any()
}

fn news(arena: Arena, side: usize) -> AnyView {
    let latest = move || {
        let (_, words) = arena.news.get().filter(|(over, _)| *over == side)?;
        let clear = move |_| arena.news.set(None);
        Some(view! { <p class="toast" on:animationiteration=clear>{words.live()}</p> }.into_any())
    };
    view! { <div class="toasts news" aria-live="polite">{live::view(latest)}</div> }.into_any()
}

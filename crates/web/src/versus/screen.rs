//! The screen of a match or a challenge.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_play::MatchPhase;
use melonforge_play::keys::PAIR_SLOTS;
use web_sys::MouseEvent;

use super::current_match::CurrentMatch;
use super::names::MATCH;
use super::{cards, text};
use crate::browser::page;
use crate::game::arena::{Arena, countdown};
use crate::game::run_frames;
use crate::shell::{self, Shell};
use crate::ui::{Icon, icon_button, live, words};

pub fn view(current: CurrentMatch) -> AnyView {
    run_frames(current.changed, Rc::new(move |now_ms| current.frame(now_ms)));
    let count = live::steady(move || current.count.get());
    let is_playing = live::steady(move || (current.phase.get() == MatchPhase::Playing).into());
    let has_friend = current.arena.lineup.read_untracked().you.is_none();
    let boards = match has_friend {
        false => current.arena.view([text::OWN_BOARD, text::OTHER_BOARD], &|_| ().into_any()),
        true => current.arena.view([text::LEFT_BOARD, text::RIGHT_BOARD], &|side| {
            controls_help(current.shell, side, count)
        }),
    };
    let contents = view! {
        {boards}
        {has_friend.then(|| view! { <p class="turn-phone">{text::TURN_PHONE.live()}</p> }.into_any())}
        {countdown(current.game, count, is_playing)}
        {live::view(move || cards::for_phase(current))}
        {toolbar(current)}
    };
    around_boards(current.arena, is_playing, move || current.phase.track(), contents.into_any())
}

/// Keeps the focus on the first board while it `is_playing`, and else on the card, which changes with
/// what `track_card` reads.
pub fn around_boards(
    arena: Arena,
    is_playing: Memo<u32>,
    track_card: impl Fn() + 'static,
    contents: AnyView,
) -> AnyView {
    let take_focus = move || match is_playing.try_get_untracked() {
        Some(1) => arena.boards[0].focus(),
        _ => page::focus_quietly(".match .card"),
    };
    live::effect(move || {
        track_card();
        // Focus cannot be given until the card shows, which other effects bring about.
        queue_microtask(take_focus);
    });
    let give_keys_back = move |click: MouseEvent| {
        if is_playing.try_get_untracked() == Some(1) {
            arena.boards[0].take_keys_back(&click);
        }
    };
    let class = move || match arena.lineup.read().you {
        None => "play two-boards match",
        Some(_) => "play two-boards match alone",
    };
    view! {
        <div class="layer">
            <section class=live::text(class) on:click=give_keys_back><div class="stage" /> {contents}</section>
        </div>
    }
    .into_any()
}

/// Tells each of two friends what is theirs, during the countdown.
fn controls_help(shell: Shell, side: usize, count: Memo<u32>) -> AnyView {
    let [left, right, drop] =
        PAIR_SLOTS[side].map(|slot| live::text(move || shell.key_label(slot)));
    view! {
        <div class=live::text(move || if count.get() > 0 { "controls-help" } else { "controls-help gone" }) aria-hidden="true">
            <p class="for-mouse"><kbd>{left}</kbd> <kbd>{right}</kbd> {text::AIM.live()}</p>
            <p class="for-mouse"><kbd>{drop}</kbd> {text::DROP.live()}</p>
            <p class="for-touch">{text::OWN_HALF.live()}</p>
        </div>
    }
    .into_any()
}

fn toolbar(current: CurrentMatch) -> AnyView {
    let shell = current.shell;
    let pause = icon_button(Icon::Pause, words::PAUSE, move || current.toggle_pause());
    let close = icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(MATCH));
    shell::toolbar(shell, vec![view! { <span class="pause">{pause}</span> }.into_any(), close])
}

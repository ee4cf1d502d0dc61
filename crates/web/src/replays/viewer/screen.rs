//! The viewer's screen. It is laid out as the game's, with its controls in the evolution strip's place.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use melonforge_play::Viewer;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, MouseEvent, PointerEvent};

use super::{ReplayViewer, study, whose};
use crate::browser::page;
use crate::game::{run_frames, scores};
use crate::replays::names::{SHARE, VIEWER};
use crate::replays::review::Reviewer;
use crate::replays::text;
use crate::shell;
use crate::ui::{Icon, icon, icon_button, live, progress_bar, words};

pub fn screen(viewer: ReplayViewer, reviewer: Reviewer) -> AnyView {
    let has_two = live::steady(move || viewer.has_two_boards().into());
    run_frames(viewer.changed, Rc::new(move |now_ms| viewer.frame(now_ms)));
    let give_keys_back = move |click: MouseEvent| viewer.board().take_keys_back(&click);
    let toggle = move |press: PointerEvent| {
        if press.button() == 0 && page::is_from(&press, ".stage, .stage *, .field *") {
            viewer.act(Viewer::toggle_playback);
        }
    };
    let class =
        move || if has_two.get() > 0 { "play watching two-boards" } else { "play watching" };
    let is_seeking = move || viewer.status.get().transport.seeking.is_some();
    view! {
        <div class="layer">
            <section class=live::text(class) aria-busy=live::text(move || is_seeking().to_string()) on:click=give_keys_back on:pointerdown=toggle>
                {live::when(move || has_two.get() == 0, move || one_board(viewer))}
                {live::when(move || has_two.get() != 0, move || two_boards(viewer))}
                {transport(viewer, reviewer)}
                {whose::view(viewer)}
                {toolbar(viewer)}
            </section>
        </div>
    }
    .into_any()
}

fn one_board(viewer: ReplayViewer) -> AnyView {
    let (board, status) = (viewer.board(), viewer.status);
    live::effect(move || board.focus());
    let day = live::steady(move || status.get().day);
    view! {
        {scores(board, Arc::new(move || status.get().figures), clock(viewer))}
        <div class="stage" data-button="">
            {board.view(text::REPLAY_BOARD, day, viewer.game.backdrop)} {board.toasts_view()} {over_stage(viewer)}
        </div>
    }
    .into_any()
}

fn two_boards(viewer: ReplayViewer) -> AnyView {
    live::effect(move || viewer.board().focus());
    view! {
        {viewer.arena.view([text::REPLAY_BOARD, words::SECOND_BOARD], &|_| ().into_any())}
        <div class="stage" data-button="">{over_stage(viewer)}</div>
    }
    .into_any()
}

fn over_stage(viewer: ReplayViewer) -> AnyView {
    let is_seeking = move || viewer.status.get().transport.seeking.is_some();
    let percent = live::steady(move || viewer.status.get().transport.seeking.unwrap_or(100));
    vec![live::when(is_seeking, move || seeking(percent)).into_any(), whose::banner(viewer)]
        .into_any()
}

/// Over a board that is on its way to another moment.
pub fn seeking(percent: Memo<u32>) -> AnyView {
    view! { <p class="seeking">{text::SEEKING.live()} {progress_bar(text::SEEKING, percent)}</p> }
        .into_any()
}

fn clock(viewer: ReplayViewer) -> AnyView {
    let time = move || {
        let transport = viewer.status.get().transport;
        [transport.time, transport.length].map(words::minutes).join(" / ")
    };
    view! { <div class="time"><dt>{words::REPLAY.live()}</dt><dd>{live::text(time)}</dd></div> }
        .into_any()
}

fn transport(viewer: ReplayViewer, reviewer: Reviewer) -> AnyView {
    let now = move || viewer.status.get().transport;
    let label = move || if now().playing { words::PAUSE.get() } else { text::PLAY.get() };
    let seek = move |event: web_sys::Event| {
        let second = event_target_value(&event).parse().unwrap_or(0);
        viewer.act(|viewer| viewer.seek_to(second));
    };
    // The attribute would move the thumb only until the player first does.
    live::effect(move || {
        let time = now().time.into();
        page::find(".transport input")
            .inspect(|bar| bar.unchecked_ref::<HtmlInputElement>().set_value_as_number(time));
    });
    view! {
        <div class=live::text(move || if now().playing { "transport playing" } else { "transport" })>
            <button type="button" class="round toggle" aria-label=live::text(label) title=live::text(label) on:click=move |_| viewer.act(Viewer::toggle_playback)>
                {icon(Icon::Play)}
                {icon(Icon::Pause)}
            </button>
            <div class="slider">
                <input
                    type="range"
                    aria-label=text::POSITION.live()
                    aria-valuetext=live::text(move || words::minutes(now().time))
                    max=live::text(move || now().length.to_string())
                    on:input=seek
                />
                {study::marks(viewer, reviewer)}
            </div>
            <button type="button" class="round" data-repeats="" on:click=move |_| viewer.act(Viewer::next_speed)>
                <span class="spoken">{text::SPEED.live()}</span>
                {live::text(move || now().speed.to_string())} "x"
            </button>
            {study::buttons(viewer, reviewer)}
        </div>
    }
    .into_any()
}

fn toolbar(ReplayViewer { shell, status, .. }: ReplayViewer) -> AnyView {
    let share =
        move || shell.open_screen_with(SHARE, &shell.screen_argument(VIEWER).unwrap_or_default());
    // There is nothing to share until the end of the replay is known.
    let is_checked = move || status.get().transport.checked;
    let share = live::when(is_checked, move || icon_button(Icon::Share, words::SHARE, share));
    let close = icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(VIEWER));
    shell::toolbar(shell, vec![share.into_any(), close])
}

//! The viewer's screen. It is laid out as the game's, with its controls in the evolution strip's place.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use melonforge_play::Viewer;
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, MouseEvent, PointerEvent};

use super::ReplayViewer;
use crate::browser::page;
use crate::game::{run_frames, scores};
use crate::replays::names::{SHARE, VIEWER};
use crate::replays::text;
use crate::shell;
use crate::ui::{Icon, icon, icon_button, live, progress_bar, words};

pub fn screen(viewer: ReplayViewer) -> AnyView {
    let ReplayViewer { board, status, .. } = viewer;
    run_frames(viewer.changed, Rc::new(move |now_ms| viewer.frame(now_ms)));
    live::effect(move || board.focus());
    let toggle = move |press: PointerEvent| {
        if press.button() == 0 {
            viewer.act(Viewer::toggle_playback);
        }
    };
    // A clicked button would keep the focus and take the next Space for itself.
    let give_keys_back = move |click: MouseEvent| {
        if click.detail() > 0 {
            board.focus();
        }
    };
    let day = live::steady(move || status.get().day);
    let is_seeking = move || status.get().transport.seeking.is_some();
    view! {
        <div class="layer">
            <section class="play watching" aria-busy=live::text(move || is_seeking().to_string()) on:click=give_keys_back>
                {scores(board, Arc::new(move || status.get().figures), clock(viewer))}
                <div class="stage" data-button="" on:pointerdown=toggle>
                    {board.view(text::REPLAY_BOARD, day, viewer.game.backdrop)} {board.toasts_view()}
                    {live::when(is_seeking, move || seeking(viewer))}
                </div>
                {transport(viewer)}
                {toolbar(viewer)}
            </section>
        </div>
    }
    .into_any()
}

fn seeking(viewer: ReplayViewer) -> AnyView {
    let percent = live::steady(move || viewer.status.get().transport.seeking.unwrap_or(100));
    view! { <p class="seeking">{text::SEEKING.live()} {progress_bar(text::SEEKING, percent)}</p> }
        .into_any()
}

fn clock(viewer: ReplayViewer) -> AnyView {
    let time = move || {
        let transport = viewer.status.get().transport;
        [transport.time, transport.length].map(minutes).join(" / ")
    };
    view! { <div class="time"><dt>{words::REPLAY.live()}</dt><dd>{live::text(time)}</dd></div> }
        .into_any()
}

fn transport(viewer: ReplayViewer) -> AnyView {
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
            <input
                type="range"
                aria-label=text::POSITION.live()
                aria-valuetext=live::text(move || minutes(now().time))
                max=live::text(move || now().length.to_string())
                on:input=seek
            />
            <button type="button" class="round" data-repeats="" on:click=move |_| viewer.act(Viewer::next_speed)>
                <span class="spoken">{text::SPEED.live()}</span>
                {live::text(move || now().speed.to_string())} "x"
            </button>
        </div>
    }
    .into_any()
}

fn toolbar(ReplayViewer { shell, status, .. }: ReplayViewer) -> AnyView {
    let share =
        move || shell.open_screen_with(SHARE, &shell.screen_argument(VIEWER).unwrap_or_default());
    // There is nothing to share until the end of the replay is known.
    let is_checked = move || status.get().transport.checked;
    let share = live::when(is_checked, move || icon_button(Icon::Share, text::SHARE, share));
    let close = icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(VIEWER));
    shell::toolbar(shell, vec![share.into_any(), close])
}

fn minutes(seconds: u32) -> String {
    format!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10)
}

//! The screen of practice. It is laid out as the game's, with Undo and Hint in the evolution strip's place.

use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use melonforge_game::Ending;
use melonforge_game::board::WIDTH;
use melonforge_play::practice::Practice;
use web_sys::MouseEvent;

use super::{Hint, PracticeGame};
use crate::browser::page;
use crate::game::{run_frames, scores};
use crate::replays::names::PRACTICE;
use crate::replays::{text, viewer};
use crate::shell;
use crate::ui::art::{Mood, Outline};
use crate::ui::{Icon, Phrase, button, card, icon, icon_button, live, words};

const BULB: Icon = Icon::Own(&[
    "icon sun",
    "M12 2.5a6.5 6.5 0 0 0-3.5 12v2.5h7v-2.5A6.5 6.5 0 0 0 12 2.5",
    "M9.5 21h5",
]);

pub fn screen(practice: PracticeGame) -> AnyView {
    let (shell, board, status) = (practice.shell, practice.board, practice.status);
    run_frames(practice.changed, Rc::new(move |now_ms| practice.frame(now_ms)));
    let is_over = live::steady(move || status.get().ending.is_some().into());
    live::effect(move || match is_over.get() {
        0 => board.focus(),
        _ => queue_microtask(|| page::focus_quietly(".practice .card")),
    });
    let is_seeking = move || status.get().seeking.is_some();
    let percent = live::steady(move || status.get().seeking.unwrap_or(100));
    let give_keys_back = move |click: MouseEvent| board.take_keys_back(&click);
    let kind = view! { <div class="time"><dt>{text::PRACTICE.live()}</dt><dd>{text::UNRANKED.live()}</dd></div> };
    let close = icon_button(Icon::Close, words::CLOSE, move || shell.close_screen(PRACTICE));
    view! {
        <div class="layer">
            <section class="play practice" aria-busy=live::text(move || is_seeking().to_string()) on:click=give_keys_back>
                {scores(board, Arc::new(move || status.get().figures), kind.into_any())}
                <div class="stage">
                    {board.view(text::PRACTICE_BOARD, live::steady(|| 0), practice.game.backdrop)}
                    <div class="hint-lane" role="status">{live::view(move || marker(practice.hint.get()))}</div>
                    {board.toasts_view()}
                    {live::when(is_seeking, move || viewer::seeking(percent))}
                </div>
                {tools(practice)}
                {live::when(move || is_over.get() != 0, move || ended(practice))}
                {shell::toolbar(shell, vec![close])}
            </section>
        </div>
    }
    .into_any()
}

fn marker(hint: Hint) -> Option<AnyView> {
    let Hint::At(x) = hint else { return None };
    Some(beam(x, Some(text::HINT_GIVEN)))
}

/// Marks a place to drop at, in a `.hint-lane`.
pub fn beam(x: f32, words: Option<Phrase>) -> AnyView {
    let share = ((x / WIDTH * 10_000.0) as u32).to_string();
    let words = words.map(|words| view! { <span>{words.live()}</span> }.into_any());
    view! { <p class="hint-mark" style=("--x", share)>{words}</p> }.into_any()
}

fn tools(practice: PracticeGame) -> AnyView {
    let cannot_undo = move || (!practice.status.get().can_undo).to_string();
    let is_thinking = move || (practice.hint.get() == Hint::Thinking).to_string();
    let is_over = move || practice.status.get().ending.is_some();
    view! {
        <div class="practice-tools" hidden=live::flag(is_over)>
            <button type="button" class="pill" data-repeats="" aria-disabled=live::text(cannot_undo) on:click=move |_| practice.undo()>
                {icon(Icon::Undo)} <span>{words::UNDO.live()}</span>
            </button>
            <button type="button" class="pill" aria-busy=live::text(is_thinking) on:click=move |_| practice.ask_hint()>
                {icon(BULB)} <span>{words::HINT.live()}</span>
            </button>
        </div>
    }
    .into_any()
}

fn ended(practice: PracticeGame) -> AnyView {
    let status = practice.status.get_untracked();
    let revive = move || _ = practice.make_move(Practice::revive);
    let body = view! {
        <p>{text::ONLY_PRACTICE.live()}</p>
        <div class="actions">
            {button("primary", words::UNDO, move || practice.undo())}
            {status.can_revive.then(|| button("", words::REVIVE, revive))}
            {button("", words::LEAVE, move || practice.shell.close_screen(PRACTICE))}
        </div>
    };
    let largest = practice
        .read(|it| practice.board.fruit(it.game().largest(), Mood::Wince, Outline::Wide(5)));
    let title = if status.ending == Some(Ending::Lost) { words::OVERFLOWED } else { text::ENDED };
    card("sudden", largest.into_any(), title, body.into_any())
}

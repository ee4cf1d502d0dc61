//! The two boards of an online match, and how the keys and the console reach them.

use std::rc::Rc;

use leptos::prelude::*;
use melonforge_play::online_match::{KnownMatch, Stage};
use melonforge_play::{Board, Steering};
use wasm_bindgen::JsValue;

use super::seats::tell;
use super::{Online, Showing, cards, emotes, text};
use crate::game::arena::{Arena, countdown};
use crate::game::{BoardView, ConsoleTarget, run_frames};
use crate::shell;
use crate::ui::{Icon, icon_button, live, words};
use crate::versus::controls::Playable;
use crate::versus::screen::around_boards;
use crate::versus::text::{OTHER_BOARD, OWN_BOARD};

pub fn view(online: Online) -> AnyView {
    run_frames(online.changed, Rc::new(move |now_ms| frame(online, now_ms)));
    let count = live::steady(move || online.count.get());
    let card = live::steady(move || cards::wanted(online).map_or(0, |card| 1 + card as u32));
    let is_playing = live::steady(move || (card.get() == 0).into());
    let is_player = online.arena.lineup.read_untracked().you.is_some();
    let labels =
        if is_player { [OWN_BOARD, OTHER_BOARD] } else { [text::FIRST_BOARD, words::SECOND_BOARD] };
    let extra = match is_player {
        true => emotes::picker(online),
        false => view! { <span class="watching">{text::WATCHING.live()}</span> }.into_any(),
    };
    let close = icon_button(Icon::Close, words::CLOSE, move || online.interrupt(true));
    let current_card = move || {
        card.track();
        online.stage.track();
        untrack(|| cards::view(online, cards::wanted(online)?))
    };
    let contents = view! {
        {online.arena.view(labels, &|side| plays_on_note(online, side))}
        {countdown(online.game, count, is_playing)}
        {live::view(current_card)}
        {emotes::bubbles(online)}
        {shell::toolbar(online.shell, vec![extra, close])}
    };
    around_boards(online.arena, is_playing, move || card.track(), contents.into_any())
}

fn plays_on_note(online: Online, side: usize) -> AnyView {
    let note = move || {
        let words = live::text(move || tell(online, text::PLAYS_ON, 1));
        view! { <p class="plays-on" role="status">{words}</p> }.into_any()
    };
    live::when(move || side == 1 && online.is_out.get(), note).into_any()
}

/// Playing counts as a change, which is what asks for the frame after this one.
fn frame(online: Online, now_ms: f64) {
    if online.read(KnownMatch::is_moving) == Some(true) {
        online.play(|known| known.run_until(now_ms));
    }
    online.paint();
}

impl Playable for Online {
    fn is_playing(&self) -> bool {
        let has_boards = self.showing.get_untracked() == Showing::Boards;
        has_boards
            && untrack(|| cards::wanted(*self)).is_none()
            && self.read(KnownMatch::is_in_play) == Some(true)
    }

    fn steer(&self, _: usize, steering: Steering) {
        self.play(|known| known.steer(steering));
    }

    fn release(&self, _: usize, x: Option<f32>) -> bool {
        self.play(|known| known.drop_at(x))
    }

    /// Nobody can pause it, so this asks about leaving, if that would lose the match.
    fn interrupt(&self, is_escape: bool) {
        let is_at_stake = self.showing.get_untracked() == Showing::Boards
            && self.read(KnownMatch::is_in_play) == Some(true);
        if is_at_stake {
            self.is_leaving.set(!self.is_leaving.get_untracked());
        } else if is_escape {
            self.close();
        }
    }
}

impl ConsoleTarget for Online {
    fn look(&self, at: &mut dyn FnMut(Board, BoardView)) {
        self.read(|known| at(known.board(0), self.arena.boards[0]));
    }

    fn skip(&self, ticks: u32) {
        self.play(|known| known.skip(ticks));
    }

    fn paint(&self) {
        let has_boards =
            matches!(self.stage.get_untracked(), Some(Stage::Playing | Stage::Over(_)));
        if self.is_on_show() && has_boards && self.showing.get_untracked() == Showing::Boards {
            self.read(|it| self.arena.paint([it.board(0), it.board(1)], it.games()));
        }
    }

    fn drop_at(&self, x: Option<f32>) -> bool {
        self.release(0, x)
    }

    fn replay(&self) -> Option<String> {
        self.read(KnownMatch::replay)?
    }

    /// It is over only once the server has the result too.
    fn describe_match(&self) -> JsValue {
        let describe = |known: &KnownMatch| {
            let outcome = known
                .games()
                .outcome()
                .filter(|_| known.status().result.is_some() && known.stage() != Stage::Loading);
            let is_running = known.stage() == Stage::Playing
                && known.count() == 0
                && self.stop.read_untracked().is_none();
            Arena::describe(known.games(), outcome, !is_running, known.status().you)
        };
        self.read(describe).unwrap_or(JsValue::NULL)
    }
}

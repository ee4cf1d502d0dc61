//! Pointers, keys, gamepads and the console, in practice.

use leptos::prelude::*;
use melonforge_play::gamepad::{Heading, PadInput};
use melonforge_play::keys::Command;
use melonforge_play::{Board, Steering};
use wasm_bindgen::JsValue;
use web_sys::KeyboardEvent;

use super::{Hint, PracticeGame, Status};
use crate::browser::page::listen;
use crate::game::{
    BoardView, ConsoleTarget, PointerTarget, attach_pointer, command_of, released_way,
};
use crate::replays::names::PRACTICE;
use crate::shell::Event;

/// A drop within this many px of the hint is made at it.
const NEAR_HINT: f32 = 14.0;

pub fn attach(practice: PracticeGame) {
    let (shell, target) = (practice.shell, &*Box::leak(Box::new(practice)));
    attach_pointer(target, ".practice .stage, .practice .stage *");
    practice.game.add_console_target(PRACTICE, target);
    listen("keydown", move |key: &KeyboardEvent| {
        if let Some(command) = command_of(shell, key).filter(|_| practice.is_on_show()) {
            key.prevent_default();
            if !key.repeat() {
                practice.obey(command);
            }
        }
    });
    listen("keyup", move |key: &KeyboardEvent| {
        released_way(shell, key).inspect(|&way| practice.steer(Steering::Release(way)));
    });
    // A key that is let go in another window sends no `keyup` to this one.
    listen("blur", move |_: &web_sys::Event| practice.steer(Steering::LetGo));
    shell.listen(move |event| {
        if let Event::Gamepad { input, is_taken, .. } = *event
            && practice.is_in_play()
        {
            is_taken.set(practice.obey_gamepad(input));
        }
    });
}

impl PracticeGame {
    fn is_on_show(self) -> bool {
        untrack(|| self.shell.is_on_top(PRACTICE))
    }

    fn is_in_play(self) -> bool {
        self.is_on_show()
            && matches!(self.status.get_untracked(), Status { seeking: None, ending: None, .. })
    }

    fn steer(self, steering: Steering) {
        self.act(|practice| practice.steer(steering));
    }

    /// No finger can hit a place to the pixel, and the advice may depend on that.
    fn taken_hint(self, x: f32) -> f32 {
        match self.hint.get_untracked() {
            Hint::At(advised) if (advised - x).abs() <= NEAR_HINT => advised,
            _ => x,
        }
    }

    fn obey(self, command: Command) {
        match command {
            Command::Steer(way) => {
                self.board.focus();
                self.steer(Steering::Press(way));
            }
            Command::Drop => _ = self.make_move(|practice| practice.drop_at(None)),
            Command::Undo => self.undo(),
            Command::Hint => self.ask_hint(),
            Command::Pause | Command::Restart | Command::Speed => {}
        }
    }

    /// Up gives a hint and down undoes. False if it is left to the menus.
    fn obey_gamepad(self, input: PadInput) -> bool {
        match input {
            PadInput::Steer(steering) => self.steer(steering),
            PadInput::Confirm => self.obey(Command::Drop),
            PadInput::Move(Heading::Up) => self.ask_hint(),
            PadInput::Move(Heading::Down) => self.undo(),
            PadInput::Move(_) | PadInput::Pause | PadInput::Unplugged => {}
            PadInput::Back => return false,
        }
        true
    }
}

impl PointerTarget for PracticeGame {
    fn side_at(&self, _: f64) -> Option<usize> {
        self.is_in_play().then_some(0)
    }

    fn aim(&self, _: usize, x: f64) {
        self.steer(Steering::PointAt(self.board.x_at(x)));
    }

    fn drop_at(&self, _: usize, x: f64) {
        self.make_move(|practice| practice.drop_at(Some(self.taken_hint(self.board.x_at(x)))));
    }
}

impl ConsoleTarget for PracticeGame {
    fn look(&self, at: &mut dyn FnMut(Board, BoardView)) {
        self.read(|practice| at(practice.board(), self.board));
    }

    fn skip(&self, ticks: u32) {
        self.act(|practice| practice.skip(ticks));
    }

    fn paint(&self) {
        self.read(|practice| self.board.paint(practice.board()));
    }

    fn drop_at(&self, x: Option<f32>) -> bool {
        self.make_move(|practice| practice.drop_at(x))
    }

    fn replay(&self) -> Option<String> {
        None
    }

    fn describe_match(&self) -> JsValue {
        JsValue::NULL
    }
}

//! Who moves which board: a keyboard that two share, a gamepad each, or a half of the screen each.

use leptos::prelude::*;
use melonforge_play::gamepad::PadInput;
use melonforge_play::keys::{Command, Key};
use melonforge_play::{Steering, Way};
use web_sys::KeyboardEvent;

use crate::browser::page::{self, listen};
use crate::game::arena::Arena;
use crate::game::{PointerTarget, attach_pointer, command_of};
use crate::shell::{Event, Shell};

/// A match, be it at this device or online.
pub trait Playable: Sync {
    /// Whether its boards take input.
    fn is_playing(&self) -> bool;
    fn steer(&self, side: usize, steering: Steering);
    /// Drops at `x`, or else at the aim.
    fn release(&self, side: usize, x: Option<f32>) -> bool;
    /// Answers the key or the button that pauses.
    fn interrupt(&self, is_escape: bool);
    /// Answers the key that drops, while the boards take no input.
    fn go_on(&self) {}
}

#[derive(Clone, Copy)]
pub struct Controls {
    pub shell: Shell,
    /// The name of the match's screen.
    pub screen: &'static str,
    pub arena: Arena,
    pub target: &'static dyn Playable,
}

impl Controls {
    pub fn attach(self) {
        attach_pointer(Box::leak(Box::new(self)), ".match .stage, .match .field *");
        listen("keydown", move |key: &KeyboardEvent| self.press(key));
        listen("keyup", move |key: &KeyboardEvent| {
            if let Some((side, Some(way))) = self.meaning(key) {
                self.target.steer(side, Steering::Release(way));
            }
        });
        // A key that is let go in another window sends no `keyup` to this one.
        listen("blur", move |_: &web_sys::Event| {
            (0..2).for_each(|side| self.target.steer(side, Steering::LetGo));
        });
        self.shell.listen(move |event| {
            if let Event::Gamepad { number, input, is_taken } = *event
                && self.is_on_show()
            {
                is_taken.set(self.obey_gamepad(number, input));
            }
        });
    }

    fn is_on_show(self) -> bool {
        untrack(|| self.shell.is_on_top(self.screen))
    }

    fn is_playing(self) -> bool {
        self.is_on_show() && self.target.is_playing()
    }

    /// One who plays alone may use what is meant for either side.
    fn own_side(self, wanted: usize) -> usize {
        self.arena.lineup.read_untracked().you.unwrap_or(wanted.min(1))
    }

    /// A key's side, and the way that it aims, or else none for a drop. One who plays alone has their
    /// own keys, and those of two that mean nothing else.
    fn meaning(self, event: &KeyboardEvent) -> Option<(usize, Option<Way>)> {
        let (keys, you) =
            (&self.shell.settings.read_untracked().keys, self.arena.lineup.read_untracked().you);
        let key = Key { key: &event.key(), code: &event.code() };
        match (you, keys.command(key)) {
            (Some(you), Some(Command::Steer(way))) => Some((you, Some(way))),
            (Some(you), Some(Command::Drop)) => Some((you, None)),
            _ => keys.of_pair(key).map(|(side, way)| (self.own_side(side), way)),
        }
    }

    fn press(self, key: &KeyboardEvent) {
        if !self.is_on_show() || !page::is_free(key) {
            return;
        }
        let played = self.meaning(key).filter(|_| self.is_playing());
        let command = command_of(self.shell, key);
        if played.is_some() || matches!(command, Some(Command::Pause | Command::Drop)) {
            key.prevent_default();
        }
        match (played, command) {
            _ if key.repeat() => {}
            (Some((side, Some(way))), _) => self.target.steer(side, Steering::Press(way)),
            (Some((side, None)), _) => _ = self.target.release(side, None),
            (_, Some(Command::Pause)) => self.target.interrupt(key.key() == "Escape"),
            (_, Some(Command::Drop)) => self.target.go_on(),
            _ => {}
        }
    }

    /// False if it is left to the menus.
    fn obey_gamepad(self, number: usize, input: PadInput) -> bool {
        let side = self.own_side(number);
        match input {
            PadInput::Pause => self.target.interrupt(false),
            _ if !self.is_playing() => return false,
            PadInput::Unplugged => self.target.interrupt(false),
            PadInput::Steer(steering) => self.target.steer(side, steering),
            PadInput::Confirm => _ = self.target.release(side, None),
            PadInput::Move(_) | PadInput::Back => {}
        }
        true
    }
}

impl PointerTarget for Controls {
    fn side_at(&self, x: f64) -> Option<usize> {
        let width = || window().inner_width().ok().and_then(|it| it.as_f64()).unwrap_or_default();
        self.is_playing().then(|| self.own_side(usize::from(x > width() / 2.0)))
    }

    fn aim(&self, side: usize, x: f64) {
        self.target.steer(side, Steering::PointAt(self.arena.boards[side].x_at(x)));
    }

    fn drop_at(&self, side: usize, x: f64) {
        self.target.release(side, Some(self.arena.boards[side].x_at(x)));
    }
}

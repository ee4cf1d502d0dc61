//! Reads the gamepads for as long as there are any, and hands each input to a board or to the menus.

use std::cell::Cell;

use leptos::prelude::untrack;
use melonforge_play::gamepad::{Gamepad, PadInput};
use melonforge_play::{Phase, Solo};

use super::menus;
use crate::browser::{gamepads, page};
use crate::game::CurrentGame;
use crate::shell::{Event, Shell};
use crate::ui::Stored;

#[derive(Clone, Copy)]
struct Poller {
    shell: Shell,
    game: CurrentGame,
    /// By the browser's index. One that is unplugged keeps its place, so that the other keeps its side.
    pads: Stored<Vec<(u32, Gamepad)>>,
    is_running: Stored<bool>,
}

pub fn start(shell: Shell, game: CurrentGame) {
    let poller = Poller { shell, game, pads: Stored::default(), is_running: Stored::default() };
    page::listen("gamepadconnected", move |_: &web_sys::Event| poller.run());
    page::listen("gamepaddisconnected", move |_: &web_sys::Event| {
        untrack(|| poller.hand_over(0, PadInput::Unplugged))
    });
    menus::hide_focus_at_pointer();
    poller.run();
}

impl Poller {
    fn run(self) {
        if !std::mem::replace(&mut *self.is_running.write(), true) {
            page::on_next_frame(move |now_ms| untrack(|| self.frame(now_ms)));
        }
    }

    fn frame(self, now_ms: f64) {
        self.is_running.set(false);
        for (index, reading) in gamepads::read() {
            self.run();
            let number = self.number_of(index);
            let inputs = self.pads.write()[number].1.read(reading, now_ms);
            inputs.into_iter().for_each(|input| self.hand_over(number, input));
        }
    }

    fn number_of(self, index: u32) -> usize {
        let mut pads = self.pads.write();
        pads.iter().position(|(known, _)| *known == index).unwrap_or_else(|| {
            pads.push((index, Gamepad::default()));
            pads.len() - 1
        })
    }

    fn hand_over(self, number: usize, input: PadInput) {
        if input == PadInput::Confirm {
            self.game.wake_sound();
        }
        let is_taken = Cell::new(false);
        self.shell.announce(Event::Gamepad { number, input, is_taken: &is_taken });
        if !is_taken.get() && !self.play_solo(input) {
            menus::obey(input);
        }
    }

    /// False if it is left to the menus.
    fn play_solo(self, input: PadInput) -> bool {
        let game = self.game;
        match (input, game.read(Solo::phase)) {
            _ if self.shell.is_covered() => return false,
            (PadInput::Pause, Phase::Playing | Phase::Paused) => game.act(Solo::toggle_pause),
            (PadInput::Unplugged, _) => game.act(Solo::pause),
            (PadInput::Steer(steering), Phase::Playing) => game.act(|solo| solo.steer(steering)),
            (PadInput::Confirm, Phase::Playing) => _ = game.act(Solo::drop_at_aim),
            (_, phase) => return phase == Phase::Playing,
        }
        true
    }
}

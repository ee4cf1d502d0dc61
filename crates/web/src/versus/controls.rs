//! Who moves which board: a keyboard that two share, a gamepad each, or a half of the screen each.

use leptos::prelude::window;
use melonforge_play::gamepad::PadInput;
use melonforge_play::{MatchPhase, Steering, Way};
use web_sys::KeyboardEvent;

use super::current_match::CurrentMatch;
use super::names::MATCH;
use crate::browser::page::{self, listen};
use crate::game::{Command, PointerTarget, attach_pointer, command_of};
use crate::shell::Event;

pub fn attach(current: &'static CurrentMatch) {
    attach_pointer(current, ".match .stage, .match .field *");
    listen("keydown", |key: &KeyboardEvent| press(*current, key));
    listen("keyup", |key: &KeyboardEvent| {
        if let Some((side, Some(way))) = meaning(*current, key) {
            current.act(|versus| versus.steer(side, Steering::Release(way)));
        }
    });
    // A key that is let go in another window sends no `keyup` to this one.
    listen("blur", |_: &web_sys::Event| {
        current.act(|versus| (0..2).for_each(|side| versus.steer(side, Steering::LetGo)));
    });
    current.shell.listen(|event| {
        if let Event::Gamepad { number, input, is_taken } = *event
            && current.is_on_show()
        {
            is_taken.set(obey_gamepad(*current, number, input));
        }
    });
}

impl CurrentMatch {
    fn is_playing(self) -> bool {
        self.phase.get_untracked() == MatchPhase::Playing && self.is_on_show()
    }

    /// One who plays alone may use what is meant for either side.
    fn own_side(self, wanted: usize) -> usize {
        if self.read(|versus| versus.is_here(1)) == Some(true) { wanted.min(1) } else { 0 }
    }
}

/// A key's side, and the way that it aims, or else none for a drop. Keys go by their places, so
/// that the left player's are at the left in every layout.
fn meaning(current: CurrentMatch, key: &KeyboardEvent) -> Option<(usize, Option<Way>)> {
    let (side, way) = match key.code().as_str() {
        "KeyA" => (0, Some(Way::Left)),
        "KeyD" => (0, Some(Way::Right)),
        "KeyS" | "KeyW" | "Space" => (0, None),
        "ArrowLeft" => (1, Some(Way::Left)),
        "ArrowRight" => (1, Some(Way::Right)),
        "ArrowDown" | "ArrowUp" | "Enter" | "NumpadEnter" => (1, None),
        _ => return None,
    };
    Some((current.own_side(side), way))
}

fn press(current: CurrentMatch, key: &KeyboardEvent) {
    let presses_a_button =
        matches!(key.key().as_str(), " " | "Enter") && page::is_from(key, "button");
    if !current.is_on_show() || key.default_prevented() || page::is_taken(key) || presses_a_button {
        return;
    }
    let (played, command) =
        (meaning(current, key).filter(|_| current.is_playing()), command_of(key));
    if played.is_some() || matches!(command, Some(Command::Pause | Command::Drop)) {
        key.prevent_default();
    }
    match (played, command, current.phase.get_untracked()) {
        _ if key.repeat() => {}
        (Some((side, Some(way))), ..) => {
            current.act(|versus| versus.steer(side, Steering::Press(way)))
        }
        (Some((side, None)), ..) => _ = current.act(|versus| versus.drop_at(side, None)),
        (_, Some(Command::Pause), MatchPhase::Over(_) | MatchPhase::Loading)
            if key.key() == "Escape" =>
        {
            current.shell.close_screen(MATCH);
        }
        (_, Some(Command::Pause), _) | (_, Some(Command::Drop), MatchPhase::Paused) => {
            current.toggle_pause()
        }
        _ => {}
    }
}

/// False if it is left to the menus.
fn obey_gamepad(current: CurrentMatch, number: usize, input: PadInput) -> bool {
    let (side, is_playing) = (current.own_side(number), current.is_playing());
    match input {
        PadInput::Pause => current.toggle_pause(),
        _ if !is_playing => return false,
        PadInput::Steer(steering) => current.act(|versus| versus.steer(side, steering)),
        PadInput::Confirm => _ = current.act(|versus| versus.drop_at(side, None)),
        PadInput::Move(_) | PadInput::Back => {}
    }
    true
}

impl PointerTarget for CurrentMatch {
    fn side_at(&self, x: f64) -> Option<usize> {
        let width = || window().inner_width().ok().and_then(|it| it.as_f64()).unwrap_or_default();
        self.is_playing().then(|| self.own_side(usize::from(x > width() / 2.0)))
    }

    fn aim(&self, side: usize, x: f64) {
        let x = self.arena.boards[side].x_at(x);
        self.act(|versus| versus.steer(side, Steering::PointAt(x)));
    }

    fn drop_at(&self, side: usize, x: f64) {
        let x = self.arena.boards[side].x_at(x);
        self.act(|versus| versus.drop_at(side, Some(x)));
    }
}

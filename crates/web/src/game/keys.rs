//! The keyboard.

use leptos::prelude::untrack;
use melonforge_play::{Phase, Solo, Steering, Way};
use web_sys::KeyboardEvent;

use super::CurrentGame;
use crate::browser::page::{self, listen};

#[derive(Clone, Copy)]
pub enum Command {
    Steer(Way),
    Drop,
    Pause,
    Restart,
    Undo,
    Speed,
}

pub(super) fn attach(game: CurrentGame) {
    listen("keydown", move |event: &KeyboardEvent| {
        let phase = game.read(Solo::phase);
        let is_on_show = phase != Phase::Start && !untrack(|| game.shell.is_covered());
        if let Some(command) = command_of(event).filter(|_| is_on_show) {
            event.prevent_default();
            if !event.repeat() {
                obey(game, command, phase);
            }
        }
    });
    listen("keyup", move |event: &KeyboardEvent| {
        if let Some(Command::Steer(way)) = meaning(event) {
            game.act(|solo| solo.steer(Steering::Release(way)));
        }
    });
    // A key that is let go in another window sends no `keyup` to this one.
    listen("blur", move |_: &web_sys::Event| game.act(|solo| solo.steer(Steering::LetGo)));
}

/// What a key asks of a board, unless it has closed a screen, or is meant for a field or a button.
pub fn command_of(event: &KeyboardEvent) -> Option<Command> {
    let command = meaning(event)?;
    let presses_a_button = matches!(command, Command::Drop) && page::is_from(event, "button, a");
    (!event.default_prevented() && !page::is_taken(event) && !presses_a_button).then_some(command)
}

fn meaning(event: &KeyboardEvent) -> Option<Command> {
    // A layout with no Latin letters has R and P only as places on the keyboard.
    let name = if event.key().is_ascii() { event.key() } else { event.code() };
    match name.as_str() {
        "ArrowLeft" => Some(Command::Steer(Way::Left)),
        "ArrowRight" => Some(Command::Steer(Way::Right)),
        " " | "Enter" => Some(Command::Drop),
        "p" | "P" | "KeyP" | "Escape" => Some(Command::Pause),
        "s" | "S" | "KeyS" => Some(Command::Speed),
        "r" | "R" | "KeyR" => Some(Command::Restart),
        "u" | "U" | "KeyU" => Some(Command::Undo),
        _ => None,
    }
}

fn obey(game: CurrentGame, command: Command, phase: Phase) {
    match (command, phase) {
        (Command::Steer(way), Phase::Playing) => {
            game.board.focus();
            game.act(|solo| solo.steer(Steering::Press(way)));
        }
        (Command::Drop, Phase::Playing) => _ = game.act(Solo::drop_at_aim),
        (Command::Drop, Phase::Paused) | (Command::Pause, _) => game.act(Solo::toggle_pause),
        (Command::Restart, _) => game.restart(),
        (Command::Undo, _) => game.undo_restart(),
        (Command::Steer(_) | Command::Drop | Command::Speed, _) => {}
    }
}

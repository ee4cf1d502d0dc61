//! The keyboard.

use leptos::prelude::untrack;
use melonforge_play::keys::{Command, Key};
use melonforge_play::{Phase, Solo, Steering, Way};
use web_sys::KeyboardEvent;

use super::CurrentGame;
use crate::browser::page::{self, listen};
use crate::shell::Shell;

pub(super) fn attach(game: CurrentGame) {
    listen("keydown", move |event: &KeyboardEvent| {
        let phase = game.read(Solo::phase);
        let is_on_show = phase != Phase::Start && !untrack(|| game.shell.is_covered());
        if let Some(command) = command_of(game.shell, event).filter(|_| is_on_show) {
            event.prevent_default();
            if !event.repeat() {
                obey(game, command, phase);
            }
        }
    });
    listen("keyup", move |event: &KeyboardEvent| {
        if let Some(way) = released_way(game.shell, event) {
            game.act(|solo| solo.steer(Steering::Release(way)));
        }
    });
    // A key that is let go in another window sends no `keyup` to this one.
    listen("blur", move |_: &web_sys::Event| game.act(|solo| solo.steer(Steering::LetGo)));
}

/// What a key asks of a board, unless it has closed a screen, or is meant for a field or a button.
pub fn command_of(shell: Shell, event: &KeyboardEvent) -> Option<Command> {
    meaning(shell, event).filter(|_| page::is_free(event))
}

/// The way that a key which has come up was aiming.
pub fn released_way(shell: Shell, event: &KeyboardEvent) -> Option<Way> {
    if let Command::Steer(way) = meaning(shell, event)? { Some(way) } else { None }
}

fn meaning(shell: Shell, event: &KeyboardEvent) -> Option<Command> {
    shell.settings.read_untracked().keys.command(Key { key: &event.key(), code: &event.code() })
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
        (Command::Steer(_) | Command::Drop | Command::Hint | Command::Speed, _) => {}
    }
}

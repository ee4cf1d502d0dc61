//! The keyboard.

use leptos::prelude::GetUntracked;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::board;
use crate::app::{App, Phase, Session, Sheet, Way};
use crate::browser::page::{is_composing, listen};

#[derive(Clone, Copy)]
enum Command {
    Steer(Way),
    Drop,
    Pause,
    /// Closes what is open, and pauses a game.
    Escape,
    Restart,
    Undo,
    Speed,
}

pub fn attach(app: App) {
    listen("keydown", move |event: &KeyboardEvent| {
        let phase = app.read(Session::phase);
        let Some(command) = command(event).filter(|&command| is_for_the_game(event, command))
        else {
            return;
        };
        match (app.sheet.get_untracked(), command, phase) {
            (
                Some(
                    Sheet::Replays
                    | Sheet::Share
                    | Sheet::Leaderboard
                    | Sheet::Forge
                    | Sheet::Backup,
                ),
                Command::Escape,
                _,
            ) => app.close_sheet(),
            (Some(_), ..) | (.., Phase::Start) => return,
            (.., Phase::Watching) => control_viewer(app, command, event.repeat()),
            _ if event.repeat() => {}
            _ => obey(app, command, phase),
        }
        event.prevent_default();
    });
    listen("keyup", move |event: &KeyboardEvent| {
        if let Some(Command::Steer(way)) = command(event) {
            app.act(|session| session.aim.release(way));
        }
    });
    // A key that is let go in another window sends no `keyup` to this one.
    listen("blur", move |_: &web_sys::Event| app.act(|session| session.aim.release_all()));
}

fn command(event: &KeyboardEvent) -> Option<Command> {
    // A layout with no Latin letters has R and P only as places on the keyboard.
    let name = if event.key().is_ascii() { event.key() } else { event.code() };
    match name.as_str() {
        "ArrowLeft" => Some(Command::Steer(Way::Left)),
        "ArrowRight" => Some(Command::Steer(Way::Right)),
        " " | "Enter" => Some(Command::Drop),
        "p" | "P" | "KeyP" => Some(Command::Pause),
        "Escape" => Some(Command::Escape),
        "s" | "S" | "KeyS" => Some(Command::Speed),
        "r" | "R" | "KeyR" => Some(Command::Restart),
        "u" | "U" | "KeyU" => Some(Command::Undo),
        _ => None,
    }
}

fn is_for_the_game(event: &KeyboardEvent, command: Command) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok());
    let on = |selector| target.as_ref().is_some_and(|target| target.matches(selector) == Ok(true));
    let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let leaves_a_sheet = matches!(command, Command::Escape) && on(".sheet *");
    let typing = is_composing(event)
        || on("input:not([type=range], [readonly]), textarea, select") && !leaves_a_sheet
        || target.as_ref().is_some_and(HtmlElement::is_content_editable);
    let presses_a_button = matches!(command, Command::Drop) && on("button, a");
    !shortcut && !typing && !presses_a_button
}

fn obey(app: App, command: Command, phase: Phase) {
    match (command, phase) {
        (Command::Steer(way), Phase::Playing) => {
            board::focus();
            app.act(|Session { aim, game, .. }| aim.press(way, game));
        }
        (Command::Drop, Phase::Playing) => _ = app.act(Session::drop_at_aim),
        (Command::Drop, Phase::Paused) | (Command::Pause | Command::Escape, _) => {
            app.act(Session::toggle_pause)
        }
        (Command::Restart, _) => app.restart(),
        (Command::Undo, _) => app.undo_restart(),
        (Command::Steer(_) | Command::Drop | Command::Speed, _) => {}
    }
}

fn control_viewer(app: App, command: Command, repeat: bool) {
    match command {
        Command::Steer(way) => app.act(|session| session.jump(way)),
        _ if repeat => {}
        Command::Drop | Command::Pause => app.act(Session::toggle_playback),
        Command::Speed => app.act(Session::next_speed),
        Command::Restart => app.act(|session| session.seek_to(0)),
        Command::Escape => app.stop_watching(),
        Command::Undo => {}
    }
}

//! Answers the game's events with sounds and toasts.

use melonforge_play::Event;
use web_sys::PointerEvent;

use super::{Cue, CurrentGame};
use crate::browser::audio::Speaker;
use crate::browser::page::{self, listen};
use crate::shell;

impl CurrentGame {
    /// Browsers differ on which events count as a gesture. A finger going down is never one.
    pub(super) fn wake_sound_at_gestures(self) {
        let wake = move || self.wake_sound();
        for name in ["pointerup", "touchend", "keydown"] {
            listen(name, move |_: &web_sys::Event| wake());
        }
        listen("pointerdown", move |event: &PointerEvent| {
            if event.pointer_type() == "mouse" {
                wake();
            }
        });
    }

    /// Call at a gesture.
    pub fn wake_sound(self) {
        self.sound.write().wake();
    }

    pub fn play_sound(self, cue: Cue) {
        self.sound.write().play(cue);
        if matches!(cue, Cue::Drop) {
            self.shell.announce(shell::Event::FruitDropped);
        }
    }

    /// `None` while the page is silent.
    pub fn with_speaker<T>(self, play: impl FnOnce(&Speaker) -> T) -> Option<T> {
        self.sound.read().speaker().map(play)
    }

    pub(super) fn follow_sound_settings(self) {
        self.sound.write().follow(&self.shell.settings.read_untracked(), !page::is_hidden());
    }

    pub(super) fn give_feedback(self, event: &Event) {
        match *event {
            Event::Started => self.play_sound(Cue::Start),
            Event::TierFound => self.play_sound(Cue::NewTier),
            Event::Left => self.board.toasts.clear(),
            Event::Rules(event) => {
                Cue::all_of(event).for_each(|cue| self.play_sound(cue));
                self.board.toasts.hear(event);
                if matches!(event, melonforge_game::Event::Merged { .. }) {
                    self.shell.prefetch();
                }
            }
            Event::Finished(_) | Event::Reopened(_) => {}
        }
    }
}

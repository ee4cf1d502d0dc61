//! Answers the game's events with sounds, toasts, newly found tiers and dropped materials.

use leptos::prelude::*;
use melonforge_forge::material_of;
use melonforge_game::{Event, Mode, Tier};
use web_sys::PointerEvent;

use super::{App, Session};
use crate::browser::page::listen;
use crate::sound::Cue;

/// A replay at a higher speed than this is silent, since it would be a rattle.
const FASTEST_HEARD: u32 = 2;

/// News that shows over the board for a moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Toast {
    LargestPair,
    Coin,
}

impl App {
    /// Browsers differ on which events count as a gesture. A finger going down is never one.
    pub(super) fn wake_sound_at_gestures(self) {
        let wake = move || self.sound.write_value().wake();
        for name in ["pointerup", "touchend", "keydown"] {
            listen(name, move |_: &web_sys::Event| wake());
        }
        listen("pointerdown", move |event: &PointerEvent| {
            if event.pointer_type() == "mouse" {
                wake();
            }
        });
    }

    pub fn toggle_mute(self) {
        self.set_muted(!self.muted.get_untracked());
    }

    pub(super) fn set_muted(self, muted: bool) {
        self.muted.set(muted);
        self.sound.write_value().set_muted(muted);
        self.saves.write_value().settings.change(&mut |settings| settings.muted = muted);
        self.publish();
    }

    pub(super) fn play(self, cue: Cue) {
        self.sound.write_value().play(cue);
    }

    pub(super) fn answer(self, event: Event) {
        let viewing = self.read(Session::viewing);
        if viewing.is_none_or(|viewing| viewing.speed <= FASTEST_HEARD) {
            Cue::all_of(event).for_each(|cue| self.play(cue));
        }
        match event {
            Event::Merged { tier, position, .. } if viewing.is_none() => {
                self.find(self.mode(), tier);
                if let Some(material) = material_of(tier).filter(|_| self.read(Session::is_earning))
                {
                    self.spoils.finds.write().push((material, position));
                }
            }
            Event::Cleared { .. } => self.toast(Toast::LargestPair),
            Event::CoinEarned => self.toast(Toast::Coin),
            _ => {}
        }
    }

    fn find(self, mode: Mode, tier: Tier) {
        if self.saves.write_value().find(mode, tier) {
            let mut session = self.session.write_value();
            session.just_found = session.just_found.with(tier);
            self.play(Cue::NewTier);
        }
    }

    fn toast(self, toast: Toast) {
        self.toasts.write().push_back(toast);
    }
}

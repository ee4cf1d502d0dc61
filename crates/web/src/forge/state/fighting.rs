//! A stage's fight. The backend decides it at once, and its blows are then played back.

use leptos::prelude::*;
use melonforge_forge::action::Challenge;
use melonforge_forge::{Action, Blow, Fight, Loot};

use super::{Forge, Tab};
use crate::browser::page;
use crate::game::Cue;

/// A fight's blows share this many ms, within the limits for one blow.
const FIGHT_MS: i32 = 4000;
const BLOW_MS: (i32, i32) = (150, 420);

/// The latest fight. It outlasts a change of tab, so that its result is never missed.
#[derive(Clone)]
pub struct Bout {
    pub stage: u32,
    pub fight: Fight,
    pub gained: Loot,
    /// How many blows have been shown. One more than there are means that it is over.
    pub shown: usize,
    pub was_skipped: bool,
    /// Whether its result has been on show.
    pub was_seen: bool,
}

impl Bout {
    pub fn is_over(&self) -> bool {
        self.shown > self.fight.blows.len()
    }

    pub fn blow(&self) -> Option<Blow> {
        self.fight.blows.get(self.shown.checked_sub(1)?).copied()
    }

    pub fn damage_to(&self, hero: bool) -> u32 {
        let blows = self.fight.blows.iter().take(self.shown).filter(|blow| blow.by_hero != hero);
        blows.fold(0, |sum, blow| sum.saturating_add(blow.damage))
    }
}

impl Forge {
    /// The warehouse takes the result in only afterwards, so that nothing gives it away.
    pub fn fight(self, stage: u32) {
        self.exclusively(async move || {
            let Some(outcome) = self.send(Action::Fight(Challenge { stage })).await else { return };
            if let Some(fight) = outcome.fight.clone() {
                let gained = outcome.gained.clone();
                self.play_back(Bout {
                    stage,
                    fight,
                    gained,
                    shown: 0,
                    was_skipped: false,
                    was_seen: false,
                })
                .await;
            }
            self.mark_as_new(&outcome.gained);
            self.accept(&outcome).await;
        });
    }

    pub fn skip_fight(self) {
        if let Some(bout) = &mut *self.bout.write() {
            (bout.shown, bout.was_skipped) = (bout.shown.max(bout.fight.blows.len()), true);
        }
    }

    /// It goes straight to the end if it is skipped, or if the arena is left.
    async fn play_back(self, bout: Bout) {
        let pause = (FIGHT_MS / bout.fight.blows.len().max(1) as i32).clamp(BLOW_MS.0, BLOW_MS.1);
        let ending = if bout.fight.won { Cue::NewTier } else { Cue::End };
        self.bout.set(Some(bout));
        while self.show_next_blow() {
            self.play(Cue::Tap { speed: f32::MAX });
            page::sleep(pause).await;
        }
        if self.is_at_arena() {
            self.play(ending);
        }
    }

    /// False once there is none.
    fn show_next_blow(self) -> bool {
        if !self.is_at_arena() {
            self.skip_fight();
        }
        self.bout.write().as_mut().is_some_and(|bout| {
            bout.shown += 1;
            bout.was_seen = bout.is_over() && self.is_at_arena();
            !bout.is_over()
        })
    }

    fn is_at_arena(self) -> bool {
        self.shown.get_untracked() && self.tab.get_untracked() == Tab::Adventure
    }
}

//! What becomes of a game as it finishes. It is stored at once, with no wait for the part that sends it.

use melonforge_api::{Backend, Window};
use melonforge_play::online::{Queue, Standing};
use melonforge_play::saves::{Saves, Unsent};
use melonforge_play::{Event, FinishedGame};

use super::listing::Choice;
use crate::game::CurrentGame;
use crate::shell::Shell;
use crate::ui::{Changes, Stored};

#[derive(Clone, Copy)]
pub struct Submissions {
    pub shell: Shell,
    pub game: CurrentGame,
    queue: Stored<Queue>,
    changed: Changes,
}

impl Submissions {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        Self { shell, game, queue: Stored::default(), changed: Changes::new() }
    }

    /// True if there is now a game on the card.
    pub fn hear(self, event: &Event) -> bool {
        match event {
            Event::Finished(game) => self.take(game, true).is_some(),
            Event::Reopened(game) => self.take(game, false).is_some(),
            Event::Left => {
                self.change(|queue, _| queue.forget_latest());
                false
            }
            _ => false,
        }
    }

    /// Reactive.
    pub fn read<T>(self, look: impl FnOnce(&Queue) -> T) -> T {
        self.changed.track();
        look(&self.queue.read())
    }

    /// Of the game on the card, unless that is not one to rank. Reactive.
    pub fn standing(self) -> Option<Standing> {
        self.read(Queue::standing)
    }

    pub fn change<T>(self, change: impl FnOnce(&mut Queue, &mut Saves) -> T) -> T {
        let outcome = change(&mut self.queue.write(), &mut self.shell.saves());
        self.changed.notify();
        self.shell.report_trouble();
        outcome
    }

    /// Unless it `is_new`, it has been through here before a reload.
    fn take(self, game: &FinishedGame, is_new: bool) -> Option<()> {
        let replay = game.replay.as_ref().filter(|_| game.score > 0)?;
        let (owner, _) = replay.origin.run()?;
        let (text, place) = (replay.to_string(), Choice::of(replay));
        let is_queued = || self.shell.saves().outbox.get().games.iter().any(|it| it.replay == text);
        let standing = match self.shell.backend() {
            Backend::Device | Backend::TinyWebDb(_)
                if !place.comes_with(&self.game.offered_skins) =>
            {
                Standing::Unranked
            }
            Backend::TinyWebDb(_) if place.window == Window::Daily => Standing::NoDailyLeaderboard,
            _ if is_new || is_queued() => {
                // Another player may have been recovered since it began.
                let owner = self.shell.saves().identity.find(owner);
                let secret = owner.unwrap_or_else(|| self.shell.stored_player()).secret;
                let unsent = Unsent { replay: text, score: game.score, secret, refusal: None };
                self.change(|queue, saves| queue.add(saves, unsent));
                return Some(());
            }
            _ => Standing::Sent,
        };
        self.change(|queue, _| queue.show(text, standing));
        Some(())
    }
}

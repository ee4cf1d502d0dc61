//! What becomes of a game as it finishes. It is stored at once, with no wait for the part that sends it.

use melonforge_api::{Backend, Window};
use melonforge_game::PlayerId;
use melonforge_play::online::{Queue, Standing};
use melonforge_play::saves::{Saves, Unsent};
use melonforge_play::{Event, FinishedGame, PlayedFor};

use crate::game::{CurrentGame, LeaderboardChoice};
use crate::shell::Shell;
use crate::ui::{Changes, Stored, Watched};

#[derive(Clone, Copy)]
pub struct Submissions {
    pub shell: Shell,
    pub game: CurrentGame,
    /// Whether the player is being asked for a nickname, beside the card.
    pub asks_name: Watched<bool>,
    queue: Stored<Queue>,
    changed: Changes,
}

impl Submissions {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        Self {
            shell,
            game,
            asks_name: Watched::new(false),
            queue: Stored::default(),
            changed: Changes::new(),
        }
    }

    /// True if there is now a game on the card.
    pub fn hear(self, event: &Event) -> bool {
        match event {
            Event::Finished(game) => self.take(game, true).is_some(),
            Event::Reopened(game) => self.take(game, false).is_some(),
            Event::Left => {
                self.change(|queue, _| queue.forget_latest());
                self.asks_name.set(false);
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
        let (text, place) = (replay.to_string(), LeaderboardChoice::of(replay));
        let has_leaderboard =
            || game.played_for != PlayedFor::Nothing && place.comes_with(&self.game.offered_skins);
        let queued =
            self.shell.saves().outbox.get().games.iter().find(|it| it.replay == text).cloned();
        let standing = match self.shell.backend() {
            Backend::Device | Backend::TinyWebDb(_) if !has_leaderboard() => Standing::Unranked,
            Backend::TinyWebDb(_) if place.window == Window::Daily => Standing::NoDailyLeaderboard,
            _ if is_new || queued.is_some() => {
                let unsent = queued.unwrap_or_else(|| self.unsent(game, text, owner));
                self.change(|queue, saves| queue.add(saves, unsent));
                return Some(());
            }
            _ if self.shell.site.group.is_some() => Standing::InGroup,
            _ => Standing::Sent,
        };
        self.change(|queue, _| queue.show(text, standing));
        Some(())
    }

    fn unsent(self, game: &FinishedGame, replay: String, owner: PlayerId) -> Unsent {
        // Another player may have been recovered since it began.
        let owner = self.shell.saves().identity.find(owner);
        let secret = owner.unwrap_or_else(|| self.shell.stored_player()).secret;
        Unsent {
            replay,
            score: game.score,
            secret,
            refusal: None,
            played_for: game.played_for.clone(),
        }
    }
}

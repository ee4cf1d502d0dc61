//! What a game is earning, and what it has earned.
//!
//! A server pays for a game as it takes it. With no server, a finished game is stored as owed until
//! the forge has stored its loot.

use melonforge_forge::{GameTally, Material, material_of};
use melonforge_game::Vec2;
use melonforge_play::{FinishedGame, Solo};

use crate::game::CurrentGame;
use crate::shell::{Event, Shell};
use crate::ui::{Stored, Watched};

/// How the loot of the game on the game-over card stands.
#[derive(Clone, PartialEq)]
pub enum Payout {
    Pending,
    /// The server has had more play from this player than there was time for.
    Withheld,
    /// As JSON, which only the part reads. It is empty if another tab has done the paying.
    Paid(String),
}

#[derive(Clone, Copy)]
pub struct Rewards {
    pub shell: Shell,
    pub game: CurrentGame,
    /// Materials that have dropped, and where, until the pouch sets them flying.
    pub finds: Watched<Vec<(Material, Vec2)>>,
    pub payout: Watched<Option<Payout>>,
    /// What the game that `payout` is about goes by: its replay with a server, and else its nonce.
    latest: Stored<String>,
}

impl Rewards {
    pub fn new(shell: Shell, game: CurrentGame) -> Self {
        let (finds, payout) = (Watched::default(), Watched::default());
        Self { shell, game, finds, payout, latest: Stored::default() }
    }

    /// True if the game on the board, or a match, has earned something.
    pub fn hear(self, event: &Event) -> bool {
        use melonforge_play::Event::{Finished, Left, Reopened, Rules};
        match *event {
            Event::Game(&Rules(melonforge_game::Event::Merged { tier, position, .. })) => {
                let material = material_of(tier).filter(|_| self.game.read(Solo::is_earning));
                return material.map(|it| self.finds.write().push((it, position))).is_some();
            }
            Event::Game(Finished(game)) => return self.claim(game, true).is_some(),
            Event::Game(Reopened(game)) => return self.claim(game, false).is_some(),
            Event::Game(Left) => {
                self.latest.write().clear();
                self.payout.set(None);
            }
            Event::GameAccepted { replay, loot, .. } => {
                self.settle(
                    replay,
                    Some(loot.map_or(Payout::Withheld, |it| Payout::Paid(it.into()))),
                );
            }
            Event::MatchLoot(loot) => {
                let payout = |it: &str| {
                    if it == "null" { Payout::Withheld } else { Payout::Paid(it.into()) }
                };
                self.payout.set(loot.map(payout));
                return loot.is_some();
            }
            Event::GameRefused { replay } => self.settle(replay, None),
            _ => {}
        }
        false
    }

    /// Notes what came of a game, if that is the one on the card.
    pub fn settle(self, name: &str, payout: Option<Payout>) {
        if *self.latest.read() == name {
            self.payout.set(payout);
        }
    }

    /// Asks for a finished game's loot. Unless it `is_new`, that was done before a reload, and the
    /// card has something to show only if the answer is still to come.
    fn claim(self, game: &FinishedGame, is_new: bool) -> Option<()> {
        let FinishedGame { score, merged, .. } = *game;
        let replay = game.replay.as_ref().filter(|_| score > 0)?;
        let ((_, nonce), mut saves) = (replay.origin.run()?, self.shell.saves());
        let replay = replay.to_string();
        let (name, is_pending) = if self.shell.site.server().is_some() {
            let is_queued = saves.outbox.get().waiting().any(|game| game.replay == replay);
            (replay, is_new || is_queued)
        } else {
            let debt =
                (nonce.to_string(), serde_json::to_string(&GameTally { score, merged }).ok()?);
            saves.owed.change(&mut |owed| owed.extend(is_new.then(|| debt.clone())));
            let is_owed = saves.owed.get().contains(&debt);
            (debt.0, is_owed)
        };
        is_pending.then(|| {
            self.latest.set(name);
            self.payout.set(Some(Payout::Pending));
        })
    }
}

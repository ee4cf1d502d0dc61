//! Sends the queue of finished games. `melonforge_play::online::Queue` decides what goes when.

use std::cell::Cell;

use leptos::prelude::*;
use melonforge_api::tinywebdb::Account;
use melonforge_api::{Backend, Window};
use melonforge_game::Replay;
use melonforge_play::online::{Failure, Next, Queue, Standing};
use melonforge_play::saves::{RankedGame, Unsent};
use melonforge_play::{PlayedFor, device_leaderboards};
use wasm_bindgen_futures::spawn_local;

use super::Leaderboard;
use crate::browser::{page, time};
use crate::game::LeaderboardChoice;
use crate::leaderboard::backends::{server, tinywebdb};
use crate::leaderboard::listing::{Listing, Owner};
use crate::shell::{Event, Server};

/// How many ms after a failure the queue first tries again by itself.
const FIRST_RETRY: i32 = 10_000;

impl Leaderboard {
    /// Starts to send the games that wait, unless that is under way.
    pub fn send_backlog(self) {
        spawn_local(self.send_round());
    }

    pub(super) async fn send_round(self) {
        if !self.submissions.change(Queue::begin_round) {
            return;
        }
        loop {
            match self.submissions.change(|queue, saves| queue.next(saves, time::now() as i64)) {
                Next::Send(game) => self.send(&game).await,
                Next::Wait(milliseconds) => page::sleep(milliseconds).await,
                Next::Done => break,
            }
        }
        self.waiters.wake();
        self.plan_retry();
    }

    fn plan_retry(self) {
        let is_empty = self.shell.saves().outbox.get().waiting().next().is_none();
        match is_empty {
            true => self.queue_retry.clear(),
            false => self.queue_retry.set(FIRST_RETRY, Box::new(move || self.send_backlog())),
        }
    }

    /// After another tab has changed the queue. That tab may close with its games unsent.
    pub(super) fn look_at_queue(self) {
        if self.submissions.change(Queue::requeue_latest) {
            self.send_backlog();
        } else if !self.queue_retry.is_set() {
            self.plan_retry();
        }
    }

    async fn send(self, game: &Unsent) {
        let outcome = self.deliver(game).await;
        self.submissions
            .change(|queue, saves| queue.answer(saves, time::now() as i64, game, outcome));
        match outcome {
            Ok(_) => self.refresh(),
            Err(failure) if failure.refusal().is_some() => {
                self.shell.announce(Event::GameRefused { replay: &game.replay });
            }
            Err(_) => {}
        }
    }

    async fn deliver(self, game: &Unsent) -> Result<Standing, Failure> {
        match self.shell.backend() {
            Backend::Server(url) => self.submit(Server { url, secret: &game.secret }, game).await,
            Backend::TinyWebDb(account) => {
                let name = self.shell.stored_player().name;
                tinywebdb::write(account, &name, game.score, &game.replay).await?;
                spawn_local(self.find_rank(account, game.replay.clone()));
                Ok(Standing::Sent)
            }
            Backend::Device => Ok(self.rank_on_device(game).unwrap_or(Standing::Sent)),
        }
    }

    fn rank_on_device(self, Unsent { replay: text, score, .. }: &Unsent) -> Option<Standing> {
        let replay: Replay = text.parse().ok()?;
        let (place, at, day) =
            (LeaderboardChoice::of(&replay), time::now() as i64, replay.origin.day());
        let game = RankedGame { board: place.key(), day, replay: text.clone(), score: *score, at };
        let games = &mut self.shell.saves().device_games;
        games.change(&mut |games| {
            device_leaderboards::add(games, game.clone(), time::local_now().day())
        });
        Some(Standing::Ranked(
            device_leaderboards::rank_of(games.get(), &game, place.window)?,
            place.window,
        ))
    }

    async fn submit(self, to: Server<'_>, game: &Unsent) -> Result<Standing, Failure> {
        let (replay, played_for) = (&game.replay, &game.played_for);
        let text = server::submit(to, replay, played_for).await?;
        let receipt: server::Receipt = Server::parse(Ok(text.clone()))?;
        let loot = receipt.rewarded.then(|| receipt.loot.get());
        self.shell.announce(Event::GameAccepted { replay, receipt: &text, loot });
        let is_skinned = || {
            *played_for != PlayedFor::Shapes
                || replay.parse().is_ok_and(|it: Replay| it.shapes.is_some())
        };
        if receipt.window == Window::Daily && receipt.rank.is_some() && self.is_on_card(replay) {
            spawn_local(self.count_players(game.clone()));
        }
        Ok(match receipt.rank {
            // Its page says what came of it, even if the group has gone.
            _ if matches!(played_for, PlayedFor::Group(..)) => Standing::InGroup,
            Some(rank) => Standing::Ranked(rank, receipt.window),
            None if receipt.out_of_date => Standing::OutOfDate,
            None if receipt.hidden => Standing::Hidden,
            None if is_skinned() => Standing::Unranked,
            None => Standing::Sent,
        })
    }

    fn is_on_card(self, replay: &str) -> bool {
        untrack(|| self.submissions.read(|queue| queue.is_latest(replay)))
    }

    /// A receipt has the rank, but not how many have played that date.
    async fn count_players(self, game: Unsent) {
        let (Some(url), Ok(replay)) = (self.shell.site.server(), game.replay.parse()) else {
            return;
        };
        let skin = if let PlayedFor::Skin(name) = game.played_for { Some(name) } else { None };
        let choice = LeaderboardChoice { skin, ..LeaderboardChoice::of(&replay) };
        let listing = server::listing(Server { url, secret: &game.secret }, &choice)
            .await
            .unwrap_or_default();
        let own = listing.lines.iter().find(|line| line.owner != Owner::Other);
        if let Some((rank, players)) = own.and_then(|line| line.rank).zip(listing.players) {
            self.submissions.change(|queue, _| {
                queue.set_standing(&game.replay, Standing::Among(rank, players))
            });
        }
    }

    /// The service ranks nothing, so its rows are read back, and false ones above the game unmasked.
    async fn find_rank(self, account: &Account, replay: String) {
        let is_latest = || self.is_on_card(&replay);
        let Some(place) =
            replay.parse().ok().as_ref().map(LeaderboardChoice::of).filter(|_| is_latest())
        else {
            return;
        };
        let rank = Cell::new(None);
        let note = |listing: Listing| {
            rank.set(listing.rank_of(&replay));
            is_latest()
        };
        if tinywebdb::read(account, &place, &self.shell.stored_player(), &note).await.is_ok() {
            let standing =
                rank.get().map_or(Standing::Sent, |rank| Standing::Ranked(rank, place.window));
            self.submissions.change(|queue, _| queue.set_standing(&replay, standing));
        }
    }
}

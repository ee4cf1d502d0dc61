//! Handing finished games in. A game is stored before it is sent, and leaves storage only when its
//! backend has taken it or the player has dismissed its refusal.

use std::cell::Cell;

use leptos::prelude::*;
use melonforge_api::tinywebdb::Account;
use melonforge_api::{Backend, RUN_INTERVAL_MS, Submission, Window};
use melonforge_game::Replay;
use melonforge_saves::{Outbox, RankedGame, Unsent};
use wasm_bindgen_futures::spawn_local;

use super::{comes_with_page, place_of};
use crate::app::{App, Payout};
use crate::browser::{page, time};
use crate::ranking::server::Server;
use crate::ranking::{Choice, Failure, Listing, Source, Standing, device, tinywebdb};

/// How many ms after a failure the queue first tries again by itself.
const FIRST_RETRY: i32 = 10_000;

impl App {
    /// Submits a finished game once, however often it is called.
    pub(in crate::app) fn hand_in(self, replay: &Replay, score: u32) {
        let (text, place) = (replay.to_string(), place_of(replay));
        let Some((owner, _)) = replay.origin.run() else { return };
        if score == 0 || self.ranks.is_latest(&text) {
            return;
        }
        self.ranks.latest.set_value(text.clone());
        let standing = match self.ranks.backend() {
            Backend::Device | Backend::TinyWebDb(_) if !comes_with_page(&place) => {
                Standing::Unranked
            }
            Backend::TinyWebDb(_) if place.window == Window::Daily => Standing::NoDailyBoard,
            Backend::Device => self.rank_on_device(&place, replay, score),
            _ => {
                // Another player may have been recovered since it began.
                let owner = self.saves.write_value().identity.find(owner);
                let secret = owner.unwrap_or_else(|| self.player()).secret;
                let game = Unsent { replay: text.clone(), score, secret, refusal: None };
                self.change_outbox(&mut |outbox| outbox.add(&game));
                self.ranks.unanswered.set_value(Some(game));
                self.send_backlog();
                Standing::Sending
            }
        };
        self.ranks.stand(&text, standing);
    }

    fn rank_on_device(self, place: &Choice, replay: &Replay, score: u32) -> Standing {
        let (at, day, replay) = (time::now() as i64, replay.origin.day(), replay.to_string());
        let game = RankedGame { board: device::board_of(place), day, replay, score, at };
        let mut saves = self.saves.write_value();
        saves.own_boards.change(&mut |games| device::add(games, game.clone()));
        let listing = device::listing(saves.own_boards.get(), place, "", at);
        standing_in(&listing, place, &game.replay)
    }

    /// Starts to send the games that wait, unless that is under way.
    pub fn send_backlog(self) {
        spawn_local(self.drain());
    }

    /// Tries each game that waits once, oldest first, until one fails as they all would.
    pub(super) async fn drain(self) {
        if self.ranks.backlog.read_untracked().sending {
            return;
        }
        self.set_sending(true, None);
        let (mut tried, mut last_failure) = (Vec::new(), None::<Failure>);
        while let Some(game) = self.waiting().into_iter().find(|game| !tried.contains(game)) {
            self.wait_for_turn().await;
            // Another tab may have sent it meanwhile.
            if self.waiting().contains(&game) {
                last_failure = self.attempt(&game).await.or(last_failure);
            }
            if last_failure.is_some_and(Failure::is_general) {
                break;
            }
            tried.push(game);
        }
        self.set_sending(false, last_failure);
        self.plan_retry();
    }

    fn plan_retry(self) {
        match self.waiting().is_empty() {
            true => self.ranks.outbox_retry.clear(),
            false => self.ranks.outbox_retry.set(FIRST_RETRY, move || self.send_backlog()),
        }
    }

    /// After another tab has changed the queue. That tab may close with its games unsent.
    pub(in crate::app) fn look_at_outbox(self) {
        let queued = self.saves.write_value().outbox.get().games.clone();
        let is_gone = |game: &Unsent| queued.iter().all(|other| other.replay != game.replay);
        // It has sent this tab's game, or overwritten it. Sending it again does no harm, and brings
        // the rank and the loot that the card is waiting for.
        let gone = self.ranks.unanswered.get_value().filter(is_gone);
        self.change_outbox(&mut |outbox| gone.iter().for_each(|game| outbox.add(game)));
        if gone.is_some() {
            self.send_backlog();
        } else if !self.ranks.outbox_retry.is_set() {
            self.plan_retry();
        }
    }

    /// Gives the failure, if the game is left waiting.
    async fn attempt(self, game: &Unsent) -> Option<Failure> {
        let note_time =
            || self.saves.write_value().sent_at.change(&mut |at| *at = time::now() as i64);
        note_time();
        let outcome = self.deliver(game).await;
        note_time();
        let refusal = outcome.err().and_then(Failure::refusal);
        if outcome.is_ok() || refusal.is_some() {
            self.ranks.unanswered.write_value().take_if(|latest| latest == game);
        }
        self.change_outbox(&mut |outbox| {
            outbox.games.retain(|other| other != game || outcome.is_err());
            outbox
                .games
                .iter_mut()
                .filter(|other| *other == game)
                .for_each(|it| it.refusal = refusal);
        });
        self.ranks.stand(&game.replay, outcome.unwrap_or_else(Standing::Failed));
        if outcome.is_ok() {
            self.refresh_open_board();
        }
        outcome.err().filter(|_| refusal.is_none())
    }

    async fn deliver(self, game: &Unsent) -> Result<Standing, Failure> {
        match self.ranks.backend() {
            Backend::Server(url) => {
                // The name goes by itself, and only when it is edited.
                let submission = Submission { replay: game.replay.clone(), name: None };
                let receipt = Server { url, secret: &game.secret }.submit(&submission).await?;
                let loot = receipt.loot.get().into();
                let payout = if receipt.rewarded { Payout::Paid(loot) } else { Payout::Withheld };
                self.spoils.note_run(self.ranks.is_latest(&game.replay).then_some(payout));
                let is_skinned = || game.replay.parse().is_ok_and(|it: Replay| it.shapes.is_some());
                Ok(match receipt.rank {
                    Some(rank) => Standing::Ranked(rank, receipt.window),
                    None if receipt.out_of_date => Standing::OutOfDate,
                    None if is_skinned() => Standing::Unranked,
                    None => Standing::Sent,
                })
            }
            Backend::TinyWebDb(account) => {
                tinywebdb::write(account, &self.player().name, game.score, &game.replay).await?;
                spawn_local(self.find_rank(account, game.replay.clone()));
                Ok(Standing::Sent)
            }
            Backend::Device => Ok(Standing::Sent),
        }
    }

    /// The service ranks nothing, so the board is read back, and false rows above the game unmasked.
    async fn find_rank(self, account: &Account, replay: String) {
        let Ok(place) = replay.parse().as_ref().map(place_of) else { return };
        if !self.ranks.is_latest(&replay) {
            return;
        }
        let standing = Cell::new(Standing::Sent);
        let note = |listing| {
            standing.set(standing_in(&listing, &place, &replay));
            self.ranks.is_latest(&replay)
        };
        if tinywebdb::read(account, &place, &self.player(), &note).await.is_ok() {
            self.ranks.stand(&replay, standing.get());
        }
    }

    /// The pause also holds across reloads and tabs.
    async fn wait_for_turn(self) {
        loop {
            let since = time::now() as i64 - *self.saves.write_value().sent_at.get();
            if !(0..RUN_INTERVAL_MS).contains(&since) {
                return;
            }
            let before = time::now();
            page::sleep((RUN_INTERVAL_MS - since) as i32).await;
            // A clock that stands still must not hold the queue up.
            if time::now() == before {
                return;
            }
        }
    }

    pub(super) fn waiting(self) -> Vec<Unsent> {
        let mut saves = self.saves.write_value();
        saves.outbox.get().games.iter().filter(|game| game.refusal.is_none()).cloned().collect()
    }

    /// Forgets a game that was refused.
    pub fn dismiss(self, game: &Unsent) {
        self.ranks.unanswered.write_value().take_if(|latest| latest.replay == game.replay);
        self.change_outbox(&mut |outbox| outbox.games.retain(|other| other != game));
    }

    fn change_outbox(self, change: &mut dyn FnMut(&mut Outbox)) {
        self.saves.write_value().outbox.change(change);
        let games = self.saves.write_value().outbox.get().games.clone();
        if games != self.ranks.backlog.read_untracked().games {
            self.ranks.backlog.write().games = games;
        }
        self.report_trouble();
    }

    fn set_sending(self, sending: bool, failure: Option<Failure>) {
        let games = self.saves.write_value().outbox.get().games.clone();
        let latest = games.iter().find(|game| self.ranks.is_latest(&game.replay));
        let standing = match (latest, self.ranks.standing.get_untracked()) {
            (Some(Unsent { refusal: None, .. }), _) if sending => Some(Standing::Sending),
            (Some(Unsent { refusal: None, .. }), Some(Standing::Sending)) => {
                failure.map(Standing::Failed)
            }
            // Another tab has dealt with it.
            (Some(Unsent { refusal: Some(code), .. }), _) => {
                Some(Standing::Failed(Failure::refused(*code)))
            }
            (None, Some(Standing::Sending | Standing::Failed(_))) => Some(Standing::Sent),
            (_, standing) => standing,
        };
        if standing != self.ranks.standing.get_untracked() {
            self.ranks.standing.set(standing);
        }
        self.ranks.backlog.set(super::Backlog { games, sending, failure });
    }
}

fn standing_in(listing: &Listing, place: &Choice, replay: &str) -> Standing {
    let line = listing
        .lines
        .iter()
        .find(|line| matches!(&line.game, Source::Here(text) if text == replay));
    line.and_then(|line| line.rank)
        .map_or(Standing::Sent, |rank| Standing::Ranked(rank, place.window))
}

//! Keeps the browser, its cookie and the server agreed on who is playing, and on their name, bests and groups.
//! `melonforge_play::saves::Identity` decides who wins when they differ.

use leptos::prelude::untrack;
use melonforge_api::Backend;
use melonforge_game::Format;
use melonforge_play::online::{Failure, Queue};
use wasm_bindgen_futures::spawn_local;

use super::Leaderboard;

use crate::leaderboard::backends::server;
use crate::shell::{Event, Server};

/// How many ms after a failure it is first tried again.
const FIRST_RETRY: i32 = 1000;

impl Leaderboard {
    /// Takes an edit of the nickname. True if that is a change, which is then to be [sent](Self::sync).
    pub fn rename(self, typed: &str) -> bool {
        let is_new = self.shell.saves().identity.rename(typed);
        self.shell.note_player();
        if is_new && *self.shell.backend() == Backend::Device {
            self.refresh();
        }
        is_new
    }

    /// For a game on the card that others will see.
    pub(super) fn ask_name_if_due(self) {
        let played_for = untrack(|| self.submissions.read(Queue::latest_played_for));
        if let Some(played_for) = played_for.filter(|_| *self.shell.backend() != Backend::Device) {
            let is_due = self.shell.saves().take_turn_to_ask_name(&played_for);
            self.submissions.asks_name.set(is_due);
        }
    }

    pub(super) fn sync_player(self) {
        spawn_local(async move { _ = self.sync().await });
    }

    /// Renews the cookie, sends an edited name, and fetches what other devices have changed. What
    /// fails is tried again. The outcome is that of the name.
    pub async fn sync(self) -> Result<(), Failure> {
        let Some(url) = self.shell.site.server() else { return Ok(()) };
        // One at a time, so that names arrive in the order in which they were typed.
        self.waiters.wait_while(|| self.is_syncing.get()).await;
        self.is_syncing.set(true);
        let (cookie, record) = (self.sync_cookie().await, self.sync_record(url).await);
        self.is_syncing.set(false);
        self.waiters.wake();
        match cookie.and(record) {
            Ok(()) => self.player_retry.clear(),
            Err(_) => self.player_retry.set(FIRST_RETRY, Box::new(move || self.sync_player())),
        }
        record
    }

    async fn sync_cookie(self) -> Result<(), Failure> {
        let Some(url) = self.shell.site.own_server() else { return Ok(()) };
        if let Some(held) = self.shell.renew_cookie().await? {
            self.keep_if_known(Server { url, secret: &held }).await?;
            Server { url, secret: &self.shell.stored_player().secret }.cookie("PUT").await?;
        }
        Ok(())
    }

    /// The cookie may be the last copy of its player's secret.
    async fn keep_if_known(self, replaced: Server<'_>) -> Result<(), Failure> {
        if let Some(name) = server::record(replaced).await?.name {
            self.shell.saves().identity.keep_as_former(replaced.secret, &name);
        }
        Ok(())
    }

    async fn sync_record(self, url: &str) -> Result<(), Failure> {
        self.send_name(url).await?;
        let asked = self.shell.stored_player();
        if asked.unused {
            return Ok(());
        }
        let groups = self.shell.saves().groups.get().clone();
        let record = server::record(Server { url, secret: &asked.secret }).await?;
        if self.shell.stored_player().secret == asked.secret {
            self.shell.saves().groups.hear(&groups, &record.groups);
        }
        self.shell.saves().identity.hear_name(&asked, record.name.as_deref());
        self.shell.saves().record_scores(Format::Endless, record.bests);
        self.shell.saves().record_scores(Format::Sprint, record.sprint_bests);
        self.shell.note_player();
        self.submissions.game.refresh();
        self.send_name(url).await.inspect(|()| self.shell.announce(Event::PlayerSynced))
    }

    async fn send_name(self, url: &str) -> Result<(), Failure> {
        let player = self.shell.stored_player();
        if player.has_unsent_name() {
            server::rename(Server { url, secret: &player.secret }, player.name.clone()).await?;
            self.shell.saves().identity.name_was_sent(&player);
            self.refresh();
        }
        Ok(())
    }
}

//! Keeps the browser, its cookie and the server agreed on who is playing, and on their name and bests.
//! `melonforge_saves::Identity` decides who wins when they differ.

use leptos::prelude::*;
use melonforge_api::Backend;
use melonforge_saves::Source;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::app::App;
use crate::browser::page;
use crate::ranking::Failure;
use crate::ranking::server::Server;

/// How many ms after a failure it is first tried again. A game that begins before the player is back
/// is a stand-in's, so this is soon.
const FIRST_RETRY: i32 = 1000;
/// How many ms the console waits for the player to come back.
const RESTORE_PATIENCE: i32 = 2000;

impl App {
    /// Takes an edit of the nickname. True if that is a change, which is then to be [sent](Self::sync).
    pub fn rename(self, typed: &str) -> bool {
        let is_new = self.saves.write_value().identity.rename(typed);
        self.note_player();
        if is_new && *self.ranks.backend() == Backend::Device {
            self.refresh_open_board();
        }
        is_new
    }

    /// Starts the visit's first [`sync`](Self::sync), and gives a wait for the player that it may bring back.
    pub(in crate::app) fn restore_player(self) -> impl Future<Output = ()> {
        let may_come_back =
            self.ranks.site.own_server().is_some() && self.player().source == Source::Provisional;
        let finished = page::outcome(|done, _| {
            let finish = move || _ = done.call0(&JsValue::NULL);
            page::after(RESTORE_PATIENCE, finish.clone());
            spawn_local(async move {
                _ = self.sync().await;
                finish();
            });
        });
        async move {
            if may_come_back {
                _ = finished.await;
            }
        }
    }

    pub(in crate::app) fn sync_player(self) {
        spawn_local(async move { _ = self.sync().await });
    }

    /// Renews the cookie, sends an edited name, and fetches what other devices have changed. What
    /// fails is tried again. The outcome is that of the name.
    pub async fn sync(self) -> Result<(), Failure> {
        let Some(url) = self.ranks.site.server() else { return Ok(()) };
        // One at a time, so that names arrive in the order in which they were typed.
        while std::mem::replace(&mut *self.ranks.is_syncing.write_value(), true) {
            page::sleep(50).await;
        }
        let (cookie, record) = (self.sync_cookie().await, self.sync_record(url).await);
        self.ranks.is_syncing.set_value(false);
        match cookie.and(record) {
            Ok(()) => self.ranks.player_retry.clear(),
            Err(_) => self.ranks.player_retry.set(FIRST_RETRY, move || self.sync_player()),
        }
        record
    }

    async fn sync_cookie(self) -> Result<(), Failure> {
        let Some(url) = self.ranks.site.own_server() else { return Ok(()) };
        let held = Server { url, secret: &self.player().secret }.renew_cookie().await?;
        let must_replace = self.saves.write_value().identity.hear_cookie(&held);
        self.note_player();
        if must_replace {
            self.keep_if_known(Server { url, secret: &held }).await?;
            Server { url, secret: &self.player().secret }.replace_cookie().await?;
        }
        Ok(())
    }

    /// The cookie may be the last copy of its player's secret.
    async fn keep_if_known(self, replaced: Server<'_>) -> Result<(), Failure> {
        if let Some(name) = replaced.record().await?.and_then(|record| record.name) {
            self.saves.write_value().identity.keep_as_former(replaced.secret, &name);
        }
        Ok(())
    }

    async fn sync_record(self, url: &str) -> Result<(), Failure> {
        self.send_name(url).await?;
        let asked = self.player();
        if asked.unused {
            return Ok(());
        }
        if let Some(record) = (Server { url, secret: &asked.secret }).record().await? {
            self.saves.write_value().identity.hear_name(&asked, record.name.as_deref());
            self.saves.write_value().record_scores(record.bests);
            self.note_player();
            self.publish();
        }
        self.send_name(url).await
    }

    async fn send_name(self, url: &str) -> Result<(), Failure> {
        let player = self.player();
        if player.has_unsent_name() {
            Server { url, secret: &player.secret }.rename(player.name.clone()).await?;
            self.saves.write_value().identity.name_was_sent(&player);
            self.refresh_open_board();
        }
        Ok(())
    }

    /// Tells the screens of any change in who is playing.
    pub(in crate::app) fn note_player(self) {
        let (now, before) = (self.player(), self.ranks.player.get_untracked());
        let is_another = now.secret != before.secret;
        if is_another || now.name != before.name {
            self.ranks.player.set(now);
        }
        self.report_trouble();
        if is_another {
            self.reload_board();
            self.deal_again_if_untouched();
        }
    }

    /// A game that was started a moment before its player came back can still be theirs.
    fn deal_again_if_untouched(self) {
        let is_untouched = self.read(|session| {
            session.is_in_progress() && session.is_earning() && session.game.drops() == 0
        });
        if is_untouched && self.sheet.get_untracked().is_none() {
            self.restart();
        }
    }
}

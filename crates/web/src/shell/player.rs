//! Who is playing. `melonforge_play::saves::Identity` decides who wins when the cookie differs.

use melonforge_play::online::Failure;
use melonforge_play::saves::{Player, Source};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{Event, Server, Shell};
use crate::browser::page;

/// How many ms after a failure the cookie is first asked again. A game that begins before the player
/// is back is a stand-in's, so this is soon.
const FIRST_RETRY: i32 = 1000;
/// How many ms the console waits for the player to come back.
const RESTORE_PATIENCE: i32 = 2000;

impl Shell {
    /// As they are stored now.
    pub fn stored_player(self) -> Player {
        self.saves().identity.get().clone()
    }

    /// Tells the screens and the features of any change in who is playing.
    pub fn note_player(self) {
        let (now, before) = (self.stored_player(), self.player.get_untracked());
        let is_another = now.secret != before.secret;
        if is_another || now.name != before.name {
            self.player.set(now);
        }
        self.report_trouble();
        if is_another {
            self.announce(Event::PlayerChanged);
        }
    }

    /// Renews the cookie, which may bring a player back. Gives the secret that it holds, if it must
    /// now be replaced.
    pub async fn renew_cookie(self) -> Result<Option<String>, Failure> {
        let Some(url) = self.site.own_server() else { return Ok(None) };
        let held = Server { url, secret: &self.stored_player().secret }.cookie("GET").await?;
        let must_replace = self.saves().identity.hear_cookie(&held);
        self.note_player();
        Ok(must_replace.then_some(held))
    }

    /// Starts to ask the cookie about a player who is new to this browser, and gives a wait for the
    /// one that it may bring back.
    pub fn restore_player(self) -> impl Future<Output = ()> {
        let Player { source, unused, .. } = self.stored_player();
        let may_come_back = self.site.own_server().is_some() && source == Source::Provisional;
        self.listen(move |event| {
            if matches!(event, Event::MayBeOnline) && self.cookie_retry.is_set() {
                self.ask_cookie(Box::new(|| {}));
            }
        });
        let answered = page::outcome(|done, _| {
            let finish = move || _ = done.call0(&JsValue::NULL);
            page::after(RESTORE_PATIENCE, finish.clone());
            if may_come_back || unused {
                self.ask_cookie(Box::new(finish));
            }
        });
        async move {
            if may_come_back {
                _ = answered.await;
            }
        }
    }

    fn ask_cookie(self, then: Box<dyn FnOnce()>) {
        spawn_local(async move {
            let again = Box::new(move || self.ask_cookie(Box::new(|| {})));
            match self.renew_cookie().await {
                Ok(_) => self.cookie_retry.clear(),
                Err(_) => self.cookie_retry.set(FIRST_RETRY, again),
            }
            then();
        });
    }
}

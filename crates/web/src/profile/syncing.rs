//! Joins the career with the server's copy, which is how it follows the recovery code.

use melonforge_play::online::{Failure, sync_career};
use wasm_bindgen_futures::spawn_local;

use super::state::Profile;
use crate::browser::http::Fetch;

/// How many ms after a failure it is first tried again by itself.
const FIRST_RETRY: i32 = 15_000;

impl Profile {
    /// One call goes at a time, and another follows it if one was wanted meanwhile.
    pub fn sync(self) {
        *self.syncs_wanted.write() += 1;
        if self.syncs_wanted.get() == 1 {
            spawn_local(async move {
                let outcome = self.exchange().await;
                self.note(outcome);
                if std::mem::take(&mut *self.syncs_wanted.write()) > 1 {
                    self.sync();
                }
            });
        }
    }

    async fn exchange(self) -> Result<(), Failure> {
        let player = self.shell.stored_player();
        let Some(url) = self.shell.site.server().filter(|_| !player.unused) else { return Ok(()) };
        let (ours, last_reply) = (self.shell.saves().career_of(&player), self.last_reply.get());
        let joined = sync_career(&Fetch, url, &player.secret, &ours, last_reply.as_ref()).await?;
        self.last_reply.set(Some(joined.clone()));
        self.shell.saves().join_career(&player, joined);
        self.read_career();
        Ok(())
    }

    fn note(self, outcome: Result<(), Failure>) {
        self.failure.set(outcome.err());
        match outcome {
            Err(failure) if failure.is_general() => {
                self.retry.set(FIRST_RETRY, Box::new(move || self.sync()))
            }
            _ => self.retry.clear(),
        }
    }
}

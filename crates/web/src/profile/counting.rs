//! Plays finished games again, a little at a time, for their story and for the career.

use melonforge_play::Solo;
use melonforge_play::story::Retelling;
use wasm_bindgen_futures::spawn_local;

use super::state::Profile;
use crate::browser::{page, time};

impl Profile {
    /// Counts the games that wait, and then lets the server know.
    pub fn catch_up(self) {
        spawn_local(async move {
            self.read_career();
            if !std::mem::replace(&mut *self.is_counting.write(), true) {
                while self.count_next().await.or(self.find_story().await).is_some() {
                    // A restored backup may bring many games that each take no time to play.
                    page::sleep(0).await;
                }
                self.is_counting.set(false);
                self.sync();
            }
        });
    }

    /// `None` if none waits.
    async fn count_next(self) -> Option<()> {
        let game = self.shell.saves().uncounted().first()?.clone();
        let played = self.retell(&game.replay).await;
        let zone = time::local(f64::from(game.minute) * time::MINUTE).zone;
        self.shell.saves().count(&game, played.as_ref(), zone);
        self.read_career();
        Some(())
    }

    /// For a card that has come back with the page, whose game was counted before. `None` if there is none.
    async fn find_story(self) -> Option<()> {
        let replay = self.game.read(Solo::replay_on_card)?;
        let is_known = self.story.read_untracked().as_ref().is_some_and(|(it, _)| *it == replay);
        let is_waiting = self.shell.saves().uncounted().iter().any(|game| game.replay == replay);
        if is_known || is_waiting {
            return None;
        }
        self.retell(&replay).await.map(drop)
    }

    async fn retell(self, replay: &str) -> Option<Retelling> {
        let mut played = Retelling::new(replay.parse().ok()?).ok()?;
        while played.play_turn(&time::now).ok()? {
            page::sleep(0).await;
        }
        if self.game.read(Solo::replay_on_card).as_deref() == Some(replay) {
            self.story.set(Some((replay.into(), played.story.clone())));
        }
        Some(played)
    }
}

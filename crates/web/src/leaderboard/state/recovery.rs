//! The recovery code: making this device's usable, and taking a player over from another.

use leptos::prelude::*;
use melonforge_api::Code;
use melonforge_play::online::{Failure, Queue};
use melonforge_play::saves::{Player, Source};

use super::Leaderboard;
use crate::browser::storage;
use crate::leaderboard::backends::server;
use crate::shell::Server;

impl Leaderboard {
    /// Makes a new player known to the server, so that their code works on another device.
    pub async fn register(self) -> Result<(), Failure> {
        self.sync().await?;
        let Some(url) = self.shell.site.server() else { return Ok(()) };
        let Player { secret, name, .. } = self.shell.saves().identity.put_to_use().clone();
        let own = Server { url, secret: &secret };
        // The name of one who is known may be newer there than here.
        match server::profile(own).await {
            Err(Failure::Problem(_, Code::UnknownPlayer)) => {
                server::rename(own, name).await.map(drop)
            }
            known => known.map(drop),
        }
    }

    /// The player whom the server knows by a recovery code.
    pub async fn look_up(self, secret: String) -> Result<Player, Failure> {
        let url = self.shell.site.server().ok_or(Failure::Unreachable)?;
        let name = server::profile(Server { url, secret: &secret }).await?.name;
        Ok(Player::new(secret, &name, Source::Recovered))
    }

    /// Those who have played on this device and were replaced, the latest first.
    pub fn former_players(self) -> Vec<Player> {
        self.shell.saves().identity.former()
    }

    /// Sends this device's games, and then plays as `player`. If a game cannot be sent, nothing changes.
    pub async fn recover(self, player: Player) -> Result<(), Failure> {
        self.send_round().await;
        self.waiters.wait_while(|| untrack(|| self.submissions.read(Queue::is_sending))).await;
        let failure = untrack(|| self.submissions.read(Queue::failure));
        if let Some(failure) = failure.filter(|failure| failure.is_general()) {
            return Err(failure);
        }
        self.shell.saves().identity.recover(player);
        storage::ask_to_persist();
        self.shell.note_player();
        // If their bests and the cookie do not follow now, they will at a later try.
        _ = self.sync().await;
        Ok(())
    }
}

//! The recovery code: making this device's usable, and taking a player over from another.

use leptos::prelude::*;
use melonforge_api::Code;
use melonforge_saves::{Player, Source};

use crate::app::App;
use crate::browser::{page, storage};
use crate::ranking::Failure;
use crate::ranking::server::Server;

impl App {
    /// Makes a new player known to the server, so that their code works on another device.
    pub async fn register(self) -> Result<(), Failure> {
        self.sync().await?;
        let Some(url) = self.ranks.site.server() else { return Ok(()) };
        let Player { secret, name, .. } = self.saves.write_value().identity.put_to_use().clone();
        let server = Server { url, secret: &secret };
        // The name of one who is known may be newer there than here.
        match server.profile().await {
            Err(Failure::Problem(_, Code::UnknownPlayer)) => server.rename(name).await.map(drop),
            known => known.map(drop),
        }
    }

    /// The player whom the server knows by a recovery code.
    pub async fn look_up(self, secret: String) -> Result<Player, Failure> {
        let url = self.ranks.site.server().ok_or(Failure::Unreachable)?;
        let name = Server { url, secret: &secret }.profile().await?.name;
        Ok(Player::new(secret, &name, Source::Recovered))
    }

    /// Those who have played on this device and were replaced, the latest first.
    pub fn former_players(self) -> Vec<Player> {
        self.saves.write_value().identity.former()
    }

    /// Sends this device's games, and then plays as `player`. If a game cannot be sent, nothing changes.
    pub async fn recover(self, player: Player) -> Result<(), Failure> {
        self.drain().await;
        while self.ranks.backlog.read_untracked().sending {
            page::sleep(100).await;
        }
        let failure = self.ranks.backlog.read_untracked().failure;
        if let Some(failure) = failure.filter(|failure| failure.is_general()) {
            return Err(failure);
        }
        self.saves.write_value().identity.recover(player);
        storage::ask_to_persist();
        self.note_player();
        // If their bests and the cookie do not follow now, they will at a later try.
        _ = self.sync().await;
        Ok(())
    }
}

//! The nickname, and taking a player over from another device.

use leptos::prelude::*;
use melonforge_api::{Backend, nickname};

use crate::app::App;
use crate::browser::page;
use crate::ranking::Failure;
use crate::ranking::server::Server;
use crate::saves::Player;

impl App {
    /// Keeps a nickname on this device, from where it also goes with each game. True if it is new.
    pub fn rename(self, typed: &str) -> bool {
        let (player, name) = (self.player(), chosen(nickname::tidy(typed)));
        let is_new = name != player.name;
        if is_new {
            let secret = self.saves.write_value().identity.refresh().secret.clone();
            self.saves.write_value().identity.replace(Player { secret, name });
            self.report_trouble();
        }
        is_new
    }

    /// Tells a server the nickname, which also makes a new player's recovery code known there.
    pub async fn introduce(self) -> Result<(), Failure> {
        let Player { secret, name } = self.player();
        if let Backend::Server(url) = self.ranks.backend {
            Server { url, secret: &secret }.rename(name).await?;
        }
        self.refresh_open_board();
        Ok(())
    }

    /// The player whom the server knows by a recovery code.
    pub async fn look_up(self, secret: String) -> Result<Player, Failure> {
        let Backend::Server(url) = self.ranks.backend else { return Err(Failure::Unreachable) };
        let name = Server { url, secret: &secret }.profile().await?.name;
        Ok(Player { secret, name: chosen(nickname::tidy(&name)) })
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
        self.saves.write_value().identity.replace(player);
        self.report_trouble();
        self.reload_board();
        Ok(())
    }
}

/// The default name is not a choice, and follows the reader's language.
fn chosen(name: String) -> String {
    if name == nickname::DEFAULT { String::new() } else { name }
}

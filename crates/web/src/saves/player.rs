//! Who is playing.

use melonforge_api::{Backend, is_secret};
use melonforge_game::PlayerId;
use serde::{Deserialize, Serialize};

use super::record::Unusable;
use super::slot::Slot;
use crate::browser::{address, random};

#[derive(Clone, Serialize, Deserialize)]
pub struct Player {
    pub secret: String,
    /// Empty until one is chosen.
    #[serde(default)]
    pub name: String,
}

impl Player {
    pub fn id(&self) -> PlayerId {
        PlayerId::from_secret(&self.secret)
    }
}

pub struct Identity {
    /// As it was last read. It stays so for the length of a game, whatever other tabs do.
    pub current: Player,
    unsaved: bool,
    pub(super) slot: Slot,
}

impl Identity {
    pub(super) fn open(backend: &Backend) -> Self {
        let current = Player { secret: random::secret(), name: String::new() };
        let mut identity =
            Self { current, unsaved: false, slot: Slot::new(&key_for("player", backend)) };
        identity.refresh();
        identity
    }

    /// The player, after any change that another tab has made.
    pub fn refresh(&mut self) -> &Player {
        let check = |player: Player| {
            if is_secret(&player.secret) { Ok(player) } else { Err(Unusable::Damaged) }
        };
        if !self.unsaved {
            match self.slot.read(check) {
                Some(stored) => self.current = stored,
                None => self.replace(self.current.clone()),
            }
        }
        &self.current
    }

    pub fn replace(&mut self, player: Player) {
        self.unsaved = !self.slot.write(&player);
        self.current = player;
    }
}

/// A server on another origin has a player of its own. Pages opened from disk share their storage, so
/// a friend's game would otherwise give its server the secret that is used with every other.
pub(super) fn key_for(name: &str, backend: &Backend) -> String {
    match backend {
        Backend::Server(url) if !url.starts_with(&address::resolve("/")) => [name, url].join(" "),
        _ => name.into(),
    }
}

//! Who is playing.

use melonforge_api::is_secret;
use melonforge_game::PlayerId;
use serde::{Deserialize, Serialize};

use super::record::Unusable;
use super::slot::Slot;
use crate::browser::random;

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
    pub(super) fn open() -> Self {
        let current = Player { secret: random::secret(), name: String::new() };
        let mut identity = Self { current, unsaved: false, slot: Slot::new("player") };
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

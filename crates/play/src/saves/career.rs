//! The player's career, and the finished games that wait to be counted in it.
//!
//! Counting a game means playing it again, which is not in the page's first download. So a game is
//! first put in a queue, and leaves that only when it has been counted.

use melonforge_api::career::{CAREER_VERSION, Career};
use serde::{Deserialize, Serialize};

use crate::saves::history::KeptGame;
use crate::saves::record::{self, Unusable};
use crate::saves::slot::Slot;
use crate::saves::{Player, Saves, Site};

/// All the keys of careers begin so.
pub(crate) const CAREER: &str = "career";
/// In characters of a random secret.
const DEVICE_NAME: usize = 12;

/// A career as one browser has it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct StoredCareer {
    /// The name that this browser counts under. It is never taken from a backup, since two that shared one would overwrite each other.
    pub device: String,
    pub career: Career,
    /// The ends of the replays that were counted last. One of them may still wait in a backup, or in a queue that could not be written.
    pub counted: Vec<String>,
}

impl StoredCareer {
    pub fn checked(self) -> Result<Self, Unusable> {
        if self.career.version > CAREER_VERSION { Err(Unusable::Newer) } else { Ok(self) }
    }
}

/// With a server each player has their own, which follows their recovery code. With none, the browser has one.
pub(crate) fn career_key(site: &Site, player: &Player) -> String {
    match site.server() {
        Some(_) => [CAREER, &melonforge_api::hex(&player.id().to_bytes())].join(" "),
        None => CAREER.into(),
    }
}

/// Reads the present player's career only when its record has changed. Another tab's game changes
/// storage every second, and a career may be long.
#[derive(Default)]
pub struct CareerReader {
    last_record: Option<String>,
}

impl CareerReader {
    /// `None` if it is as at the last call, or at the first if it is empty.
    pub fn read_if_changed(&mut self, saves: &mut Saves) -> Option<Career> {
        let key = career_key(&saves.site, saves.identity.get());
        let slot = saves.career_slot(&key);
        let record = slot.unsaved.clone().or_else(|| slot.browser.get(&slot.key).ok()?);
        (std::mem::replace(&mut self.last_record, record) != self.last_record)
            .then(|| read(slot).career)
    }
}

impl Saves {
    /// The games that wait, oldest first. The first are the last ten of 1.0.0, which kept no career.
    pub fn uncounted(&mut self) -> &[KeptGame] {
        if !self.uncounted.is_stored() && !self.history.games().is_empty() {
            self.start_queue();
        }
        self.uncounted.get()
    }

    pub(crate) fn start_queue(&mut self) {
        if !self.uncounted.is_stored() {
            let earlier: Vec<_> = self.history.games().iter().rev().cloned().collect();
            self.uncounted.slot.write(&earlier);
        }
    }

    pub fn count_later(&mut self, game: &KeptGame) {
        self.start_queue();
        self.uncounted.change(&mut |games| {
            games.retain(|other| other.replay != game.replay);
            games.push(game.clone());
        });
    }

    /// Whether a career could have anything in it. It reads none, so it costs the first download nothing.
    pub fn has_played(&mut self) -> bool {
        self.history.is_stored() || !self.identity.get().unused
    }

    /// That of the present player.
    pub fn career(&mut self) -> Career {
        let player = self.identity.get().clone();
        self.career_of(&player)
    }

    pub fn career_of(&mut self, player: &Player) -> Career {
        read(self.career_slot(&career_key(&self.site, player))).career
    }

    /// Takes in the server's copy of a player's career.
    pub fn join_career(&mut self, player: &Player, theirs: Career) {
        let key = career_key(&self.site, player);
        self.change_career(&key, |stored| stored.career.join(theirs));
    }

    /// False if the change lasts only as long as the page.
    pub(crate) fn change_career(
        &mut self,
        key: &str,
        change: impl FnOnce(&mut StoredCareer),
    ) -> bool {
        let slot = self.career_slot(key);
        let mut stored = read(slot);
        if stored.device.is_empty() {
            stored.device = slot.browser.new_secret().chars().rev().take(DEVICE_NAME).collect();
        }
        let before = record::text(&stored);
        change(&mut stored);
        record::text(&stored) == before && slot.unsaved.is_none() || slot.write(&stored)
    }

    fn career_slot(&mut self, key: &str) -> &mut Slot {
        let place = self.careers.iter().position(|slot| slot.key == key).unwrap_or_else(|| {
            self.careers.push(self.skin.beside(key));
            self.careers.len() - 1
        });
        &mut self.careers[place]
    }
}

fn read(slot: &mut Slot) -> StoredCareer {
    match &slot.unsaved {
        Some(text) => record::parse(text).ok(),
        None => slot.read(StoredCareer::checked),
    }
    .unwrap_or_default()
}

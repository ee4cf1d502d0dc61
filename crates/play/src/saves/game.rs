//! The game in progress, which exactly one tab plays.
//!
//! There is no lock, since plain http and `file://` have none, and a tab may be frozen or killed at any
//! moment. A tab claims the game by storing a random token. It has lost the game once the token or
//! the game in storage is not the one that it last saw, and it checks that before every write.

use melonforge_game::{Replay, ReplayError};
use serde::{Deserialize, Serialize};

use crate::played_for::PlayedFor;
use crate::saves::browser::Handle;
use crate::saves::record::Unusable;
use crate::saves::site::Site;
use crate::saves::slot::Slot;

/// A restart can be undone until the new game has this many inputs.
const UNDO_INPUTS: usize = 10;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Stored {
    pub replay: String,
    /// Only a label, for other tabs to show.
    #[serde(default)]
    score: u32,
    /// The games that restarts have discarded, the latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    discarded: Vec<Discarded>,
    #[serde(default)]
    played_for: PlayedFor,
}

/// A game's replay, and what it was played for.
type Discarded = (String, PlayedFor);

pub struct GameInProgress {
    pub(crate) slot: Slot,
    pub(crate) token_slot: Slot,
    /// The replay that this tab last read or stored, unless it has no game.
    replay: Option<String>,
    /// The token as it was then.
    token: Option<String>,
    /// Whether that token is this tab's own.
    has_claimed: bool,
    discarded: Vec<Discarded>,
    /// Of the game that this tab last loaded or began, be it stored or not.
    pub played_for: PlayedFor,
}

impl GameInProgress {
    pub(crate) fn open(browser: &Handle, site: &Site) -> Self {
        let [slot, token_slot] =
            ["game", "tab"].map(|name| Slot::new(browser, &site.game_key(name)));
        Self {
            slot,
            token_slot,
            replay: None,
            token: None,
            has_claimed: false,
            discarded: Vec::new(),
            played_for: PlayedFor::default(),
        }
    }

    /// Moves a game that 1.0.0 stored for the whole origin to this page, if `is_ours` says that it was
    /// played here. One with a token beside it is not of that kind: it is the root's own.
    pub(crate) fn inherit(&mut self, site: &Site, is_ours: &dyn Fn(&Replay) -> bool) {
        let [mut game, mut token] =
            ["game", "tab"].map(|name| self.slot.beside(&site.first_release_key(name)));
        if game.key == self.slot.key
            || token.read(Ok::<String, _>).is_some()
            || self.stored().is_some()
        {
            return;
        }
        let fits = |stored: &Stored| stored.replay.parse().is_ok_and(|replay| is_ours(&replay));
        if game.read(Ok).filter(fits).is_some_and(|stored| self.slot.write(&stored)) {
            game.clear();
        }
    }

    /// Makes the stored game this tab's, for as long as no other tab claims it.
    pub fn load(&mut self) -> Option<Replay> {
        self.release();
        self.token = self.token_slot.read(Ok);
        self.slot.read(|stored: Stored| {
            let replay = stored.replay.parse().map_err(unusable)?;
            (self.replay, self.discarded) = (Some(stored.replay), stored.discarded);
            self.played_for = stored.played_for;
            Ok(replay)
        })
    }

    /// Treats that game as unreadable after all, because it would not play.
    pub fn disown(&mut self, error: ReplayError) {
        let faulty = self.replay.take();
        // Another tab may have stored a sound one since.
        self.slot.read(
            |Stored { replay, .. }| {
                if faulty == Some(replay) { Err(unusable(error)) } else { Ok(()) }
            },
        );
    }

    /// Tells the other tabs that the game is this one's, unless it has none or has lost it.
    pub fn claim(&mut self) {
        if self.replay.is_some() && !self.is_lost() {
            self.store_token();
        }
    }

    /// Whether another tab has taken the game that this one has, and perhaps finished it.
    pub fn is_lost(&mut self) -> bool {
        // Storage that has been emptied is nobody's claim.
        self.replay.is_some()
            && (self.token_slot.read(Ok).is_some_and(|token| Some(token) != self.token)
                || self.stored().is_some_and(|stored| Some(stored.replay) != self.replay))
    }

    /// Forgets this tab's game, and leaves storage as it is.
    pub fn release(&mut self) {
        (self.replay, self.has_claimed) = (None, false);
        self.discarded.clear();
    }

    /// The score of the game in progress, if there is one that is not this tab's.
    pub fn elsewhere(&mut self) -> Option<u32> {
        let is_ours = self.replay.is_some() && !self.is_lost();
        if is_ours { None } else { self.stored().map(|stored| stored.score) }
    }

    /// Stores this tab's game, unless that would replace another tab's.
    pub fn keep(&mut self, replay: &Replay, score: u32) {
        let text = replay.to_string();
        if self.replay.as_ref() == Some(&text) || !self.may_write() {
            return;
        }
        if !self.has_claimed {
            self.store_token();
        }
        if replay.inputs.len() >= UNDO_INPUTS {
            self.discarded.clear();
        }
        let (discarded, played_for) = (self.discarded.clone(), self.played_for.clone());
        let stored = Stored { replay: text, score, discarded, played_for };
        if self.slot.write(&stored) {
            self.replay = Some(stored.replay);
        }
    }

    /// Stores that this tab's game is over or abandoned.
    pub fn clear(&mut self) {
        if self.replay.is_some() && !self.is_lost() {
            // So that a tab which still shows it can tell this from storage that was emptied.
            self.store_token();
            self.slot.clear();
        }
        self.release();
    }

    /// Notes a game that a restart is about to replace. One with no drops is not worth an Undo.
    pub fn discard(&mut self, replay: &Replay) {
        if !replay.inputs.is_empty() {
            self.discarded.push((replay.to_string(), self.played_for.clone()));
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.discarded.is_empty()
    }

    pub fn last_discarded(&self) -> Option<Replay> {
        self.discarded.last()?.0.parse().ok()
    }

    /// Takes that game off the list, for the caller to [keep](Self::keep).
    pub fn undo(&mut self) {
        self.played_for = self.discarded.pop().unwrap_or_default().1;
    }

    pub(crate) fn stored(&mut self) -> Option<Stored> {
        self.slot.read(Ok)
    }

    fn may_write(&mut self) -> bool {
        if self.replay.is_some() { !self.is_lost() } else { self.stored().is_none() }
    }

    fn store_token(&mut self) {
        let token = self.slot.browser.new_secret();
        self.has_claimed = self.token_slot.write(&token);
        self.token = if self.has_claimed { Some(token) } else { self.token_slot.read(Ok) };
    }
}

fn unusable(error: ReplayError) -> Unusable {
    if error.is_from_newer_release() { Unusable::Newer } else { Unusable::Damaged }
}

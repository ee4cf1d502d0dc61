//! What the viewer and Share are opened with: a replay or a link to one, perhaps with its player's name.

use melonforge_game::{Contestant, Recording, ReplayError};
use melonforge_play::replay_link;
use melonforge_play::saves::KeptGame;

use super::names::VIEWER;
use crate::shell::Shell;

#[derive(Clone)]
pub struct Link {
    pub recording: Recording,
    /// The replay alone, as it is stored.
    pub text: String,
    /// Whose one game it is, as far as that is known.
    pub name: String,
    /// Whether it was played here.
    pub is_own: bool,
}

/// Even a bare replay is read as a link, since only a link may have other text after it.
pub fn whole(link: &str) -> String {
    ["#", VIEWER, "=", link].concat()
}

impl Link {
    pub fn read(shell: Shell, link: &str) -> Result<Self, ReplayError> {
        let recording: Recording = whole(link).parse()?;
        let (text, player) = (recording.to_string(), shell.stored_player());
        let owner =
            if let Recording::Game(replay) = &recording { replay.origin.run() } else { None };
        let is_own = owner.is_some_and(|(id, _)| id == player.id())
            || shell.saves().replays().contains(&text);
        let name = if is_own { player.name } else { replay_link::name_in(link) };
        Ok(Self { recording, text, name, is_own })
    }

    /// What follows `#replay=`. A replay of two boards holds its own names.
    pub fn argument(&self) -> String {
        replay_link::with_name(&self.text, if self.has_two_boards() { "" } else { &self.name })
    }

    pub fn has_two_boards(&self) -> bool {
        self.recording.players().is_some()
    }

    /// The side to learn from: the player's own, if they had one.
    pub fn side_to_study(&self, shell: Shell) -> usize {
        let is_kept_as_second = |it: &KeptGame| it.replay == self.text && it.is_second;
        let name = shell.stored_player().name;
        let has_name =
            |side| !name.is_empty() && self.player(side) == Contestant::Person(name.clone());
        let is_second = shell.saves().history.games().iter().any(is_kept_as_second);
        usize::from(self.has_two_boards() && (is_second || has_name(1) && !has_name(0)))
    }

    pub fn player(&self, side: usize) -> Contestant {
        let named = self.recording.players().map(|players| players[side].clone());
        named.unwrap_or_else(|| Contestant::Person(self.name.clone()))
    }
}

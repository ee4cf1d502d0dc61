//! The latest matches on this device, so that a reload or a slip of the thumb loses none.

use melonforge_game::{Contestant, Recording};
use serde::{Deserialize, Serialize};

use crate::saves::shared::Shared;
use crate::saves::{Saves, record};

/// All the keys of these records begin so.
pub(crate) const MATCHES: &str = "matches";
const KEPT: usize = 4;

/// A match or a challenge. Its rematches take its place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct KeptMatch {
    /// What its screen knows it by.
    pub id: String,
    /// As far as it has got.
    pub replay: String,
    /// Each side's wins, with this one's if it is over.
    pub tally: [u32; 2],
    /// Whether it has begun and is not decided.
    pub is_under_way: bool,
}

/// What is remembered of online matches. The matches themselves are on the server.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OnlineNotes {
    /// The code of the last that the player has begun, until they have seen how it ended.
    pub unfinished: Option<String>,
    pub mutes_emotes: bool,
}

/// Whether two friends played it at one device. They have no names, while a server gives one to
/// each player who has none.
pub fn is_on_one_device(recording: &Recording) -> bool {
    let has_no_name = |it: &Contestant| matches!(it, Contestant::Person(name) if name.is_empty());
    matches!(recording, Recording::Match(played) if played.players.iter().all(has_no_name))
}

/// The last played first.
pub type Matches = Shared<Vec<KeptMatch>>;

impl Matches {
    pub fn find(&mut self, id: &str) -> Option<KeptMatch> {
        self.get().iter().find(|kept| kept.id == id).cloned()
    }

    /// Stops offering to resume it. A tab that has it open can still play on.
    pub fn dismiss(&mut self, id: &str) {
        self.change(&mut |matches| {
            matches.iter_mut().filter(|it| it.id == id).for_each(|it| it.is_under_way = false);
        });
    }

    /// Adds those of a backup that are not here, as far as there is room.
    pub(crate) fn restore(&mut self, theirs: &[KeptMatch]) {
        self.change(&mut |matches| {
            for kept in theirs {
                if matches.len() < KEPT && matches.iter().all(|ours| ours.id != kept.id) {
                    matches.push(kept.clone());
                }
            }
        });
    }

    /// Makes room by forgetting the oldest that is not under way, or else the oldest.
    pub fn keep(&mut self, latest: &KeptMatch) {
        self.change(&mut |matches| {
            matches.retain(|kept| kept.id != latest.id);
            if matches.len() >= KEPT {
                let spare = matches.iter().rposition(|kept| !kept.is_under_way);
                matches.remove(spare.unwrap_or(matches.len() - 1));
            }
            matches.insert(0, latest.clone());
        });
    }
}

impl Saves {
    /// The id of each kept match, on this page and on any other that shares its storage.
    pub fn all_match_ids(&self) -> Vec<String> {
        let browser = &self.matches.slot.browser;
        let keys = browser.keys().into_iter().filter(|key| key.starts_with(MATCHES));
        let texts =
            keys.filter_map(|key| browser.get(&key).ok()?).chain(self.matches.slot.unsaved.clone());
        let lists = texts.filter_map(|text| record::parse::<Vec<KeptMatch>>(&text).ok());
        lists.flatten().map(|kept| kept.id).collect()
    }
}

//! What the leaderboards keep in the browser.

use melonforge_api::Code;
use serde::{Deserialize, Serialize};

use crate::played_for::PlayedFor;
use crate::saves::browser::Handle;
use crate::saves::shared::Shared;
use crate::saves::site::Site;

/// Finished games that have not reached their backend.
#[derive(Default, Serialize, Deserialize)]
pub struct Outbox {
    /// Oldest first.
    pub games: Vec<Unsent>,
    /// An open tab of 1.0.0 takes a record without it for damaged.
    sent_at: i64,
}

/// The outbox as it is stored. A group's games are apart from the rest, since a tab that still has
/// 1.0.0 open would send them to the public leaderboard.
pub struct StoredOutbox {
    pub(crate) public: Shared<Outbox>,
    pub(crate) for_groups: Shared<Outbox>,
    whole: Outbox,
}

impl StoredOutbox {
    /// The names of its two records.
    pub(crate) const NAMES: [&str; 2] = ["outbox", "outbox-groups"];

    pub(crate) fn open(browser: &Handle, site: &Site) -> Self {
        let [public, for_groups] =
            Self::NAMES.map(|name| Shared::open(browser, &site.outbox_key(name)));
        Self { public, for_groups, whole: Outbox::default() }
    }

    /// A group's games come first, since their round may be about to end.
    pub fn get(&mut self) -> &Outbox {
        self.whole.games = [&self.for_groups.get().games[..], &self.public.get().games].concat();
        &self.whole
    }

    pub fn change(&mut self, change: &mut dyn FnMut(&mut Outbox)) {
        self.get();
        change(&mut self.whole);
        for (record, is_for_groups) in [(&mut self.public, false), (&mut self.for_groups, true)] {
            let mut games = self.whole.games.clone();
            games.retain(|game| matches!(game.played_for, PlayedFor::Group(..)) == is_for_groups);
            record.change(&mut |outbox| outbox.games = std::mem::take(&mut games));
        }
    }
}

impl Outbox {
    /// Adds a game, unless it is there already.
    pub fn add(&mut self, game: &Unsent) {
        if self.games.iter().all(|other| other.replay != game.replay) {
            self.games.push(game.clone());
        }
    }

    /// Those that have not been refused.
    pub fn waiting(&self) -> impl Iterator<Item = &Unsent> {
        self.games.iter().filter(|game| game.refusal.is_none())
    }

    /// Queues again the games that were refused for a reason which this release does not have,
    /// such as a daily challenge that came late.
    pub(crate) fn requeue_unknown_refusals(&mut self) {
        for game in &mut self.games {
            game.refusal.take_if(|code| *code == Code::Unknown);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unsent {
    pub replay: String,
    pub score: u32,
    /// That of the player who began it.
    pub secret: String,
    /// Set when it is refused for good. It then waits only to be dismissed.
    pub refusal: Option<Code>,
    #[serde(default, rename = "playedFor")]
    pub played_for: PlayedFor,
}

/// A game on this device's own leaderboards.
#[derive(Clone, Serialize, Deserialize)]
pub struct RankedGame {
    /// Mode, rules version and shapes.
    pub board: String,
    /// The date, if it was a daily challenge.
    pub day: Option<u32>,
    pub replay: String,
    pub score: u32,
    /// When it ended, in ms since 1970.
    pub at: i64,
}

//! What outlives the page. Each value is also held in memory, so the game plays without storage.

mod history;
mod player;
mod progress;
mod ranks;
pub mod record;
mod shared;
mod slot;

use melonforge_api::Backend;
use melonforge_game::{Mode, Replay, ReplayError, Tier};
use serde::{Deserialize, Serialize};

use crate::text::Language;
use history::History;
pub use history::KeptGame;
use player::Identity;
pub use player::Player;
use progress::Progress;
pub use progress::{PerMode, Tiers};
pub use ranks::{Outbox, RankedGame, Unsent};
use record::Unusable;
use shared::Shared;
use slot::Slot;
pub use slot::Trouble;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// The mode last played.
    pub mode: Option<Mode>,
    #[serde(default)]
    pub muted: bool,
}

#[derive(Serialize, Deserialize)]
struct GameInProgress {
    replay: String,
}

/// The skin that the player chose, and the one that the page opened with at the time.
#[derive(Serialize, Deserialize)]
struct SkinChoice {
    id: String,
    offered: String,
}

/// What stands at the back of the box in place of the mode's own scenery. Both are empty for none.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Backdrop {
    pub id: String,
    /// A `data:` URL, so that it shows without the forge, which has the pictures.
    pub picture: String,
}

pub struct Saves {
    settings: Settings,
    best: Progress,
    /// The tiers that merging has made, as [`Tiers`].
    found: Progress,
    pub history: History,
    pub identity: Identity,
    pub outbox: Shared<Outbox>,
    /// Oldest first.
    pub own_boards: Shared<Vec<RankedGame>>,
    /// The name and harvest of each finished game that the local forge has yet to pay for.
    pub owed: Shared<Vec<(String, String)>>,
    pub backdrop: Shared<Backdrop>,
    settings_slot: Slot,
    game_slot: Slot,
    skin_slot: Slot,
    /// The replay that this tab last stored. A tab whose game has not moved writes nothing, and so
    /// cannot replace a game that another tab has played on.
    stored_replay: Option<String>,
    reported: Vec<Trouble>,
}

impl Saves {
    pub fn open(backend: &Backend) -> Self {
        // A game in progress belongs to its player.
        let game = player::key_for("game", backend);
        let [mut settings_slot, game_slot, skin_slot] = ["settings", &game, "skin"].map(Slot::new);
        Self {
            settings: settings_slot.read(Ok).unwrap_or_default(),
            best: Progress::open("best", u32::max),
            found: Progress::open("found", |ours, theirs| ours | theirs),
            history: Shared::open("history"),
            identity: Identity::open(backend),
            outbox: Shared::open(&ranks::outbox_key(backend)),
            own_boards: Shared::open("boards"),
            owed: Shared::open("owed"),
            backdrop: Shared::open("backdrop"),
            settings_slot,
            game_slot,
            skin_slot,
            stored_replay: None,
            reported: Vec::new(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settings = self.settings_slot.read(Ok).unwrap_or(self.settings);
        change(&mut self.settings);
        self.settings_slot.write(&self.settings);
    }

    pub fn best(&self) -> PerMode {
        self.best.value
    }

    pub fn record_score(&mut self, mode: Mode, score: u32) {
        self.best.add(mode, score);
    }

    /// The tiers that are dropped, and those that the player has made.
    pub fn found(&self, mode: Mode) -> Tiers {
        mode.rules().dropped_tiers().fold(Tiers(self.found.value.of(mode)), Tiers::with)
    }

    /// True the first time that the player makes a tier which is never dropped.
    pub fn find(&mut self, mode: Mode, tier: Tier) -> bool {
        !self.found(mode).has(tier) && self.found.add(mode, Tiers::default().with(tier).0)
    }

    /// The id of the skin to open with. Pages opened from disk share their storage, so a choice made
    /// in one friend's game must not hide the skin that another's comes with.
    pub fn skin(&mut self, offered: &str) -> String {
        let choice =
            self.skin_slot.read(Ok).filter(|choice: &SkinChoice| choice.offered == offered);
        choice.map_or_else(|| offered.into(), |choice| choice.id)
    }

    pub fn choose_skin(&mut self, id: &str, offered: &str) {
        self.skin_slot.write(&SkinChoice { id: id.into(), offered: offered.into() });
    }

    /// The game in progress.
    pub fn stored_replay(&mut self) -> Option<Replay> {
        self.game_slot.read(|GameInProgress { replay: text }| {
            let replay = text.parse().map_err(unusable)?;
            self.stored_replay = Some(text);
            Ok(replay)
        })
    }

    /// Treats that game as unreadable after all, because it would not play.
    pub fn disown_replay(&mut self, error: ReplayError) {
        let faulty = self.stored_replay.take();
        // Another tab may have stored a sound one since.
        self.game_slot.read(
            |GameInProgress { replay }| {
                if faulty == Some(replay) { Err(unusable(error)) } else { Ok(()) }
            },
        );
    }

    /// Stores the game in progress, or that there is none.
    pub fn keep_game(&mut self, replay: Option<Replay>) {
        let replay = replay.map(|replay| replay.to_string());
        if replay == self.stored_replay {
            return;
        }
        match replay.clone() {
            Some(replay) => _ = self.game_slot.write(&GameInProgress { replay }),
            None => self.game_slot.clear(),
        }
        self.stored_replay = replay;
    }

    /// A kind of trouble that the player has not been told of yet.
    pub fn take_news(&mut self) -> Option<Trouble> {
        let slots = [
            &mut self.game_slot,
            &mut self.best.slot,
            &mut self.found.slot,
            &mut self.identity.slot,
            &mut self.outbox.slot,
            &mut self.own_boards.slot,
            &mut self.owed.slot,
            &mut self.backdrop.slot,
            &mut self.settings_slot,
            &mut self.skin_slot,
            &mut self.history.slot,
        ];
        let mut troubles = slots.into_iter().filter_map(|slot| slot.trouble.take());
        let news = troubles.find(|trouble| !self.reported.contains(trouble))?;
        self.reported.push(news);
        Some(news)
    }
}

fn unusable(error: ReplayError) -> Unusable {
    if error.is_from_newer_release() { Unusable::Newer } else { Unusable::Damaged }
}

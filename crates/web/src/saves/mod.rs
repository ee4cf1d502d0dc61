//! What outlives the page. Each value is also held in memory, so the game plays without storage.

mod slot;

use melonforge_game::{Game, Mode, PlayerId, Replay, ReplayError};
use serde::{Deserialize, Serialize};

use crate::browser::random;
use crate::text::Language;
pub use slot::Trouble;
use slot::{Slot, Unusable};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    /// The mode last played.
    pub mode: Option<Mode>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct BestScores {
    classic: u32,
    tumble: u32,
}

impl BestScores {
    pub fn of(mut self, mode: Mode) -> u32 {
        *self.entry(mode)
    }

    fn entry(&mut self, mode: Mode) -> &mut u32 {
        match mode {
            Mode::Classic => &mut self.classic,
            Mode::Tumble => &mut self.tumble,
        }
    }

    fn raise(&mut self, mode: Mode, score: u32) {
        *self.entry(mode) = self.of(mode).max(score);
    }
}

#[derive(Serialize, Deserialize)]
struct Player {
    secret: String,
}

#[derive(Serialize, Deserialize)]
struct GameInProgress {
    replay: String,
}

pub struct Saves {
    settings: Settings,
    best: BestScores,
    player: PlayerId,
    settings_slot: Slot,
    best_slot: Slot,
    player_slot: Slot,
    game_slot: Slot,
    /// The replay that this tab last stored. A tab whose game has not moved writes nothing, and so
    /// cannot replace a game that another tab has played on.
    stored_replay: Option<String>,
    reported: Vec<Trouble>,
}

impl Saves {
    pub fn open() -> Self {
        let [mut settings_slot, mut best_slot, mut player_slot, game_slot] =
            ["settings", "best", "player", "game"].map(Slot::new);
        let player = player_slot.read(Ok).unwrap_or_else(|| {
            let player = Player { secret: random::secret() };
            player_slot.write(&player);
            player
        });
        Self {
            settings: settings_slot.read(Ok).unwrap_or_default(),
            best: best_slot.read(Ok).unwrap_or_default(),
            player: PlayerId::from_secret(&player.secret),
            settings_slot,
            best_slot,
            player_slot,
            game_slot,
            stored_replay: None,
            reported: Vec::new(),
        }
    }

    pub fn player(&self) -> PlayerId {
        self.player
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.settings_slot.read(Ok).unwrap_or(self.settings);
        change(&mut self.settings);
        self.settings_slot.write(&self.settings);
    }

    pub fn best(&self) -> BestScores {
        self.best
    }

    pub fn record_score(&mut self, mode: Mode, score: u32) {
        if score <= self.best.of(mode) {
            return;
        }
        // Another tab may have done better since this one last looked.
        let stored: BestScores = self.best_slot.read(Ok).unwrap_or_default();
        Mode::ALL.into_iter().for_each(|mode| self.best.raise(mode, stored.of(mode)));
        self.best.raise(mode, score);
        self.best_slot.write(&self.best);
    }

    /// Plays the stored game up to where it was left.
    pub fn resume_game(&mut self) -> Option<Game> {
        self.game_slot.read(|GameInProgress { replay }| {
            let game = replay.parse().and_then(|replay: Replay| replay.play()).map_err(unusable)?;
            self.stored_replay = Some(replay);
            Ok(game)
        })
    }

    /// Stores the game in progress, or that there is none.
    pub fn keep_game(&mut self, replay: Option<Replay>) {
        let replay = replay.map(|replay| replay.to_string());
        if replay == self.stored_replay {
            return;
        }
        match replay.clone() {
            Some(replay) => self.game_slot.write(&GameInProgress { replay }),
            None => self.game_slot.clear(),
        }
        self.stored_replay = replay;
    }

    /// A kind of trouble that the player has not been told of yet.
    pub fn take_news(&mut self) -> Option<Trouble> {
        let slots = [
            &mut self.game_slot,
            &mut self.best_slot,
            &mut self.player_slot,
            &mut self.settings_slot,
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

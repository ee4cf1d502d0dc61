//! Everything that the page says. A catalogue is a struct, so a missing key does not compile.

mod backup;
mod chinese;
mod english;
pub mod forge;
mod ranks;
pub mod studio;

use melonforge_game::{Mode, Tier};

use crate::browser::time;
use backup::BackupText;
use ranks::RanksText;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// The first of the reader's languages that the page speaks, else English.
    pub fn best_of(tags: &[String]) -> Self {
        let spoken = |tag: &String| match tag.split('-').next()?.to_ascii_lowercase().as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        };
        tags.iter().find_map(spoken).unwrap_or(Self::English)
    }

    /// As it is stored.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::English => &english::CATALOGUE,
            Self::Chinese => &chinese::CATALOGUE,
        }
    }
}

/// Picks one entry from whichever catalogue is in use.
pub type Phrase = fn(&'static Catalogue) -> &'static str;

/// One after another. Chinese punctuation brings its own space.
pub fn sentences(parts: &[&str]) -> String {
    parts.iter().fold(String::new(), |text, part| {
        let spaced = text.ends_with(|last: char| last.is_ascii()) && !part.is_empty();
        text + if spaced { " " } else { "" } + part
    })
}

pub struct ModeText {
    pub name: &'static str,
    pub pitch: &'static str,
    pub largest_pair: &'static str,
    pub fruit: [&'static str; Tier::COUNT],
}

pub struct Catalogue {
    /// BCP 47.
    pub tag: &'static str,
    /// On the button that switches to this language.
    pub short_name: &'static str,
    /// That button's label.
    pub switch_here: &'static str,

    pub tagline: &'static str,
    pub mode: &'static str,
    pub classic: ModeText,
    pub tumble: ModeText,
    pub start: &'static str,
    pub make_a_skin: &'static str,
    /// Before a skin's name.
    pub wearing: &'static str,
    pub opening_studio: &'static str,
    pub studio_failed: &'static str,
    pub forge: &'static str,
    pub opening_forge: &'static str,
    pub forge_failed: &'static str,
    pub try_again: &'static str,
    pub touch_help: &'static str,
    pub mouse_help: &'static str,
    pub key_help: &'static str,

    pub board: &'static str,
    pub score: &'static str,
    pub best: &'static str,
    pub next: &'static str,
    pub coins: &'static str,
    pub pause: &'static str,
    pub home: &'static str,
    pub mute: &'static str,
    pub evolution: &'static str,
    pub not_found: &'static str,
    pub coin_earned: &'static str,
    /// Before and after the name of a skin's largest fruit.
    pub pair_of: [&'static str; 2],

    pub paused: &'static str,
    pub resume: &'static str,
    pub restart: &'static str,
    pub undo: &'static str,
    pub elsewhere: &'static str,
    pub elsewhere_help: &'static str,
    pub game_elsewhere: &'static str,
    pub play_here: &'static str,
    pub leave_question: &'static str,
    pub leave_warning: &'static str,
    pub leave: &'static str,
    pub stay: &'static str,
    pub revive_question: &'static str,
    pub revive_offer: &'static str,
    pub revive: &'static str,
    pub give_up: &'static str,
    pub game_over: &'static str,
    pub limit_reached: &'static str,
    pub new_best: &'static str,
    pub play_again: &'static str,
    pub pouch: &'static str,
    pub loot_pending: &'static str,
    pub loot_paid: &'static str,
    pub loot_withheld: &'static str,

    pub daily: &'static str,
    pub replays: &'static str,
    pub replay: &'static str,
    pub replay_board: &'static str,
    pub play: &'static str,
    pub position: &'static str,
    pub speed: &'static str,
    pub close: &'static str,
    pub no_games: &'static str,
    pub paste_replay: &'static str,

    pub share: &'static str,
    pub picture: &'static str,
    pub send_picture: &'static str,
    pub save_picture: &'static str,
    pub link: &'static str,
    pub copy_link: &'static str,
    pub link_help: &'static str,
    pub link_is_local: &'static str,
    pub copied: &'static str,
    pub copy_by_hand: &'static str,
    pub daily_link_later: &'static str,
    pub no_replay: &'static str,

    pub replay_cut_short: &'static str,
    pub not_a_replay: &'static str,
    pub replay_garbled: &'static str,
    pub replay_too_long: &'static str,
    pub replay_is_newer: &'static str,
    pub replay_illegal: &'static str,

    pub ranks: RanksText,
    pub backup: BackupText,

    pub cannot_save: &'static str,
    pub save_set_aside: &'static str,
    pub save_is_newer: &'static str,
    pub update_ready: &'static str,
    pub update: &'static str,
    pub dismiss: &'static str,
}

impl Catalogue {
    /// Names one date's challenge.
    pub fn daily_of(&self, day: u32) -> String {
        [self.daily, &time::date(day, self.tag)].join(" ")
    }

    pub fn kind_of_game(&self, mode: Mode, day: Option<u32>) -> String {
        let name = self.of(mode).name;
        day.map_or(name.into(), |day| [name, &self.daily_of(day)].join(" · "))
    }

    pub fn of(&self, mode: Mode) -> &ModeText {
        match mode {
            Mode::Classic => &self.classic,
            Mode::Tumble => &self.tumble,
        }
    }
}

/// Puts each value in the place of the next `{}`.
pub fn fill(pattern: &str, values: &[&dyn std::fmt::Display]) -> String {
    let mut values = values.iter().map(ToString::to_string);
    let mut parts = pattern.split("{}");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |filled, part| filled + &values.next().unwrap_or_default() + part)
}

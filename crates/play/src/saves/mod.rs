//! What outlives the page. Each value is also held in memory, so the game plays without storage.

pub mod backup;
mod browser;
mod career;
mod counting;
pub mod database_keys;
mod game;
mod groups;
mod history;
mod leaderboard;
mod matches;
pub mod merge;
mod player;
mod progress;

pub mod record;
mod settings;
mod shared;
mod site;
mod slot;

use std::sync::Arc;

use melonforge_api::PerMode;
use melonforge_game::{Format, Mode, Replay, Tier};

use crate::played_for::PlayedFor;
pub use browser::{Browser, Unavailable};
pub use career::CareerReader;
pub use game::GameInProgress;
pub use groups::{Groups, ListedGroup};
pub use history::{History, KeptGame};
pub use leaderboard::{Outbox, RankedGame, StoredOutbox, Unsent};
pub use matches::{KeptMatch, Matches, OnlineNotes, is_on_one_device};
pub use player::{Identity, Player, Source};
use progress::Progress;
pub use progress::Tiers;
use settings::SkinChoice;
pub use settings::{Backdrop, LOUDEST, Settings};
pub use shared::Shared;
pub use site::Site;
use slot::Slot;
pub use slot::Trouble;

/// The keys of the best scores, by format.
const BESTS: [&str; 2] = ["best", "best-sprint"];

pub struct Saves {
    site: Site,
    pub settings: Shared<Settings>,
    pub game: GameInProgress,
    pub matches: Matches,
    /// In endless games, and in sprints.
    best: [Progress; 2],
    /// The tiers that merging has made, as [`Tiers`].
    found: Progress,
    pub history: History,
    /// The finished games that have yet to be counted in a career, oldest first.
    uncounted: Shared<Vec<KeptGame>>,
    /// Those of the careers that have been opened.
    careers: Vec<Slot>,
    pub identity: Identity,
    pub groups: Groups,
    pub outbox: StoredOutbox,
    /// When a game was last on its way, in ms since 1970. Every tab's every try writes it, so it is
    /// apart from the games.
    pub sent_at: Shared<i64>,
    /// Oldest first.
    pub device_games: Shared<Vec<RankedGame>>,
    /// The name and tally of each finished game that the local forge has yet to pay for.
    pub owed: Shared<Vec<(String, String)>>,
    pub backdrop: Shared<Backdrop>,
    skin: Slot,
    reported: Vec<Trouble>,
}

impl Saves {
    pub fn open(browser: Arc<dyn Browser>, site: &Site) -> Self {
        let browser = &browser;
        let mut outbox = StoredOutbox::open(browser, site);
        outbox.change(&mut Outbox::requeue_unknown_refusals);
        Self {
            site: site.clone(),
            settings: Shared::open(browser, "settings"),
            game: GameInProgress::open(browser, site),
            matches: Shared::open(browser, &site.game_key(matches::MATCHES)),
            best: BESTS.map(|key| Progress::open(browser, key, u32::max)),
            found: Progress::open(browser, "found", |ours, theirs| ours | theirs),
            history: Shared::open(browser, "history"),
            uncounted: Shared::open(browser, &site.player_key("uncounted")),
            careers: Vec::new(),
            identity: Identity::open(browser, site),
            groups: Shared::open(browser, &site.player_key("groups")),
            outbox,
            sent_at: Shared::open(browser, &site.outbox_key("sent")),
            device_games: Shared::open(browser, "boards"),
            owed: Shared::open(browser, "owed"),
            backdrop: Backdrop::open(browser, site),
            skin: Slot::new(browser, &site.page_key("skin")),
            reported: Vec::new(),
        }
    }

    pub fn site(&self) -> &Site {
        &self.site
    }

    /// It is opened at each use, which keeps it out of the first download.
    pub fn online_notes(&self) -> Shared<OnlineNotes> {
        Shared::in_slot(self.skin.beside(&self.site.player_key("online")))
    }

    /// Takes over the game that 1.0.0 left in progress, if `is_ours` says that it is this page's.
    pub fn inherit_game(&mut self, is_ours: &dyn Fn(&Replay) -> bool) {
        if self.site.group.is_none() {
            self.game.inherit(&self.site, is_ours);
        }
    }

    /// Takes in the scores and finds of other tabs.
    pub fn refresh_progress(&mut self) {
        self.best.iter_mut().for_each(Progress::refresh);
        self.found.refresh();
    }

    pub fn best(&self, format: Format) -> PerMode {
        self.best[usize::from(format == Format::Sprint)].value
    }

    pub fn record_scores(&mut self, format: Format, scores: PerMode) {
        self.best[usize::from(format == Format::Sprint)].add(scores);
    }

    /// The tiers that are dropped, and those that the player has made.
    pub fn found(&self, mode: Mode) -> Tiers {
        mode.rules().dropped_tiers().fold(Tiers(self.found.value.of(mode)), Tiers::with)
    }

    /// True the first time that the player makes a tier which is never dropped.
    pub fn find(&mut self, mode: Mode, tier: Tier) -> bool {
        !self.found(mode).has(tier)
            && self.found.add(PerMode::only(mode, Tiers::default().with(tier).0))
    }

    /// The replay of every finished game that this browser has.
    pub fn replays(&mut self) -> Vec<String> {
        let recent = self.history.games().iter().map(|game| &game.replay);
        recent.chain(self.device_games.get().iter().map(|game| &game.replay)).cloned().collect()
    }

    /// The id of the skin that the player chose, unless the page has since come to open with another.
    pub fn skin(&mut self, offered: &str) -> Option<String> {
        let applies = |choice: &SkinChoice| choice.offered == offered;
        let choice = self.skin.read(Ok).or_else(|| {
            // 1.0.0 had one choice for the whole origin.
            let inherited = self.skin.beside("skin").read(Ok).filter(applies)?;
            self.skin.write(&inherited);
            Some(inherited)
        });
        choice.filter(applies).map(|choice| choice.id)
    }

    pub fn choose_skin(&mut self, id: &str, offered: &str) {
        self.skin.write(&SkinChoice { id: id.into(), offered: offered.into() });
    }

    /// Whether to ask for a nickname now that a game has ended: once, and once more in each group.
    pub fn take_turn_to_ask_name(&mut self, played_for: &PlayedFor) -> bool {
        if *played_for == PlayedFor::Nothing || !self.identity.get().name.is_empty() {
            return false;
        }
        let mut is_due = false;
        let mut ask = |has_asked: &mut bool| is_due |= !std::mem::replace(has_asked, true);
        self.settings.change(&mut |settings| ask(&mut settings.asked_name));
        if let PlayedFor::Group(code, _) = played_for {
            self.groups.change(&mut |groups| {
                groups
                    .iter_mut()
                    .filter(|it| it.code == *code)
                    .for_each(|it| ask(&mut it.asked_name));
            });
        }
        is_due
    }

    /// A kind of trouble that the player has not been told of yet.
    pub fn take_news(&mut self) -> Option<Trouble> {
        let reported = self.reported.clone();
        let is_news = |trouble: &Trouble| !reported.contains(trouble);
        let news = self.slots().into_iter().find_map(|slot| slot.trouble.take().filter(is_news))?;
        self.reported.push(news);
        Some(news)
    }

    fn slots(&mut self) -> Vec<&mut Slot> {
        let [best, best_sprint] = &mut self.best;
        let mut slots = vec![
            &mut self.game.slot,
            &mut self.game.token_slot,
            &mut self.matches.slot,
            &mut best.slot,
            &mut best_sprint.slot,
            &mut self.found.slot,
            &mut self.identity.slot,
            &mut self.identity.former.slot,
            &mut self.groups.slot,
            &mut self.outbox.public.slot,
            &mut self.outbox.for_groups.slot,
            &mut self.device_games.slot,
            &mut self.owed.slot,
            &mut self.backdrop.slot,
            &mut self.settings.slot,
            &mut self.skin,
            &mut self.history.slot,
            &mut self.uncounted.slot,
        ];
        slots.extend(&mut self.careers);
        slots
    }
}

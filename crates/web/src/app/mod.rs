//! The page's state, and the one door through which it changes.

mod aim;
mod backup;
mod clock;
mod effects;
mod feedback;
mod pose;
mod ranks;
mod replays;
mod resume;
mod session;
mod spoils;
mod status;
mod tabs;
mod undo;
mod viewer;
mod wardrobe;

use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;
use melonforge_api::PerMode;
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Game, Mode, Origin, PlayerId};
use melonforge_saves::{Saves, Site, Trouble};

use crate::art::{Costume, Skin};
use crate::browser::{offline, page, random, storage, time};
use crate::live::{self, Live};
use crate::sound::{Cue, Sound};
use crate::text::{Catalogue, Language, Phrase};
pub use aim::Way;
pub use backup::{Backup, BackupFailure, ForgeSummary};
pub use effects::{Effect, EffectKind, Effects};
pub use feedback::Toast;
pub use pose::Pose;
use ranks::Ranks;
pub use ranks::{Backlog, Shown};
use replays::Parked;
pub use replays::link_to;
pub use session::{Phase, Session, Viewing};
pub use spoils::Payout;
use spoils::Spoils;
pub use status::Status;

/// For the empty board behind the start screen, which also remembers the mode chosen there.
const NO_GAME: Origin = Origin::Free { seed: 0 };

/// A screen that lies over the start screen or the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Sheet {
    Studio,
    Forge,
    Replays,
    Share,
    Leaderboard,
    Backup,
}

/// A handle to the page's state, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct App {
    pub status: RwSignal<Status>,
    pub phase: Memo<Phase>,
    pub language: RwSignal<Language>,
    pub muted: RwSignal<bool>,
    /// Trouble that the player has not dismissed.
    pub notice: RwSignal<Option<Phrase>>,
    /// Whether another release waits for a reload, and the player has not dismissed it.
    pub update_ready: RwSignal<bool>,
    /// Whether a backup is on offer, which it is once.
    pub backup_offered: RwSignal<bool>,
    /// The score of the game in progress, while that is another tab's.
    pub elsewhere: RwSignal<Option<u32>>,
    /// The one on show, then those that wait.
    pub toasts: RwSignal<VecDeque<Toast>>,
    /// What the fruit of this game looks like. It also fires when one of its pictures arrives.
    pub costume: RwSignal<Costume, LocalStorage>,
    /// The skin that new games are played with.
    pub skin: RwSignal<Option<Rc<Skin>>, LocalStorage>,
    pub sheet: RwSignal<Option<Sheet>>,
    pub ranks: Ranks,
    pub spoils: Spoils,
    /// Fires after every change, for whatever must be redrawn.
    pub changed: Trigger,
    session: StoredValue<Session>,
    /// The player's own session, while a replay has its place.
    parked: StoredValue<Option<Parked>>,
    saves: StoredValue<Saves>,
    sound: StoredValue<Sound, LocalStorage>,
}

impl App {
    /// Loads what was saved, and gives the function that makes the app of it inside Leptos.
    pub async fn load() -> impl FnOnce() -> Self {
        let site = &*Box::leak(Box::new(crate::ranking::site()));
        let mut saves = Saves::open(Arc::new(storage::LocalStorage), site);
        let game = resume::stored_game(&mut saves, site).await;
        move || Self::open(saves, game, site)
    }

    /// A game in progress comes back paused.
    fn open(mut saves: Saves, game: Option<Game>, site: &'static Site) -> Self {
        let settings = saves.settings.get().clone();
        let session = match game {
            Some(game) => Session::new(game, Phase::Paused),
            None => Session::new(
                Game::new(settings.mode.unwrap_or(Mode::Classic).rules(), NO_GAME),
                Phase::Start,
            ),
        };
        let status = RwSignal::new(Status::of(&session, &saves));
        let app = Self {
            status,
            phase: Memo::new(move |_| status.get().phase),
            language: RwSignal::new(language_for(settings.language)),
            muted: RwSignal::new(settings.muted),
            notice: RwSignal::new(saves.take_news().map(describe)),
            update_ready: RwSignal::new(false),
            backup_offered: RwSignal::new(false),
            elsewhere: RwSignal::new(None),
            toasts: RwSignal::default(),
            costume: RwSignal::new_local(Costume::of(&session.game, None)),
            skin: RwSignal::new_local(None),
            sheet: RwSignal::new(None),
            ranks: Ranks::new(site, saves.identity.get().clone()),
            spoils: Spoils::new(saves.backdrop.get().clone()),
            changed: Trigger::new(),
            session: StoredValue::new(session),
            parked: StoredValue::new(None),
            saves: StoredValue::new(saves),
            sound: StoredValue::new_local(Sound::new(settings.muted)),
        };
        app.wake_sound_at_gestures();
        page::on_hide(move || {
            app.act(Session::pause);
            app.save();
            app.sound.write_value().hush();
        });
        app.follow_other_tabs();
        app.follow_links();
        app.send_backlog();
        page::listen("online", move |_: &web_sys::Event| app.retry_leaderboard());
        page::on_show(move || app.retry_leaderboard());
        offline::keep_site(move |is_other| app.update_ready.set(is_other));
        app
    }

    /// Waits until the saved skin is on, and the player is back if storage had been emptied.
    pub async fn settle(self) {
        let restored = self.restore_player();
        self.put_on_saved_skin().await;
        restored.await;
    }

    /// The catalogue in use. Reactive.
    pub fn text(self) -> &'static Catalogue {
        self.language.get().catalogue()
    }

    /// One phrase, for a view, that follows the language.
    pub fn say(self, phrase: Phrase) -> Live<String> {
        live::text(move || phrase(self.text()))
    }

    /// One figure, for a view, that follows the game.
    pub fn count(self, figure: fn(Status) -> u32) -> Live<String> {
        live::text(move || figure(self.status.get()).to_string())
    }

    pub fn read<T>(self, look: impl FnOnce(&Session) -> T) -> T {
        look(&self.session.read_value())
    }

    /// Changes the session, then answers its events and brings storage and the screens up to date.
    pub fn act<T>(self, change: impl FnOnce(&mut Session) -> T) -> T {
        let before = self.read(milestone);
        let outcome = change(&mut self.session.write_value());
        self.follow_up(before);
        outcome
    }

    fn follow_up(self, before: Milestone) {
        let events = self.session.write_value().take_events();
        events.into_iter().for_each(|event| self.answer(event));
        if self.read(milestone) != before {
            self.save();
        }
        self.publish();
        self.heed_verdict();
    }

    /// Starts a game for the console, which is the player's own unless a seed is given. While another
    /// tab has the game in progress, this one is played beside it and is not stored.
    pub fn start(self, mode: Mode, seed: Option<u64>) {
        self.begin(mode, &|player| match seed {
            Some(seed) => Origin::Free { seed },
            None => Origin::Owned { player, nonce: random::nonce() },
        });
    }

    /// Starts today's challenge in the mode that is chosen.
    pub fn start_daily(self) {
        self.start_own(true);
    }

    /// Starts another game of the same kind.
    pub fn restart(self) {
        self.stop_watching();
        self.start_own(self.status.get_untracked().day.is_some());
    }

    fn start_own(self, is_daily: bool) {
        if self.defer_to_other_tab() {
            return;
        }
        self.keep_for_undo();
        let (day, nonce) = (time::today(), random::nonce());
        self.begin(self.mode(), &|player| match is_daily {
            true => Origin::Daily { day, player, nonce },
            false => Origin::Owned { player, nonce },
        });
    }

    fn begin(self, mode: Mode, origin: &dyn Fn(PlayerId) -> Origin) {
        self.leave_game();
        let origin = origin(self.saves.write_value().identity.put_to_use().id());
        self.saves.write_value().settings.change(&mut |settings| settings.mode = Some(mode));
        self.replace(Session::new(self.new_game(mode, origin), Phase::Playing));
        self.backup_offered.set(false);
        self.close_sheet();
        self.play(Cue::Start);
    }

    /// Clears the board and shows the start screen with `mode` chosen.
    pub fn show_start_screen(self, mode: Mode) {
        self.leave_game();
        self.replace(Session::new(self.new_game(mode, NO_GAME), Phase::Start));
    }

    /// Goes to the start screen, asking first in mid-game.
    pub fn go_home(self) {
        if !self.act(Session::ask_before_leaving) {
            self.show_start_screen(self.mode());
        }
    }

    pub fn close_sheet(self) {
        self.sheet.set(None);
    }

    pub fn switch_language(self) {
        let language = self.language.get_untracked().other();
        self.language.set(language);
        self.saves
            .write_value()
            .settings
            .change(&mut |settings| settings.language = Some(language.code().into()));
        self.publish();
    }

    pub fn mode(self) -> Mode {
        self.read(|session| session.game.rules().mode)
    }

    fn leave_game(self) {
        self.stop_watching();
        self.give_up_if_taken();
        // A game that is left with a revive on offer has ended all the same, whichever card is up.
        if self.read(|session| session.is_in_progress() && session.game.ending().is_some()) {
            self.conclude();
        }
        self.ranks.forget_latest();
        self.spoils.forget_latest();
    }

    fn replace(self, session: Session) {
        self.show(session);
        self.save();
        self.publish();
    }

    /// Keeps and submits the game on the board. Doing so again changes nothing.
    fn conclude(self) {
        let game = &self.session.read_value().game;
        self.saves.write_value().history.add(game, time::now() as i64);
        storage::ask_to_persist();
        self.reap(game);
        if let Some(replay) = game.replay() {
            self.hand_in(&replay, game.score());
        }
    }

    /// Puts a session on the screen, and gives the one that was there.
    fn show(self, session: Session) -> Session {
        let last = std::mem::replace(&mut *self.session.write_value(), session);
        self.dress();
        self.toasts.write().clear();
        self.publish();
        last
    }

    fn save(self) {
        self.give_up_if_taken();
        match self.read(Session::phase) {
            Phase::Watching | Phase::Elsewhere => return,
            Phase::Over(_) => {
                self.conclude();
                self.offer_backup();
            }
            _ => {}
        }
        let (session, mut saves) = (self.session.read_value(), self.saves.write_value());
        let game = &session.game;
        if game.is_legal() {
            saves.record_scores(PerMode::only(game.rules().mode, game.score()));
        }
        match session.is_in_progress().then(|| game.replay()).flatten() {
            Some(replay) => saves.game.keep(&replay, game.score()),
            None => saves.game.clear(),
        }
    }

    fn publish(self) {
        let mut status = Status::of(&self.session.read_value(), &self.saves.read_value());
        if status.phase == Phase::Elsewhere {
            status.score = self.elsewhere.get_untracked().unwrap_or(status.score);
        }
        if status != self.status.get_untracked() {
            self.status.set(status);
        }
        self.report_trouble();
        self.changed.notify();
    }

    fn report_trouble(self) {
        if let Some(trouble) = self.saves.write_value().take_news() {
            self.notice.set(Some(describe(trouble)));
        }
    }
}

/// The language that was chosen, or else the browser's.
fn language_for(chosen: Option<String>) -> Language {
    Language::best_of(&chosen.map_or_else(page::preferred_languages, |code| vec![code]))
}

fn describe(trouble: Trouble) -> Phrase {
    match trouble {
        Trouble::CannotSave => |text| text.cannot_save,
        Trouble::SetAside => |text| text.save_set_aside,
        Trouble::Newer => |text| text.save_is_newer,
    }
}

type Milestone = (Phase, [u32; 3], bool);

/// Changes whenever the game is worth saving again: a crash loses no input, no points and at most
/// a second of motion.
fn milestone(session: &Session) -> Milestone {
    let game = &session.game;
    (session.phase(), [game.drops(), game.score(), game.tick() / TICKS_PER_SECOND], game.is_legal())
}

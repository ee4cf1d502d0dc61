//! The player's own game: the start screen, the board with its painter, input, cards, effects and
//! sound. What happens in it is decided by `melonforge_play::Solo`.

pub mod arena;
mod board_view;
mod console;
mod feedback;
mod frames;
mod keys;
mod leaderboard_choice;
mod painter;
mod played_for;
mod pointer;
mod resume;
mod skins;
mod sound;
pub mod standings;
mod tabs;
mod text;
mod toasts;
mod verifier;
mod views;

use std::ops::Deref;
use std::rc::Rc;

use melonforge_game::{Format, Game, Mode, Origin, PlayerId, Shapes};
use melonforge_play::saves::{Backdrop, Saves};
use melonforge_play::{Phase, Solo, Status};

use crate::browser::{random, storage, time};
use crate::shell::{Event, Shell};
use crate::ui::{Changes, Stored, Watched};
pub use board_view::BoardView;
pub use console::{ConsoleTarget, install as install_console};
pub use frames::run_frames;
pub use keys::{command_of, released_way};
pub use leaderboard_choice::{LeaderboardChoice, Picked};
pub use painter::Sprites;
pub use pointer::{PointerTarget, attach as attach_pointer};
pub use resume::take_turns;
pub use skins::{
    Appearance, BUILT_IN, OfferedSkin, Skin, SkinLookup, files as skin_files, group_copy, own_pack,
    picture_url,
};
pub use sound::Cue;
use sound::Sound;
use verifier::Verifier;
pub use views::{Figures, heap, scores, start_button, view};

/// For the empty board behind the start screen, which also remembers the mode chosen there.
const NO_GAME: Origin = Origin::Free { seed: 0 };

/// A handle to the player's own game, cheap to copy into any closure.
#[derive(Clone, Copy)]
pub struct CurrentGame(&'static State);

pub struct State {
    pub status: Watched<Status>,
    pub phase: Watched<Phase>,
    pub board: BoardView,
    /// The skin that new games are played with.
    pub skin: Watched<Option<Rc<Skin>>>,
    /// The skins that come with the page. It opens with the first.
    pub offered_skins: Vec<OfferedSkin>,
    pub backdrop: Watched<Backdrop>,
    pub verifier: Verifier,
    /// Set while a group's round is over, and the player has not seen how it ended.
    pub results_wait: Watched<bool>,
    shell: Shell,
    /// Fires after every change, for whatever must be redrawn.
    changed: Changes,
    /// Set while the saved skin cannot be put on, for want of its part.
    lacks_skin: Watched<bool>,
    /// On a group's page, the round that new games are for.
    group_round: Stored<Option<u32>>,
    solo: Stored<Solo>,
    sound: Stored<Sound>,
    /// What the console acts on in place of this game, by the name of the screen that shows it.
    console_targets: Stored<Vec<(&'static str, &'static dyn ConsoleTarget)>>,
}

impl Deref for CurrentGame {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl CurrentGame {
    /// `None` if the page comes with skins, and the part that reads them cannot be loaded.
    pub async fn open(shell: Shell) -> Option<Self> {
        let offered_skins = skins::read_offered().await?;
        let solo = resume::stored_game(shell, &offered_skins);
        let (status, changed) = (Watched::new(solo.status(&shell.saves())), Changes::new());
        let board = BoardView::new(shell, "board", changed);
        let backdrop = Watched::new(shell.saves().backdrop.get().clone());
        let game = Self(Box::leak(Box::new(State {
            status,
            phase: Watched::new(solo.phase()),
            board,
            skin: Watched::new(None),
            offered_skins,
            backdrop,
            verifier: Verifier::default(),
            results_wait: Watched::new(false),
            shell,
            changed,
            lacks_skin: Watched::new(false),
            group_round: Stored::new(None),
            solo: Stored::new(solo),
            sound: Stored::default(),
            console_targets: Stored::default(),
        })));
        game.update_appearance();
        game.follow_skin_link().await;
        game.follow_sound_settings();
        game.wake_sound_at_gestures();
        game.follow_other_tabs();
        game.offer_to_retry_skin();
        shell.listen(move |event| game.hear(event));
        Some(game)
    }

    fn hear(self, event: &Event) {
        match event {
            Event::Game(event) => self.give_feedback(event),
            Event::ScreensChanged if self.shell.is_covered() => self.act(Solo::pause),
            Event::PlayerChanged => self.deal_again_if_untouched(),
            Event::SettingsChanged => self.follow_sound_settings(),
            Event::Restored => self.show_restored(),
            Event::StorageChanged => self.look_at_other_tabs(),
            Event::Loaded => {
                if self.status.get().resuming.is_none() {
                    self.note_card_in_history();
                }
                self.look_at_other_tabs();
            }
            Event::Hidden => {
                self.act(Solo::hide);
                self.sound.write().close_speaker();
            }
            _ => {}
        }
    }

    pub fn read<T>(self, look: impl FnOnce(&Solo) -> T) -> T {
        look(&self.solo.read())
    }

    /// Changes the game, then announces its events and brings storage and the screens up to date.
    pub fn act<T>(self, change: impl FnOnce(&mut Solo) -> T) -> T {
        self.act_with_saves(|solo, _| change(solo))
    }

    fn act_with_saves<T>(self, change: impl FnOnce(&mut Solo, &mut Saves) -> T) -> T {
        let outcome = change(&mut self.solo.write(), &mut self.shell.saves());
        self.follow_up();
        outcome
    }

    fn follow_up(self) {
        let events = self.solo.write().take_events(&mut self.shell.saves());
        for event in &events {
            self.note_event(event);
            self.shell.announce(Event::Game(event));
        }
        self.solo.write().save(&mut self.shell.saves());
        if self.read(Solo::shows_a_game_that_is_gone) {
            self.show_start_screen(self.mode());
        }
        self.refresh();
    }

    fn note_event(self, event: &melonforge_play::Event) {
        use melonforge_play::Event::*;
        match event {
            Finished(game) => {
                if let Some(replay) = &game.replay {
                    self.keep_played_skin(replay.to_string(), self.board);
                }
                self.note_card_in_history();
                storage::ask_to_persist();
            }
            Reopened(_) => self.note_card_in_history(),
            Left => {
                self.note_card_in_history();
                self.update_appearance();
            }
            _ => {}
        }
    }

    /// So that a game-over card is there again for one who comes back to it.
    fn note_card_in_history(self) {
        self.shell.set_finished_game(self.read(Solo::replay_on_card));
    }

    /// Brings the screens up to date with the game, and with the bests and finds that are stored.
    pub fn refresh(self) {
        let status = self.read(|solo| solo.status(&self.shell.saves()));
        self.status.set_if_new(status);
        self.phase.set_if_new(status.phase);
        self.shell.report_trouble();
        self.changed.notify();
    }

    pub fn mode(self) -> Mode {
        self.read(|solo| solo.game().rules().mode)
    }

    /// Reactive.
    pub fn is_playing(self) -> bool {
        self.phase.get() == Phase::Playing
    }

    /// Starts another game of the same kind.
    pub fn restart(self) {
        let Status { mode, format, day, .. } = self.status.get_untracked();
        self.start(mode, format, day.is_some());
    }

    /// Starts a game, which may be today's challenge.
    pub fn start(self, mode: Mode, format: Format, is_daily: bool) {
        let (player, nonce) = (self.player_id(), random::nonce());
        let origin = match is_daily {
            true => Origin::Daily { day: time::local_now().day(), player, nonce },
            false => Origin::Owned { player, nonce },
        };
        let game = self.new_game(mode, format, origin);
        self.shell.close_all_screens();
        let played_for = self.played_for();
        self.act_with_saves(|solo, saves| solo.restart(saves, game, played_for));
    }

    /// Starts a game for the console, which is the player's own unless a seed is given.
    fn start_from_console(self, mode: Mode, format: Format, seed: Option<u64>) {
        let own = Origin::Owned { player: self.player_id(), nonce: random::nonce() };
        let game = self.new_game(mode, format, seed.map_or(own, |seed| Origin::Free { seed }));
        self.shell.close_all_screens();
        let played_for = self.played_for();
        self.act_with_saves(|solo, saves| solo.start(saves, game, played_for));
    }

    fn player_id(self) -> PlayerId {
        self.shell.saves().identity.put_to_use().id()
    }

    /// Clears the board and shows the start screen with `mode` chosen.
    pub fn show_start_screen(self, mode: Mode) {
        let empty = self.new_game(mode, Format::Endless, NO_GAME);
        self.act_with_saves(|solo, saves| solo.show_start_screen(saves, empty));
    }

    /// Goes to the start screen, asking first in mid-game.
    fn go_home(self) {
        if !self.act(Solo::ask_before_leaving) {
            self.show_start_screen(self.mode());
        }
    }

    /// A game that was started a moment before its player came back, or its group moved on, can still count.
    fn deal_again_if_untouched(self) {
        let is_untouched = self
            .read(|solo| solo.is_in_progress() && solo.is_earning() && solo.game().drops() == 0);
        if is_untouched && !self.shell.is_covered() {
            self.restart();
        }
    }

    /// Puts a picture at the back of the box, from now on.
    pub fn choose_backdrop(self, backdrop: Backdrop) {
        self.shell.saves().backdrop.change(&mut |stored| *stored = backdrop.clone());
        self.backdrop.set(backdrop);
    }

    fn new_game(self, mode: Mode, format: Format, origin: Origin) -> Game {
        Game::with_shapes(mode.rules().in_format(format), origin, self.shapes(mode))
    }

    /// Those of the skin that is on.
    pub fn shapes(self, mode: Mode) -> Shapes {
        let shapes = self.skin.get_untracked().and_then(|skin| skin.pack.shapes(mode).ok());
        shapes.unwrap_or_else(|| Shapes::built_in(mode))
    }
}

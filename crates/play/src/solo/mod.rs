//! The player's own game: its phases here, what is saved when in `saving.rs`, which tab has it in
//! `tabs.rs`, and how it comes back in `resuming.rs`.
//!
//! After any change, the page calls [`Solo::take_events`], tells the features of those, and then
//! calls [`Solo::save`]. So a finished game has been kept by all who want it before it is cleared.

mod resuming;
mod saving;
mod status;
mod tabs;

use melonforge_game::{Ending, Format, Game, Replay, Tier, Vec2};

use crate::aim::Steering;
use crate::board::Board;
use crate::finished::FinishedGame;
use crate::saves::Tiers;
use crate::session::Session;
pub use status::Status;

/// What the player is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The start screen.
    Start,
    Playing,
    Paused,
    /// Asking whether to abandon the game for the start screen.
    Leaving,
    /// The game is lost, and a coin could undo that.
    OfferingRevive,
    Over(Ending),
    /// Another tab has the game in progress, so this one shows what it last knew, and changes nothing.
    Elsewhere,
}

/// What happens to the player's own game. A replay that is being watched raises none of these.
pub enum Event {
    Started,
    /// A drop, a hit, a merge and so on.
    Rules(melonforge_game::Event),
    /// The player has made a tier for the first time.
    TierFound,
    /// A game has ended for good. It comes once for each game, in the one tab that has it.
    Finished(Box<FinishedGame>),
    /// A game that finished before the page was loaded is on the board again.
    Reopened(Box<FinishedGame>),
    /// The game that was on the board is no longer this tab's concern.
    Left,
}

type Milestone = (Phase, [u32; 3], bool);

pub struct Solo {
    session: Session<Game>,
    phase: Phase,
    /// The tiers that the player first made in this game.
    just_found: Tiers,
    /// The score of the game in progress, while that is another tab's.
    elsewhere: Option<u32>,
    /// How the game stood when it was last saved. `None` makes a save due.
    saved: Option<Milestone>,
    /// Whether this game's [`Event::Finished`] has been raised.
    has_finished: bool,
    /// The stored game, until the board has caught up with it.
    resuming: Option<Replay>,
    events: Vec<Event>,
}

impl Solo {
    /// The start screen, over the empty board of the mode that is chosen there.
    pub fn at_start(empty: Game) -> Self {
        Self::new(empty, Phase::Start)
    }

    fn new(game: Game, phase: Phase) -> Self {
        let mut solo = Self {
            session: Session::new(game),
            phase,
            just_found: Tiers::default(),
            elsewhere: None,
            saved: None,
            has_finished: false,
            resuming: None,
            events: Vec::new(),
        };
        solo.saved = Some(solo.milestone());
        solo.notice_ending();
        solo
    }

    pub fn board(&self) -> Board<'_> {
        self.session.board(0)
    }

    pub fn game(&self) -> &Game {
        &self.session.controller
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The replay of the game on the game-over card.
    pub fn replay_on_card(&self) -> Option<String> {
        let replay = matches!(self.phase, Phase::Over(_)).then(|| self.game().replay())?;
        replay.map(|replay| replay.to_string())
    }

    /// Whether there is a game that a reload should come back to.
    pub fn is_in_progress(&self) -> bool {
        !matches!(self.phase, Phase::Start | Phase::Over(_) | Phase::Elsewhere)
    }

    /// Whether the board is that of a game in progress.
    fn is_live(&self) -> bool {
        self.is_in_progress() && self.resuming.is_none()
    }

    /// Whether the game is its player's to be paid for. One with a chosen seed or placed fruit is not.
    pub fn is_earning(&self) -> bool {
        self.game().is_legal() && self.game().origin().run().is_some()
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::OfferingRevive | Phase::Over(_))
            && self.session.is_moving()
    }

    /// Plays the time up to a frame.
    pub fn run_until(&mut self, frame_ms: f64) {
        if self.is_moving() {
            self.session.run_until(frame_ms, 1);
            self.notice_ending();
        }
    }

    /// Runs ticks at once, outside the clock.
    pub fn skip(&mut self, ticks: u32) {
        if self.is_live() || matches!(self.phase, Phase::Over(_)) {
            self.session.skip(ticks);
            self.notice_ending();
        }
    }

    pub fn steer(&mut self, steering: Steering) {
        self.session.steer(0, steering);
    }

    /// Aims at `x` and drops. False if the rules do not allow it.
    pub fn drop_at(&mut self, x: f32) -> bool {
        let dropped = self.is_live() && {
            self.steer(Steering::PointAt(x));
            self.session.input(0, |game| game.drop_at(x).ok())
        };
        self.notice_ending();
        dropped
    }

    pub fn drop_at_aim(&mut self) -> bool {
        self.drop_at(self.board().aim.wanted())
    }

    pub fn place(&mut self, tier: Tier, position: Vec2) -> bool {
        self.is_live() && self.session.controller.place(tier, position).is_ok()
    }

    pub fn revive(&mut self) -> bool {
        let revived =
            self.phase == Phase::OfferingRevive && self.session.input(0, |game| game.revive().ok());
        if revived {
            self.enter(Phase::Playing);
        }
        revived
    }

    pub fn decline_revive(&mut self) {
        if self.phase == Phase::OfferingRevive {
            self.enter(Phase::Over(Ending::Lost));
        }
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            // A countdown begins again with the game, and until then the console may drop.
            self.session.end_countdown();
            self.enter(Phase::Paused);
        }
    }

    /// Closes the pause card or the question about leaving.
    pub fn resume(&mut self) {
        if matches!(self.phase, Phase::Paused | Phase::Leaving) {
            self.enter(if self.is_live() { Phase::Playing } else { Phase::Paused });
            self.count_down_if_timed();
            self.notice_ending();
        }
    }

    pub fn toggle_pause(&mut self) {
        if self.phase == Phase::Playing { self.pause() } else { self.resume() }
    }

    /// Asks about leaving if there is anything to lose. False if there is not.
    pub fn ask_before_leaving(&mut self) -> bool {
        let worth_asking =
            self.is_in_progress() && (self.game().drops() > 0 || self.game().fruits().len() > 0);
        if worth_asking {
            self.enter(Phase::Leaving);
        }
        worth_asking
    }

    fn count_down_if_timed(&mut self) {
        if self.phase == Phase::Playing && self.game().rules().format == Format::Sprint {
            self.session.count_down();
        }
    }

    fn notice_ending(&mut self) {
        match self.game().ending() {
            Some(_) if !self.is_live() => {}
            Some(_) if self.game().can_revive() => self.enter(Phase::OfferingRevive),
            Some(ending) => self.enter(Phase::Over(ending)),
            None => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        // An ending is noticed in every frame, and a clock stopped that often would never move.
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.steer(Steering::LetGo);
            self.session.stop_clock();
        }
    }
}

//! A game with a player at it: the aim, the clock, the effects, and what is holding play up.

mod watching;

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Ending, Event, Fruit, FruitId, Game, Tier, Vec2};
use melonforge_saves::Tiers;

use super::aim::Aim;
use super::clock::Clock;
use super::viewer::Viewer;
use super::{Effects, Pose};
pub use watching::Viewing;

/// What the player is looking at.
#[derive(Clone, Copy, PartialEq, Eq)]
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
    /// A replay is at the controls.
    Watching,
}

pub struct Session {
    pub game: Game,
    pub aim: Aim,
    pub effects: Effects,
    /// The tiers that the player first made in this game.
    pub just_found: Tiers,
    /// There is one while the phase is `Watching`.
    pub viewer: Option<Viewer>,
    phase: Phase,
    clock: Clock,
    /// Each fruit's pose one tick ago, by rising id.
    earlier: Vec<(FruitId, Pose)>,
    /// What has happened since `take_events`.
    events: Vec<Event>,
}

impl Session {
    pub fn new(game: Game, phase: Phase) -> Self {
        let mut session = Self {
            game,
            aim: Aim::centred(),
            effects: Effects::default(),
            just_found: Tiers::default(),
            viewer: None,
            phase,
            clock: Clock::default(),
            earlier: Vec::new(),
            events: Vec::new(),
        };
        session.notice_ending();
        session
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether there is a game that a reload should come back to.
    pub fn is_in_progress(&self) -> bool {
        !matches!(self.phase, Phase::Start | Phase::Over(_) | Phase::Elsewhere | Phase::Watching)
    }

    /// Whether the game will be paid for. A replay is not, nor a game with a chosen seed or placed fruit.
    pub fn is_earning(&self) -> bool {
        self.phase != Phase::Watching && self.game.is_legal() && self.game.origin().run().is_some()
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        match self.phase {
            Phase::Playing => {
                !self.game.is_waiting() || self.aim.is_steering() || self.effects.are_running()
            }
            Phase::OfferingRevive | Phase::Over(_) => self.effects.are_running(),
            Phase::Watching => self.pace() > 0 || self.viewer.as_ref().is_some_and(Viewer::is_busy),
            Phase::Start | Phase::Paused | Phase::Leaving | Phase::Elsewhere => false,
        }
    }

    /// Plays the time up to a frame of a session that [is moving](Self::is_moving).
    pub fn run_until(&mut self, now_ms: f64) {
        self.catch_up();
        let elapsed = self.clock.advance_to(now_ms, self.pace());
        self.aim.glide(elapsed.seconds, &self.game);
        self.effects.advance(elapsed.seconds);
        for _ in 0..elapsed.ticks {
            self.earlier.clear();
            self.earlier
                .extend(self.game.fruits().map(|(fruit, body)| (fruit.id, Pose::of(fruit, body))));
            self.tick();
        }
        self.notice_ending();
        if !self.is_moving() {
            self.clock.stop();
        }
    }

    /// Runs ticks at once, outside the clock.
    pub fn skip(&mut self, ticks: u32) {
        for _ in 0..ticks {
            if matches!(self.phase, Phase::Start | Phase::Elsewhere) || self.is_stalled() {
                break;
            }
            self.effects.advance(1.0 / TICKS_PER_SECOND as f32);
            self.tick();
        }
        self.earlier.clear();
        self.notice_ending();
    }

    /// Aims at `x` and drops. False if the rules do not allow it.
    pub fn drop_at(&mut self, x: f32) -> bool {
        self.aim.point_at(x);
        let dropped = self.is_in_progress() && self.input(|game| game.drop_at(x).ok());
        self.notice_ending();
        dropped
    }

    pub fn drop_at_aim(&mut self) -> bool {
        self.drop_at(self.aim.wanted())
    }

    pub fn place(&mut self, tier: Tier, position: Vec2) -> bool {
        self.is_in_progress() && self.game.place(tier, position).is_ok()
    }

    pub fn revive(&mut self) -> bool {
        let revived = self.phase == Phase::OfferingRevive && self.input(|game| game.revive().ok());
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
            self.enter(Phase::Paused);
        }
        self.control(|viewer| viewer.playing = false);
    }

    pub fn give_way(&mut self) {
        self.enter(Phase::Elsewhere);
    }

    /// Closes the pause card or the question about leaving.
    pub fn resume(&mut self) {
        if matches!(self.phase, Phase::Paused | Phase::Leaving) {
            self.enter(Phase::Playing);
            self.notice_ending();
        }
    }

    pub fn toggle_pause(&mut self) {
        if self.phase == Phase::Playing { self.pause() } else { self.resume() }
    }

    /// Asks about leaving if there is anything to lose. False if there is not.
    pub fn ask_before_leaving(&mut self) -> bool {
        let worth_asking =
            self.is_in_progress() && (self.game.drops() > 0 || self.game.fruits().len() > 0);
        if worth_asking {
            self.enter(Phase::Leaving);
        }
        worth_asking
    }

    /// Every fruit, between where it was a tick ago and where it is, so that motion is smooth at
    /// any frame rate.
    pub fn poses(&self) -> impl Iterator<Item = (&Fruit, Pose)> {
        self.game.fruits().map(|(fruit, body)| {
            let now = Pose::of(fruit, body);
            let earlier = self.earlier.binary_search_by_key(&fruit.id, |(id, _)| *id);
            (
                fruit,
                earlier.map_or(now, |index| self.earlier[index].1.towards(now, self.clock.blend())),
            )
        })
    }

    pub(super) fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Moves the game and keeps its events. False if `change` was refused.
    fn input(&mut self, change: impl FnOnce(&mut Game) -> Option<&[Event]>) -> bool {
        let Some(events) = change(&mut self.game) else { return false };
        let first = self.events.len();
        self.events.extend(events);
        self.react_from(first);
        true
    }

    fn react_from(&mut self, first: usize) {
        self.events[first..].iter().for_each(|&event| self.effects.react(event, &self.game));
    }

    fn tick(&mut self) {
        if self.viewer.is_some() {
            self.play_back();
        } else {
            self.input(|game| Some(game.step()));
        }
    }

    /// Whether a tick would do nothing.
    fn is_stalled(&self) -> bool {
        self.viewer.as_ref().map_or(self.game.is_waiting(), |viewer| viewer.has_ended(&self.game))
    }

    fn notice_ending(&mut self) {
        match self.game.ending() {
            Some(_) if !self.is_in_progress() => {}
            Some(_) if self.game.can_revive() => self.enter(Phase::OfferingRevive),
            Some(ending) => self.enter(Phase::Over(ending)),
            None => {}
        }
    }

    fn enter(&mut self, phase: Phase) {
        // An ending is noticed in every frame, and a clock stopped that often would never move.
        if std::mem::replace(&mut self.phase, phase) != phase {
            self.aim.release_all();
            self.clock.stop();
        }
    }
}

//! One or two boards on one clock.

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Event, Game};

use crate::aim::Steering;
use crate::board::{Board, Motion};
use crate::clock::Clock;
use crate::controller::Controller;

const COUNTS: f32 = 3.0;
const COUNT_SECONDS: f32 = 0.7;

pub(crate) struct Session<C> {
    pub controller: C,
    motions: [Motion; 2],
    clock: Clock,
    /// The seconds until ticks run and drops are taken.
    countdown: f32,
    /// What has happened on which board since `take_events`.
    events: Vec<(usize, Event)>,
}

impl<C: Controller> Session<C> {
    pub fn new(controller: C) -> Self {
        let (motions, clock, events) = Default::default();
        Self { controller, motions, clock, countdown: 0.0, events }
    }

    pub fn board(&self, side: usize) -> Board<'_> {
        self.motions[side].board(self.controller.game(side), self.clock.blend())
    }

    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        std::mem::take(&mut self.events)
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        self.countdown > 0.0
            || !self.controller.is_idle()
            || self.motions.iter().any(Motion::is_moving)
    }

    /// Holds play for a count of three.
    pub fn count_down(&mut self) {
        self.countdown = COUNTS * COUNT_SECONDS;
    }

    pub fn end_countdown(&mut self) {
        self.countdown = 0.0;
    }

    /// 3, 2, 1, and 0 from then on.
    pub fn count(&self) -> u32 {
        (self.countdown / COUNT_SECONDS).ceil().min(COUNTS) as u32
    }

    pub fn steer(&mut self, side: usize, steering: Steering) {
        self.motions[side].aim.steer(steering, self.controller.game(side));
    }

    /// Makes an input on one board, between ticks. False if it was refused.
    pub fn input(&mut self, side: usize, make: impl FnOnce(&mut C) -> Option<&[Event]>) -> bool {
        let Some(events) = (self.countdown <= 0.0).then(|| make(&mut self.controller)).flatten()
        else {
            return false;
        };
        let first = self.events.len();
        self.events.extend(events.iter().map(|&event| (side, event)));
        self.react_from(first);
        true
    }

    /// Plays the time up to a frame, `speed` times as fast as it has passed.
    pub fn run_until(&mut self, frame_ms: f64, speed: u32) {
        let elapsed = self.clock.advance_to(frame_ms, speed);
        self.each_board(&|motion, game| motion.animate(elapsed.seconds, game));
        let ticks = if self.countdown > 0.0 { 0 } else { elapsed.ticks };
        self.countdown = (self.countdown - elapsed.seconds).max(0.0);
        for _ in 0..ticks {
            self.each_board(&Motion::remember_poses);
            self.tick();
        }
        if !self.is_moving() {
            self.stop_clock();
        }
    }

    /// Ends a countdown, and runs ticks at once, outside the clock, for as long as they do anything.
    pub fn skip(&mut self, ticks: u32) {
        self.end_countdown();
        for _ in 0..ticks {
            if self.controller.is_idle() {
                break;
            }
            self.each_board(&|motion, _| motion.effects.advance(1.0 / TICKS_PER_SECOND as f32));
            self.tick();
        }
        self.each_board(&|motion, _| motion.forget_poses());
    }

    /// Makes the time until the next frame count for nothing, as after a pause.
    pub fn stop_clock(&mut self) {
        self.clock.stop();
    }

    /// Drops all that belonged to another moment of the game, after a seek.
    pub fn clear_motion(&mut self) {
        self.motions = Default::default();
        self.follow_aims();
    }

    fn each_board(&mut self, change: &dyn Fn(&mut Motion, &Game)) {
        for (side, motion) in self.motions.iter_mut().enumerate().take(self.controller.sides()) {
            change(motion, self.controller.game(side));
        }
    }

    fn tick(&mut self) {
        let first = self.events.len();
        self.controller.tick(&mut |side, event| self.events.push((side, event)));
        self.follow_aims();
        self.react_from(first);
    }

    fn follow_aims(&mut self) {
        for side in 0..self.controller.sides() {
            self.controller.aim(side).inspect(|&x| self.steer(side, Steering::PointAt(x)));
        }
    }

    fn react_from(&mut self, first: usize) {
        for &(side, event) in &self.events[first..] {
            self.motions[side].effects.react(event, self.controller.game(side));
        }
    }
}

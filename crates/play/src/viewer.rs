//! A replay under a viewer's control. It has a session of its own and no storage, so watching
//! changes nothing.
//!
//! A game can only be played forwards. So a scout runs ahead, a little in each frame, and leaves
//! bookmarks; a seek plays on from the last bookmark before its goal.

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Event, Games, Recording, ReplayError};

use crate::aim::Way;
use crate::board::Board;
use crate::clock::{Deadline, Now};
use crate::controller::{Controller, Playback};
use crate::session::Session;

/// Bookmarks are this many ticks apart, or more if there would be too many to keep in memory.
const BOOKMARK_TICKS: u32 = 300;
const MOST_BOOKMARKS: u32 = 64;
/// The share of a frame, in ms, that goes to the scout, and to a seek.
const WORK_MS: f64 = 6.0;
/// How far an arrow key jumps.
const JUMP_SECONDS: u32 = 5;
const FASTEST: u32 = 8;

pub struct Viewer {
    session: Session<Playback>,
    playing: bool,
    /// How many times as fast as it was played.
    speed: u32,
    scout: Games,
    /// `None` until the scout has found that the replay is sound, or is not.
    verdict: Option<Result<(), ReplayError>>,
    bookmarks: Vec<Games>,
    /// The tick that a seek has yet to reach.
    goal: Option<u32>,
    /// Whether that seek has taken more than a frame.
    is_slow: bool,
}

/// What the viewer's controls show. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Transport {
    pub time: u32,
    pub length: u32,
    pub playing: bool,
    pub speed: u32,
    /// Whether the whole replay has been found to keep the rules.
    pub checked: bool,
    /// How far a slow seek has got, in percent. The board is meanwhile at another moment than `time`.
    pub seeking: Option<u32>,
}

impl Viewer {
    pub fn new(recording: Recording) -> Result<Self, ReplayError> {
        let scout = recording.start()?;
        let playback = Playback { recording, games: scout.clone(), stopped_at: None };
        let (session, bookmarks) = (Session::new(playback), vec![scout.clone()]);
        Ok(Self {
            session,
            playing: true,
            speed: 1,
            scout,
            verdict: None,
            bookmarks,
            goal: None,
            is_slow: false,
        })
    }

    pub fn recording(&self) -> &Recording {
        &self.session.controller.recording
    }

    /// As they are at the moment on show.
    pub fn games(&self) -> &Games {
        &self.session.controller.games
    }

    pub fn board(&self, side: usize) -> Board<'_> {
        self.session.board(side)
    }

    /// Each with its side.
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        self.session.take_events()
    }

    /// The games as the replay leaves them, once that is known.
    pub fn final_games(&self) -> Option<&Games> {
        (self.verdict == Some(Ok(()))).then_some(&self.scout)
    }

    /// How the replay breaks the rules, once the scout has come to that.
    pub fn fault(&self) -> Option<ReplayError> {
        self.verdict?.err()
    }

    pub fn transport(&self) -> Transport {
        let (tick, last) = (self.goal.unwrap_or(self.games().tick()), self.recording().last_tick());
        let length = last.div_ceil(TICKS_PER_SECOND);
        Transport {
            time: if tick == last { length } else { tick / TICKS_PER_SECOND },
            length,
            playing: self.playing,
            speed: self.speed,
            checked: self.final_games().is_some(),
            seeking: self.is_slow.then(|| (self.games().tick() * 100 / tick.max(1)).min(99)),
        }
    }

    /// Whether the next frame has anything to do.
    pub fn is_moving(&self) -> bool {
        self.present_speed() > 0 || self.verdict.is_none() || self.goal.is_some()
    }

    /// Does a frame's share of scouting and seeking, and plays the time up to that frame.
    pub fn run_until(&mut self, frame_ms: f64, now: Now) {
        self.scout_ahead(now);
        self.seek(now);
        self.session.run_until(frame_ms, self.present_speed());
        self.notice_end();
        if !self.is_moving() {
            self.session.stop_clock();
        }
    }

    /// Runs ticks at once, outside the clock, unless a seek is under way.
    pub fn skip(&mut self, ticks: u32) {
        if self.goal.is_none() {
            self.session.skip(ticks);
        }
    }

    pub fn pause(&mut self) {
        self.playing = false;
    }

    /// Pauses the replay or plays it, from the start if it has ended.
    pub fn toggle_playback(&mut self) {
        let Transport { time, length, playing, .. } = self.transport();
        if !playing && time == length {
            self.seek_to(0);
        }
        self.playing = !playing;
        self.session.stop_clock();
    }

    /// Goes round 1, 2, 4 and 8 times.
    pub fn next_speed(&mut self) {
        self.speed = if self.speed < FASTEST { self.speed * 2 } else { 1 };
        self.session.stop_clock();
    }

    pub fn seek_to(&mut self, second: u32) {
        self.goal = Some(second.saturating_mul(TICKS_PER_SECOND).min(self.recording().last_tick()));
        self.session.stop_clock();
    }

    /// Pauses just before the inputs of a tick.
    pub fn pause_at(&mut self, tick: u32) {
        (self.goal, self.playing) = (Some(tick.min(self.recording().last_tick())), false);
    }

    /// Where practice takes over from the moment on show. The end of a replay includes its last inputs.
    pub fn practice_start(&self) -> u32 {
        let tick = self.goal.unwrap_or(self.games().tick());
        tick + u32::from(tick == self.recording().last_tick())
    }

    pub fn jump(&mut self, way: Way) {
        let time = self.transport().time;
        self.seek_to(match way {
            Way::Left => time.saturating_sub(JUMP_SECONDS),
            Way::Right => time + JUMP_SECONDS,
        });
    }

    /// How fast time passes on the board. Effects freeze with a pause, but play out after the end.
    fn present_speed(&self) -> u32 {
        match (self.goal, self.playing) {
            (Some(_), _) => 0,
            (None, true) => self.speed,
            (None, false) => {
                u32::from(self.session.controller.is_idle() && self.session.is_moving())
            }
        }
    }

    fn notice_end(&mut self) {
        self.playing &= self.goal.is_some() || !self.session.controller.is_idle();
    }

    fn scout_ahead(&mut self, now: Now) {
        let recording = &self.session.controller.recording;
        let spacing = BOOKMARK_TICKS.max(recording.last_tick() / MOST_BOOKMARKS);
        let deadline = Deadline::after(WORK_MS, now);
        while self.verdict.is_none() && !deadline.has_passed() {
            match recording.advance(&mut self.scout, &mut |_, _| {}) {
                Ok(true) if self.scout.tick().is_multiple_of(spacing) => {
                    self.bookmarks.push(self.scout.clone());
                }
                Ok(true) => {}
                ended => self.verdict = Some(ended.map(drop)),
            }
        }
    }

    /// Brings the board nearer to the goal, without its events.
    fn seek(&mut self, now: Now) {
        let Some(goal) = self.goal else { return };
        let tick = self.games().tick();
        let mut marks = self.bookmarks.iter().chain(self.final_games());
        let mark = marks.rfind(|mark| mark.tick() <= goal);
        if let Some(mark) = mark.filter(|mark| tick > goal || tick < mark.tick()) {
            self.session.controller.games = mark.clone();
        }
        self.is_slow = !self.play_towards(goal, Deadline::after(WORK_MS, now));
        self.goal = self.is_slow.then_some(goal);
        self.session.clear_motion();
    }

    /// False if the deadline came first.
    fn play_towards(&mut self, goal: u32, deadline: Deadline) -> bool {
        let Playback { recording, games, .. } = &mut self.session.controller;
        // The end of a replay includes the inputs of its last tick.
        let is_short = |games: &Games| games.tick() < goal || goal == recording.last_tick();
        while is_short(games) && recording.advance(games, &mut |_, _| {}) == Ok(true) {
            if deadline.has_passed() {
                return false;
            }
        }
        true
    }
}

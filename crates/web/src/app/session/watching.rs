//! A session that a replay plays.

use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Replay, ReplayError};

use super::{Phase, Session};
use crate::app::viewer::{FASTEST, Viewer};
use crate::app::{Effects, Way};

/// How far an arrow key jumps.
const JUMP_SECONDS: u32 = 5;

/// What the viewer's controls show. Times are in seconds.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewing {
    pub time: u32,
    pub length: u32,
    pub playing: bool,
    pub speed: u32,
    /// Whether the whole replay has been found to keep the rules.
    pub checked: bool,
}

impl Session {
    pub fn watching(replay: Replay) -> Result<Self, ReplayError> {
        let mut session = Self::new(replay.start()?, Phase::Watching);
        session.viewer = Some(Viewer::new(replay, &session.game));
        Ok(session)
    }

    pub fn viewing(&self) -> Option<Viewing> {
        let viewer = self.viewer.as_ref()?;
        let (tick, last) = (viewer.goal.unwrap_or(self.game.tick()), viewer.replay.last_tick);
        let length = last.div_ceil(TICKS_PER_SECOND);
        Some(Viewing {
            time: if tick == last { length } else { tick / TICKS_PER_SECOND },
            length,
            playing: viewer.playing,
            speed: viewer.speed,
            checked: viewer.finale().is_some(),
        })
    }

    /// Pauses the replay or plays it, from the start if it has ended.
    pub fn toggle_playback(&mut self) {
        let Some(Viewing { time, length, playing, .. }) = self.viewing() else { return };
        if !playing && time == length {
            self.seek_to(0);
        }
        self.control(|viewer| viewer.playing = !playing);
    }

    /// Goes round 1, 2, 4 and 8 times.
    pub fn next_speed(&mut self) {
        self.control(|viewer| {
            viewer.speed = if viewer.speed < FASTEST { viewer.speed * 2 } else { 1 }
        });
    }

    pub fn seek_to(&mut self, second: u32) {
        let tick = second.saturating_mul(TICKS_PER_SECOND);
        self.control(|viewer| viewer.goal = Some(tick.min(viewer.replay.last_tick)));
    }

    pub fn jump(&mut self, way: Way) {
        let time = self.viewing().unwrap_or_default().time;
        self.seek_to(if way == Way::Left {
            time.saturating_sub(JUMP_SECONDS)
        } else {
            time + JUMP_SECONDS
        });
    }

    pub(super) fn control(&mut self, change: impl FnOnce(&mut Viewer)) {
        self.viewer.as_mut().map(change);
        self.clock.stop();
    }

    /// How fast time passes on the board. Effects freeze with a pause, but play out after the end.
    pub(super) fn pace(&self) -> u32 {
        match &self.viewer {
            Some(viewer) if viewer.playing => viewer.speed,
            Some(viewer) => u32::from(viewer.has_ended(&self.game) && self.effects.are_running()),
            None => 1,
        }
    }

    /// Does a frame's share of scouting and seeking.
    pub(super) fn catch_up(&mut self) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.scout_ahead();
        if viewer.goal.is_some() {
            viewer.seek(&mut self.game);
            self.aim.point_at(viewer.aim(self.game.tick()));
            self.effects = Effects::default();
            self.earlier.clear();
        }
    }

    /// Runs the replay's next tick, if it is not seeking.
    pub(super) fn play_back(&mut self) {
        let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.goal.is_none()) else {
            return;
        };
        let first = self.events.len();
        viewer.playing &=
            viewer.replay.advance(&mut self.game, &mut |event| self.events.push(event)) == Ok(true);
        self.aim.point_at(viewer.aim(self.game.tick()));
        self.react_from(first);
    }
}

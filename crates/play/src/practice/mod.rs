//! A game that has been taken over from a replay. It has no storage and no replay of its own, so
//! nothing can rank it or pay for it.

mod comparison;
mod line;
pub mod marks;
mod seeker;

use melonforge_game::{Action, Event, Game, Recording, ReplayError};

use crate::aim::Steering;
use crate::board::Board;
use crate::clock::Now;
use crate::session::Session;
pub use comparison::Comparison;
pub use line::Line;
pub use seeker::Seeker;

pub struct Practice {
    seeker: Seeker,
    session: Session<Game>,
    /// How far the game has been found, in percent, until it is on the board.
    seeking: Option<u32>,
}

impl Practice {
    pub fn new(recording: Recording, line: Line) -> Result<Self, ReplayError> {
        let seeker = Seeker::new(recording, line)?;
        Ok(Self { session: Session::new(seeker.game().for_practice()), seeker, seeking: Some(0) })
    }

    pub fn board(&self) -> Board<'_> {
        self.session.board(0)
    }

    pub fn game(&self) -> &Game {
        &self.session.controller
    }

    pub fn seeking(&self) -> Option<u32> {
        self.seeking
    }

    /// Up to its last input, which is enough to come back to it.
    pub fn line(&self) -> &Line {
        self.seeker.line()
    }

    /// Up to the moment on the board.
    pub fn line_so_far(&self) -> Line {
        let end = if self.seeking.is_some() { self.line().end } else { self.game().tick() };
        Line { end, ..self.line().clone() }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.session.take_events().into_iter().map(|(_, event)| event).collect()
    }

    /// Whether the next frame has anything to do.
    pub fn is_moving(&self) -> bool {
        self.seeking.is_some() || self.session.is_moving()
    }

    /// Plays the time up to a frame, or else does a turn of seeking.
    pub fn run_until(&mut self, frame_ms: f64, now: Now) -> Result<(), ReplayError> {
        match self.seeking {
            Some(_) => self.seek(now)?,
            None => self.session.run_until(frame_ms, 1),
        }
        Ok(())
    }

    /// Runs ticks at once, outside the clock.
    pub fn skip(&mut self, ticks: u32) {
        if self.seeking.is_none() {
            self.session.skip(ticks);
        }
    }

    pub fn steer(&mut self, steering: Steering) {
        self.session.steer(0, steering);
    }

    /// Drops at `x`, or else at the aim. False if the rules do not allow it.
    pub fn drop_at(&mut self, x: Option<f32>) -> bool {
        let x = x.unwrap_or(self.board().aim.wanted());
        self.steer(Steering::PointAt(x));
        self.input(Action::drop_at(self.game().aim(x)), |game| game.drop_at(x).ok())
    }

    pub fn revive(&mut self) -> bool {
        self.input(Action::Revive, |game| game.revive().ok())
    }

    pub fn can_undo(&self) -> bool {
        self.undone().is_some()
    }

    /// Goes back to just before the last drop, be that the player's own or the replay's. From a lost game
    /// it goes to a drop before the losing timer ran, since the game would otherwise be lost again at once.
    pub fn undo(&mut self, now: Now) -> Result<(), ReplayError> {
        let (game, recorded) = (self.game(), self.seeker.recording.inputs(self.line().side));
        let is_lost = self.seeking.is_none() && game.ending().is_some();
        let is_too_late =
            |line: &Line| line.start.max(line.end) + game.rules().danger_limit >= game.tick();
        let earlier =
            |line: &Line| (is_lost && is_too_late(line)).then(|| line.undone(recorded))?;
        let Some(line) = std::iter::successors(self.undone(), earlier).last() else {
            return Ok(());
        };
        self.seeker.go_to(line);
        self.seek(now)
    }

    fn undone(&self) -> Option<Line> {
        self.line().undone(self.seeker.recording.inputs(self.line().side))
    }

    fn input(&mut self, action: Action, make: impl FnOnce(&mut Game) -> Option<&[Event]>) -> bool {
        let before = self.game().clone();
        let is_made = self.seeking.is_none() && self.session.input(0, make);
        if is_made {
            self.seeker.extend(&before, action);
        }
        is_made
    }

    fn seek(&mut self, now: Now) -> Result<(), ReplayError> {
        self.seeking = self.seeker.play_turn(now)?;
        if self.seeking.is_none() {
            let aim = self.board().aim.wanted();
            self.session = Session::new(self.seeker.game().clone());
            self.steer(Steering::PointAt(aim));
        }
        Ok(())
    }
}

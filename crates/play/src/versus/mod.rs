//! A match or a challenge that is played at this device: its phases here, and what is stored in `saving.rs`.
//!
//! It is always opened from its stored record, be it new, reloaded or a rematch.

mod computer;
mod contest;
mod saving;

use melonforge_game::{ChallengeGames, Contestant, Event, Games, Outcome, Recording, ReplayError};

use crate::aim::Steering;
use crate::board::Board;
use crate::clock::Now;
use crate::controller::Controller;
use crate::resume::run_turn;
use crate::saves::KeptMatch;
use crate::session::Session;
use computer::SIDE;
pub use computer::{Answer, Question, Thinker};
use contest::{Contest, Opponent};

/// How many times as fast the computer plays on once the player has overflowed.
const HURRY: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchPhase {
    /// The boards are being played up to where they were left.
    Loading,
    /// With its countdown.
    Playing,
    Paused,
    Over(Outcome),
}

pub struct Versus {
    session: Session<Contest>,
    phase: MatchPhase,
    /// As it was last stored or read.
    kept: KeptMatch,
    /// How it stood then.
    saved: saving::Milestone,
    /// Until the boards have caught up with it.
    stored: Option<Recording>,
    /// Plays a ghost ahead, to find its final score.
    scout: Option<ChallengeGames>,
}

impl Versus {
    /// [`catch_up`](Self::catch_up) then brings it to where it was.
    pub fn open(kept: KeptMatch) -> Result<Self, ReplayError> {
        let recording: Recording = kept.replay.parse()?;
        let contest = Contest::of(&recording)?;
        let scout =
            if let Games::Challenge(games) = &contest.games { Some(*games.clone()) } else { None };
        let (session, stored) = (Session::new(contest), Some(recording));
        Ok(Self {
            session,
            phase: MatchPhase::Loading,
            kept,
            saved: Default::default(),
            stored,
            scout,
        })
    }

    /// Plays one turn, and gives whether another is needed. After an error, it is to be left.
    pub fn catch_up(&mut self, now: Now) -> Result<bool, ReplayError> {
        if run_turn(now, &mut || Ok(self.scout_ghost()? || self.replay_stored()?))? {
            return Ok(true);
        }
        if self.stored.take().is_some() {
            self.session.clear_motion();
            self.phase = self.contest().outcome().map_or(MatchPhase::Paused, MatchPhase::Over);
            if self.games().tick() == 0 {
                self.resume();
            }
            self.saved = self.milestone();
        }
        Ok(false)
    }

    fn scout_ghost(&mut self) -> Result<bool, ReplayError> {
        if let (Some(scout), Opponent::Ghost(ghost, score)) =
            (&mut self.scout, &mut self.session.controller.opponent)
            && ghost.advance(scout, &mut |_, _| {})?.is_none()
        {
            (*score, self.scout) = (Some(scout.game(SIDE).score()), None);
        }
        Ok(self.scout.is_some())
    }

    fn replay_stored(&mut self) -> Result<bool, ReplayError> {
        match (&self.stored, &mut self.session.controller.games) {
            (Some(Recording::Challenge(stored)), Games::Challenge(games)) => {
                stored.advance(games, true, &mut |_, _| {})
            }
            (Some(stored), games) => stored.advance(games, &mut |_, _| {}),
            (None, _) => Ok(false),
        }
    }

    fn contest(&self) -> &Contest {
        &self.session.controller
    }

    pub fn phase(&self) -> MatchPhase {
        self.phase
    }

    /// Of the countdown, or 0.
    pub fn count(&self) -> u32 {
        if self.phase == MatchPhase::Playing { self.session.count() } else { 0 }
    }

    pub fn games(&self) -> &Games {
        &self.contest().games
    }

    pub fn board(&self, side: usize) -> Board<'_> {
        self.session.board(side)
    }

    pub fn players(&self) -> &[Contestant; 2] {
        &self.contest().players
    }

    /// Whether someone at this device plays `side`.
    pub fn is_here(&self, side: usize) -> bool {
        self.contest().is_here(side)
    }

    /// The score that a challenge sets out to beat.
    pub fn target(&self) -> Option<u32> {
        self.contest().target()
    }

    /// Both games so far.
    pub fn recording(&self) -> Option<Recording> {
        self.stored.clone().or_else(|| self.contest().recording())
    }

    /// Each with its side.
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        self.session.take_events()
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        matches!(self.phase, MatchPhase::Playing | MatchPhase::Over(_)) && self.session.is_moving()
    }

    /// Plays the time up to a frame.
    pub fn run_until(&mut self, frame_ms: f64) {
        if self.is_moving() {
            let is_hurried = self.contest().is_left_to_computer() && !self.contest().is_idle();
            self.session
                .run_until(frame_ms, if is_hurried && self.count() == 0 { HURRY } else { 1 });
            self.notice_result();
        }
    }

    /// Ends a countdown and runs ticks at once, outside the clock. The computer thinks there and then.
    pub fn skip(&mut self, ticks: u32) {
        self.session.end_countdown();
        for _ in 0..ticks {
            if self.phase == MatchPhase::Loading || self.contest().is_idle() {
                break;
            }
            self.think_here();
            self.session.skip(1);
            self.notice_result();
        }
    }

    pub fn steer(&mut self, side: usize, steering: Steering) {
        if self.phase == MatchPhase::Playing && self.is_here(side) {
            self.session.steer(side, steering);
        }
    }

    /// Drops at `x`, or else at the aim. False if the rules do not allow it.
    pub fn drop_at(&mut self, side: usize, x: Option<f32>) -> bool {
        let x = x.unwrap_or(self.board(side).aim.wanted());
        self.steer(side, Steering::PointAt(x));
        let is_open = matches!(self.phase, MatchPhase::Playing | MatchPhase::Paused);
        let dropped =
            is_open && self.is_here(side) && self.session.input(side, |it| it.drop_at(side, x));
        self.notice_result();
        dropped
    }

    pub fn pause(&mut self) {
        if self.phase == MatchPhase::Playing {
            self.session.end_countdown();
            self.enter(MatchPhase::Paused);
        }
    }

    /// Counts down first, since there may be two players to get ready.
    pub fn resume(&mut self) {
        if self.phase == MatchPhase::Paused {
            self.enter(MatchPhase::Playing);
            self.session.count_down();
        }
    }

    /// What the computer has begun to think about, if anything. It is given once.
    pub fn take_question(&mut self) -> Option<Question> {
        let Contest {
            games: Games::Match(played),
            opponent: Opponent::Computer(computer),
            players,
        } = &mut self.session.controller
        else {
            return None;
        };
        let is_due =
            self.phase == MatchPhase::Playing && computer.begins_to_think(played.game(SIDE));
        let replay = is_due.then(|| played.replay(players.clone()))??;
        Some(Question { policy: computer.policy, replay })
    }

    pub fn hear(&mut self, answer: Answer) {
        if let Contest { games, opponent: Opponent::Computer(computer), .. } =
            &mut self.session.controller
        {
            computer.hear(answer, games.game(SIDE));
        }
    }

    /// Has the computer make up its mind on this thread, if it is time that it did.
    pub fn think_here(&mut self) {
        if let Contest { games, opponent: Opponent::Computer(computer), .. } =
            &mut self.session.controller
        {
            let game = games.game(SIDE);
            if computer.begins_to_think(game) || computer.is_at_a_loss(game) {
                computer.hear(computer::choose(computer.policy, game), game);
            }
        }
    }

    fn notice_result(&mut self) {
        if let (Some(outcome), MatchPhase::Playing | MatchPhase::Paused) =
            (self.contest().outcome(), self.phase)
        {
            self.enter(MatchPhase::Over(outcome));
        }
    }

    fn enter(&mut self, phase: MatchPhase) {
        self.phase = phase;
        (0..2).for_each(|side| self.session.steer(side, Steering::LetGo));
        self.session.stop_clock();
    }
}

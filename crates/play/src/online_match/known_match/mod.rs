//! A match that a server has told of: its status and its boards. `syncing.rs` keeps them in step with the server's.

mod syncing;

use melonforge_api::matches::{Hold, Phase, SeatStatus, Status};
use melonforge_game::board::TICKS_PER_SECOND;
use melonforge_game::{Event, Games, MatchReplay, Outcome, Recording};

use super::boards::Boards;
use crate::aim::Steering;
use crate::board::Board;
use crate::clock::Now;
use crate::resume::run_turn;
use crate::saves::{KeptGame, Saves};
use crate::session::Session;
use syncing::Sent;

/// A board that is further behind than this many ticks is brought up unseen.
const MOST_ARREARS: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Before the start.
    Lobby,
    /// The boards are being played up to where their players are.
    Loading,
    /// With its countdown.
    Playing,
    /// As the boards show it. The server's word may be still to come.
    Over(Outcome),
}

/// Its sides are numbered as they are shown, with the player's own first. Only its status has the server's numbers.
pub struct KnownMatch {
    status: Status,
    setup: MatchReplay,
    session: Session<Boards>,
    /// The server's replay, once there is a result.
    ending: Option<MatchReplay>,
    is_loading: bool,
    /// How far the server has been told, unless this socket has yet to say how far it has got.
    sent: Option<Sent>,
}

impl KnownMatch {
    /// `None` if it is of rules that this release does not have.
    pub(super) fn new(status: Status) -> Option<Self> {
        let setup = parse(&status.setup)?;
        let session = Session::new(Boards::new(&setup, status.you.is_some())?);
        let is_loading = status.phase != Phase::Waiting;
        let mut known = Self { status, setup, session, ending: None, is_loading, sent: None };
        known.follow_status().map(|()| known)
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The server's number for a side, and the other way round.
    pub fn seat_of(&self, side: usize) -> usize {
        side ^ self.status.you.unwrap_or(0)
    }

    pub fn seat(&self, side: usize) -> Option<&SeatStatus> {
        self.status.seats[self.seat_of(side)].as_ref()
    }

    pub fn tally(&self) -> [u32; 2] {
        [0, 1].map(|side| self.status.tally[self.seat_of(side)])
    }

    pub fn stage(&self) -> Stage {
        match self.games().outcome() {
            _ if self.status.phase == Phase::Waiting => Stage::Lobby,
            _ if self.is_loading => Stage::Loading,
            Some(outcome) => Stage::Over(outcome),
            None => Stage::Playing,
        }
    }

    /// Of the countdown, or 0.
    pub fn count(&self) -> u32 {
        if self.stage() == Stage::Playing { self.session.count() } else { 0 }
    }

    pub fn games(&self) -> &Games {
        &self.boards().games
    }

    pub fn board(&self, side: usize) -> Board<'_> {
        self.session.board(side)
    }

    /// Whether the player has a board that takes drops, or will once it is loaded.
    pub fn is_in_play(&self) -> bool {
        self.status.phase == Phase::Playing && self.boards().is_own_in_play()
    }

    /// Whether the player has overflowed, and the other has played on for a second since.
    pub fn is_played_on_alone(&self) -> bool {
        let [own, other] = [0, 1].map(|side| self.games().game(side).tick());
        self.stage() == Stage::Playing
            && self.status.you.is_some()
            && !self.is_in_play()
            && other > own + TICKS_PER_SECOND
    }

    /// Whether play stands still, for want of someone.
    pub fn is_stopped(&self) -> bool {
        self.stage() == Stage::Playing
            && self.ending.is_none()
            && self.count() == 0
            && self.boards().is_stopped()
    }

    /// The side that the server says is waited for, the other player's first.
    pub fn holder(&self) -> Option<(usize, Hold)> {
        [1, 0].into_iter().find_map(|side| Some((side, self.seat(side)?.hold?)))
    }

    /// Whether the match needs its player, so that one whose page is hidden holds it up.
    pub fn needs_player(&self) -> bool {
        let has_both = self.status.you.is_some() && !self.status.seats.contains(&None);
        let is_holding = self.status.phase != Phase::Over
            && self.seat(0).is_some_and(|seat| seat.hold.is_some());
        // A hidden page that has lost its socket hears of no hold.
        has_both && (is_holding || self.is_in_play())
    }

    /// Both games so far, with the server's sides.
    pub fn replay(&self) -> Option<String> {
        if let Some(result) = &self.status.result {
            return Some(result.replay.clone());
        }
        let Games::Match(played) = self.games() else { return None };
        let mut replay = played.replay(self.setup.players.clone())?;
        replay.inputs.swap(0, self.seat_of(0));
        Some(Recording::Match(replay.into()).to_string())
    }

    /// Each with its side.
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        self.session.take_events()
    }

    /// Whether the next frame could differ from this one with no further input.
    pub fn is_moving(&self) -> bool {
        matches!(self.stage(), Stage::Playing | Stage::Over(_)) && self.session.is_moving()
    }

    /// Plays the time up to a frame.
    pub fn run_until(&mut self, frame_ms: f64) {
        if self.is_moving() {
            self.session.run_until(frame_ms, 1);
        }
    }

    /// Ends a countdown and runs ticks at once, as far as the server would allow.
    pub fn skip(&mut self, ticks: u32) {
        if self.stage() == Stage::Playing {
            self.session.skip(ticks.min(MOST_ARREARS));
        }
    }

    pub fn steer(&mut self, steering: Steering) {
        if self.boards().has_own {
            self.session.steer(0, steering);
        }
    }

    /// Drops at `x`, or else at the aim. False if the rules do not allow it.
    pub fn drop_at(&mut self, x: Option<f32>) -> bool {
        let x = x.unwrap_or(self.board(0).aim.wanted());
        self.steer(Steering::PointAt(x));
        self.stage() == Stage::Playing
            && self.is_in_play()
            && self.session.input(0, |it| it.drop_at(x))
    }

    /// Whether [`catch_up`](Self::catch_up) has work to do.
    pub fn can_catch_up(&self) -> bool {
        self.is_loading && (self.sent.is_some() || self.ending.is_some())
    }

    /// Plays one turn of [`Stage::Loading`].
    pub fn catch_up(&mut self, now: Now) {
        if !self.can_catch_up()
            || run_turn(now, &mut || Ok(self.session.controller.catch_up())) == Ok(true)
        {
            return;
        }
        if let Some(ending) = &self.ending {
            let forfeited = [0, 1].map(|side| ending.forfeited[self.seat_of(side)]);
            self.session.controller.played().forfeit(forfeited);
        }
        self.is_loading = false;
        self.session.clear_motion();
        self.session.stop_clock();
        if self.boards().clock == 0 && self.boards().reached == [0, 0] && self.ending.is_none() {
            self.session.count_down();
        }
    }

    /// Puts the player's match among their last games, at `now` in ms since 1970. False until there is one to keep.
    pub fn keep(&self, saves: &mut Saves, now: i64) -> bool {
        let (Stage::Over(_), Some(result), Some(side)) =
            (self.stage(), &self.status.result, self.status.you)
        else {
            return false;
        };
        // Its link can be opened again, and on any of the player's devices. It counts where it was played.
        let counts = saves.online_notes().get().unfinished.as_ref() == Some(&self.status.code);
        let game = KeptGame::of_match(result.replay.clone(), side, self.games(), now);
        saves.keep_match(game, counts);
        true
    }

    fn boards(&self) -> &Boards {
        &self.session.controller
    }
}

fn parse(text: &str) -> Option<MatchReplay> {
    if let Recording::Match(replay) = text.parse().ok()? { Some(*replay) } else { None }
}

//! A match's clock. It runs with real time, but never over two seconds past a player who is still
//! playing, and not at all while one has hidden the page. The time that it stands is theirs.

use melonforge_game::DELAY;
use melonforge_game::board::TICKS_PER_SECOND;

use super::{MatchState, Seat};
use crate::matches::{Hold, Phase};

/// From the start to the first tick, in ms.
pub const COUNTDOWN_MS: i64 = 2100;
/// A player forfeits once they have held a match up for this many ms in all.
pub const HOLD_MS: u64 = 30_000;
/// A server that has not written a match for this many ms was down, or its database was.
pub const SILENCE_MS: u64 = 1500;
/// A match is called off, as a draw, once a player's server has been down for this many ms.
pub const SERVER_WAIT_MS: u64 = 120_000;
/// Two who run out of time within this many ms of each other have both left.
const TOGETHER_MS: u64 = 2500;

impl MatchState {
    /// Lets [`time`](Self::time) pass up to `time`, if it has not got there.
    pub fn advance_to(&mut self, time: u64) {
        let passed = time.saturating_sub(self.time);
        self.time += passed;
        if !(0..2).any(|side| self.is_playing(side)) {
            return;
        }
        let run = passed.min(self.room_on_clock());
        self.clock += run as i64;
        // So long a step means that no server could write, so nobody could play.
        if passed <= SILENCE_MS {
            self.charge(passed - run);
        }
        self.end_long_holds();
    }

    /// Notes that the server which has `socket` is up, and has it still.
    pub fn confirm_presence(&mut self, socket: u64) {
        let time = self.time;
        self.seat_at(socket).into_iter().for_each(|seat| seat.confirm_presence(time));
    }

    /// Counts players as absent once their server has been silent for `patience` ms. It is for a
    /// server that has no others beside it, and so knows that theirs is back.
    pub fn disconnect_silent(&mut self, patience: u64) {
        let silent = |seat: &Option<Seat>| {
            seat.as_ref().filter(|it| it.silence(self.time) > patience)?.socket
        };
        self.seats
            .each_ref()
            .map(silent)
            .into_iter()
            .flatten()
            .for_each(|socket| self.disconnect(socket));
    }

    /// The socket of the first player whose server is known to be up. That server judges the match.
    pub fn first_live_socket(&self) -> Option<u64> {
        let seats = self.seats.iter().flatten();
        seats.filter(|seat| seat.silence(self.time) <= SILENCE_MS).find_map(|seat| seat.socket)
    }

    /// Why `side` keeps the match from starting, or keeps its clock from running or soon will.
    pub(super) fn hold(&self, side: usize) -> Option<Hold> {
        let seat = self.seats[side].as_ref()?;
        let is_waited_for = self.phase() == Phase::Waiting || self.is_playing(side);
        match seat.socket {
            _ if !is_waited_for => None,
            None => Some(Hold::Absent),
            _ if seat.silence(self.time) > SILENCE_MS => Some(Hold::ServerDown),
            _ if seat.is_hidden => Some(Hold::Hidden),
            _ if self.clock >= latest_clock_for(seat) => Some(Hold::Behind),
            _ => None,
        }
    }

    fn room_on_clock(&self) -> u64 {
        let playing = self.seats.iter().flatten().filter(|seat| !seat.is_done);
        let room =
            |seat: &Seat| if seat.is_hidden { 0 } else { latest_clock_for(seat) - self.clock };
        playing.map(room).min().unwrap_or(0).max(0) as u64
    }

    fn charge(&mut self, stopped: u64) {
        let holds = [0, 1].map(|side| self.hold(side));
        if holds.contains(&Some(Hold::ServerDown)) {
            return;
        }
        for (seat, hold) in self.seats.iter_mut().flatten().zip(holds) {
            match hold {
                Some(Hold::Absent) => seat.held += stopped,
                Some(_) => seat.unconfirmed += stopped,
                None => {}
            }
        }
    }

    fn end_long_holds(&mut self) {
        let of_each = |figure: &dyn Fn(&Seat) -> u64| {
            self.seats.each_ref().map(|it| it.as_ref().filter(|it| !it.is_done).map_or(0, figure))
        };
        let (held, silent) = (of_each(&|it| it.held), of_each(&|it| it.silence(self.time)));
        if silent.iter().any(|&time| time >= SERVER_WAIT_MS) {
            self.forfeited = [true; 2];
        } else if held.iter().any(|&time| time >= HOLD_MS) {
            let has_left =
                |side: usize| self.hold(side).is_some() && held[side] + TOGETHER_MS >= HOLD_MS;
            self.forfeited = [0, 1].map(|side| held[side] >= HOLD_MS || has_left(side));
        }
    }
}

fn latest_clock_for(seat: &Seat) -> i64 {
    i64::from(seat.tick + DELAY) * 1000 / i64::from(TICKS_PER_SECOND)
}

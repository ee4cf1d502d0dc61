//! A match's state as clients are told it.

use melonforge_game::{Contestant, MatchReplay, Recording, Shapes};

use super::{Client, HOLD_MS, MatchState};
use crate::matches::{
    Closing, Drop, Hold, Phase, Play, Progress, SeatStatus, Status, rematch_code,
};

impl MatchState {
    /// Its replay with nothing played.
    pub fn setup(&self, shapes: Option<Shapes>) -> MatchReplay {
        let (inputs, last_tick, forfeited) = Default::default();
        let (ruleset, seed, players) = (self.ruleset, self.seed.unwrap_or(0), self.contestants());
        MatchReplay { ruleset, shapes, seed, players, inputs, last_tick, forfeited }
    }

    /// The same as text. Shapes make that slow to write, so a server keeps it until the setup changes.
    pub fn setup_text(&self, shapes: Option<Shapes>) -> String {
        Recording::Match(self.setup(shapes).into()).to_string()
    }

    /// What `client` is told at `now`, in ms since 1970, or why its socket must close. It has no
    /// short code or group. `setup` is from [`setup_text`](Self::setup_text).
    pub fn status(
        &self,
        code: &str,
        setup: &str,
        client: &Client,
        now: i64,
    ) -> Result<Status, Closing> {
        let you = self.side_of(client.player);
        match you.and_then(|side| self.seats[side].as_ref()).map(|seat| seat.socket) {
            _ if self.has_expired(now) => return Err(Closing::UnknownMatch),
            Some(None) => return Err(Closing::TryAgain),
            Some(Some(socket)) if socket != client.socket => return Err(Closing::Replaced),
            _ => {}
        }
        let left = if self.phase() == Phase::Waiting { self.expires_at - now } else { 0 };
        Ok(Status {
            code: code.into(),
            short_code: None,
            group_tag: None,
            phase: self.phase(),
            setup: setup.into(),
            expires_in: left.unsigned_abs().div_ceil(1000) as u32,
            you,
            seats: [0, 1].map(|side| self.seat_status(side, you == Some(side))),
            tally: self.tally,
            result: self.result.clone(),
            rematch: self.has_rematch.then(|| rematch_code(code)),
        })
    }

    /// `drops` are those of each side that the socket has not been sent.
    pub fn progress(&self, drops: [Vec<Drop>; 2]) -> Progress {
        let mut sides = drops.map(|drops| Play { drops, ..Play::default() });
        for (play, seat) in sides.iter_mut().zip(&self.seats) {
            (play.tick, play.done) = seat.as_ref().map_or((0, false), |it| (it.tick, it.is_done));
        }
        Progress { clock: self.clock_ticks(), sides }
    }

    pub(super) fn contestants(&self) -> [Contestant; 2] {
        let name = |side: usize| self.seats[side].as_ref().map(|seat| seat.name.clone());
        [0, 1].map(|side| Contestant::Person(name(side).unwrap_or_default()))
    }

    fn seat_status(&self, side: usize, is_own: bool) -> Option<SeatStatus> {
        let seat = self.seats[side].as_ref()?;
        let has_gone = self.phase() == Phase::Over && seat.socket.is_none();
        Some(SeatStatus {
            name: seat.name.clone(),
            hold: if has_gone { Some(Hold::Absent) } else { self.hold(side) },
            seconds_left: HOLD_MS.saturating_sub(seat.held).div_ceil(1000) as u32,
            emote: seat.emote,
            wants_rematch: seat.wants_rematch,
            loot: seat.loot.clone().filter(|_| is_own),
        })
    }
}

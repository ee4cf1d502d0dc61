//! Taking in what the server says of a match, and working out what it is to be told.

use melonforge_api::matches::{Command, Drop, Hold, Phase, Play, Progress, Status};
use melonforge_game::MatchReplay;

use super::{KnownMatch, MOST_ARREARS, parse};
use crate::online_match::boards::Boards;
use crate::session::Session;

/// Progress is reported after this many ticks, if no drop has done that sooner.
const REPORT_TICKS: u32 = 12;

#[derive(Clone, Copy)]
pub(super) struct Sent {
    tick: u32,
    drops: usize,
    done: bool,
}

impl KnownMatch {
    /// The next socket must first say how much is stored.
    pub(crate) fn lose_socket(&mut self) {
        self.sent = None;
    }

    /// `None` if it cannot be followed by this release.
    pub(crate) fn hear_status(&mut self, status: Status) -> Option<()> {
        let has_started = (status.phase == Phase::Waiting) != (self.status.phase == Phase::Waiting);
        if has_started || status.setup != self.status.setup || status.you != self.status.you {
            *self = Self::new(status)?;
            return Some(());
        }
        self.status = status;
        self.follow_status()
    }

    pub(crate) fn hear_progress(&mut self, Progress { clock, sides }: Progress) {
        let [own, other] = [0, 1].map(|side| &sides[self.seat_of(side)]);
        if self.sent.is_none() {
            self.take_up_from(own);
        } else if !self.boards().has_own {
            self.session.controller.add(0, own);
        }
        self.session.controller.add(1, other);
        self.session.controller.clock = clock;
        self.is_loading |= self.boards().arrears() > MOST_ARREARS;
    }

    /// What the server is to be told of the own board now, if anything.
    pub(crate) fn report(&mut self) -> Option<Command> {
        let boards = &self.session.controller;
        let sent =
            self.sent.as_mut().filter(|sent| boards.has_own && !sent.done && !self.is_loading)?;
        let play = boards.own_play(sent.drops);
        let is_due = play.tick >= sent.tick + if boards.is_stopped() { 1 } else { REPORT_TICKS };
        (is_due || play.done || !play.drops.is_empty()).then(|| {
            *sent = Sent { tick: play.tick, drops: sent.drops + play.drops.len(), done: play.done };
            Command::Play(play)
        })
    }

    /// Goes on with the boards as they are if that agrees with `stored`, as it does unless another tab has played.
    fn take_up_from(&mut self, stored: &Play) {
        let has_own = self.status.you.is_some();
        if has_own && !self.is_loading && self.boards().follows_on_from(stored) {
            self.session.controller.plays.drops[1].clear();
        } else {
            self.start_over(has_own && !stored.done);
            self.session.controller.add(0, stored);
        }
        self.sent = Some(Sent { tick: stored.tick, drops: stored.drops.len(), done: stored.done });
    }

    fn start_over(&mut self, has_own: bool) {
        if let Some(boards) = Boards::new(&self.setup, has_own) {
            let is_held = self.boards().is_held;
            self.session = Session::new(boards);
            self.session.controller.is_held = is_held;
            self.is_loading = true;
        }
    }

    pub(super) fn follow_status(&mut self) -> Option<()> {
        let is_hidden = |side| self.seat(side).is_some_and(|seat| seat.hold == Some(Hold::Hidden));
        self.session.controller.is_held = (0..2).any(is_hidden);
        if let Some(result) = self.status.result.as_ref().filter(|_| self.ending.is_none()) {
            self.end_as(parse(&result.replay)?);
        }
        Some(())
    }

    /// The boards play their last moments out if they are on their way to this end, and else start over.
    fn end_as(&mut self, replay: MatchReplay) {
        let inputs = [0, 1].map(|side| &replay.inputs[self.seat_of(side)]);
        if replay.forfeited.contains(&true) || !self.boards().leads_to(inputs, replay.last_tick) {
            self.start_over(false);
        }
        let boards = &mut self.session.controller;
        (boards.plays, boards.reached, boards.has_own) = Default::default();
        for (side, inputs) in inputs.into_iter().enumerate() {
            let drops = inputs.iter().copied().filter_map(Drop::of).collect();
            boards.add(side, &Play { tick: replay.last_tick, drops, done: true });
        }
        self.is_loading |= self.session.controller.arrears() > MOST_ARREARS;
        (self.ending, self.sent) = (Some(replay), None);
    }
}

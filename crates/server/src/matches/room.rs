//! One match as this server follows it: its sockets, what they have asked for, and what is stored.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use melonforge_api::matches::{Client, Closing, Command, Drop, MatchState, Phase, SILENCE_MS};
use tokio::sync::{mpsc, watch};

use super::settling::{Duty, Settling};
use crate::random;
use crate::store::{StoredMatch, StoredState};

/// A match in play is written this often, in ms, which keeps its clock and shows that this server is up.
const PLAYING_BEAT: i64 = 400;
const WAITING_BEAT: i64 = 800;
/// After a restart of the only server, players have this many ms to reconnect before they are absent.
const RESTART_PATIENCE: u64 = 8000;

/// What is stored of a match, for its sockets to pass on.
pub(super) struct Stored {
    pub state: MatchState,
    /// Left as they were once it is over, when its replay has them.
    pub drops: [Vec<Drop>; 2],
}

/// What a room tells one socket.
pub(super) enum Notice {
    /// Its hello has been stored.
    Welcome(watch::Receiver<Stored>),
    Close(Closing),
}

pub(super) struct Guest {
    pub client: Client,
    pub sender: IpAddr,
    pub notices: mpsc::UnboundedSender<Notice>,
}

/// What a socket does, in order.
pub(super) enum Step {
    Connect(Guest),
    Say(Command),
    Disconnect,
}

pub(super) struct Room {
    pub fixed: Arc<StoredMatch>,
    pub revision: i64,
    /// Whether another server, or a duty, may have written it since.
    pub is_outdated: bool,
    pub settling: Settling,
    stored: Option<watch::Sender<Stored>>,
    guests: HashMap<u64, Guest>,
    /// Those whose hello is not stored yet.
    newcomers: Vec<u64>,
    /// Each with its socket.
    steps: Vec<(u64, Step)>,
    /// This server's clock and the match's, when it last wrote it.
    written: Option<(i64, u64)>,
}

impl Room {
    pub fn new(fixed: Arc<StoredMatch>) -> Self {
        let (settling, stored, guests, newcomers, steps, written) = Default::default();
        Self {
            fixed,
            revision: 0,
            is_outdated: false,
            settling,
            stored,
            guests,
            newcomers,
            steps,
            written,
        }
    }

    pub fn queue(&mut self, socket: u64, step: Step) {
        self.steps.push((socket, step));
    }

    pub fn needs_writing(&self, now: i64) -> bool {
        let is_due = |beat| self.written.is_none_or(|(at, _)| (now - at).abs() >= beat);
        !self.steps.is_empty()
            || match self.phase() {
                None => true,
                Some(Phase::Waiting) => is_due(WAITING_BEAT),
                Some(Phase::Playing) => is_due(PLAYING_BEAT),
                Some(Phase::Over) => false,
            }
    }

    /// One in play is followed to its end even with no socket, so that those who have left forfeit.
    pub fn is_needed(&self) -> bool {
        let is_in_play = matches!(self.phase(), None | Some(Phase::Playing));
        is_in_play
            || !self.guests.is_empty()
            || !self.steps.is_empty()
            || self.is_outdated
            || self.settling.is_pending()
    }

    /// Changes the locked `state` by the time that has passed and by what is queued. Gives the drops that it has taken.
    pub fn apply(
        &mut self,
        state: &mut MatchState,
        now: i64,
        is_alone: bool,
    ) -> Vec<(usize, Drop)> {
        // Each server adds the time on its own clock, so theirs need not agree.
        if let Some((at, time)) = self.written {
            state.advance_to(time + (now - at).clamp(0, 2 * SILENCE_MS as i64) as u64);
        }
        self.written = Some((now, state.time));
        self.guests.keys().for_each(|&socket| state.confirm_presence(socket));
        if is_alone && state.phase() != Phase::Over {
            state.disconnect_silent(RESTART_PATIENCE);
        }
        let steps = std::mem::take(&mut self.steps).into_iter();
        let drops = steps.flat_map(|(socket, step)| self.take_step(state, socket, step)).collect();
        state.start_if_ready(now, || random::number().ok());
        drops
    }

    /// Each side of which `state` counts more drops than are known here, with the tick to read them from.
    pub fn missing_drops(&self, state: &MatchState) -> Vec<(usize, u32)> {
        let known = self.stored.as_ref().map(watch::Sender::borrow);
        let missing = |side: usize| {
            let known = known.as_ref().map_or(&[][..], |it| &it.drops[side]);
            let is_short =
                state.phase() == Phase::Playing && known.len() < drops_counted(state, side);
            is_short.then(|| (side, known.last().map_or(0, |last| last.0 + 1)))
        };
        (0..2).filter_map(missing).collect()
    }

    /// Passes on what has been stored. `drops` follow those that are known, and may run past `state`.
    pub fn publish(
        &mut self,
        StoredState { revision, state, .. }: StoredState,
        drops: &[(usize, Drop)],
    ) {
        let stored = self.stored.get_or_insert_with(|| {
            watch::Sender::new(Stored { state: state.clone(), drops: Default::default() })
        });
        stored.send_if_modified(|stored| {
            for side in 0..2 {
                let wanted = drops_counted(&state, side).saturating_sub(stored.drops[side].len());
                let found = drops.iter().filter(|(of, _)| *of == side).count();
                // They are gone if another server has just finished the match, which the next read shows.
                if state.phase() == Phase::Playing && found < wanted {
                    self.is_outdated = true;
                    return false;
                }
            }
            for &(side, drop) in drops {
                if stored.drops[side].len() < drops_counted(&state, side) {
                    stored.drops[side].push(drop);
                }
            }
            (stored.state, self.revision) = (state, revision);
            true
        });
        for guest in self.newcomers.drain(..).filter_map(|socket| self.guests.get(&socket)) {
            _ = guest.notices.send(Notice::Welcome(stored.subscribe()));
        }
    }

    /// Its sockets learn from their next hello what has been stored of that which they sent.
    pub fn close_sockets(&mut self, why: Closing) {
        let waiting = self.steps.drain(..).filter_map(|(_, step)| match step {
            Step::Connect(guest) => Some(guest),
            _ => None,
        });
        for guest in waiting.chain(self.guests.drain().map(|(_, guest)| guest)) {
            _ = guest.notices.send(Notice::Close(why));
        }
    }

    pub fn next_duty(&mut self, now: i64) -> Option<Duty> {
        let stored = self.stored.as_ref().filter(|_| !self.is_outdated)?;
        self.settling.next_duty(&stored.borrow(), now)
    }

    fn phase(&self) -> Option<Phase> {
        self.stored.as_ref().map(|stored| stored.borrow().state.phase())
    }

    fn take_step(&mut self, state: &mut MatchState, socket: u64, step: Step) -> Vec<(usize, Drop)> {
        match (step, self.guests.get(&socket)) {
            (Step::Connect(guest), _) => {
                state.connect(&guest.client);
                self.guests.insert(socket, guest);
                self.newcomers.push(socket);
            }
            (Step::Say(command), Some(guest)) => {
                match (state.obey(&guest.client, &command), command) {
                    (Ok(Some(side)), Command::Play(play)) => {
                        self.settling.senders[side] = Some(guest.sender);
                        return play.drops.into_iter().map(|drop| (side, drop)).collect();
                    }
                    (Ok(_), _) => {}
                    (Err(why), _) => {
                        _ = guest.notices.send(Notice::Close(why));
                        self.guests.remove(&socket);
                    }
                }
            }
            (Step::Disconnect, Some(_)) => {
                state.disconnect(socket);
                self.guests.remove(&socket);
            }
            (_, None) => {}
        }
        Vec::new()
    }
}

fn drops_counted(state: &MatchState, side: usize) -> usize {
    state.seats[side].as_ref().map_or(0, |seat| seat.drops as usize)
}

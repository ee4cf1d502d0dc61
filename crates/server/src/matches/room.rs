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
pub(super) struct Snapshot {
    pub state: MatchState,
    /// Its setup as text, written once for all sockets.
    pub setup: String,
    /// Left as they were once it is over, when its replay has them.
    pub drops: [Vec<Drop>; 2],
}

/// What a room tells one socket.
pub(super) enum Notice {
    /// Its hello has been stored.
    Welcome(watch::Receiver<Snapshot>),
    Close(Closing),
}

pub(super) struct Guest {
    pub client: Client,
    pub sender: IpAddr,
    pub notices: mpsc::UnboundedSender<Notice>,
}

/// What a socket does, in order.
pub(super) enum SocketEvent {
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
    stored: Option<watch::Sender<Snapshot>>,
    guests: HashMap<u64, Guest>,
    /// Those whose hello is not stored yet.
    newcomers: Vec<u64>,
    /// Each with its socket.
    events: Vec<(u64, SocketEvent)>,
    /// This server's clock and the match's, when it last wrote it.
    written: Option<(i64, u64)>,
}

impl Room {
    pub fn new(fixed: Arc<StoredMatch>) -> Self {
        let (settling, stored, guests, newcomers, events, written) = Default::default();
        Self {
            fixed,
            revision: 0,
            is_outdated: false,
            settling,
            stored,
            guests,
            newcomers,
            events,
            written,
        }
    }

    pub fn queue(&mut self, socket: u64, event: SocketEvent) {
        self.events.push((socket, event));
    }

    pub fn needs_writing(&self, now: i64) -> bool {
        let is_due = |beat| self.written.is_none_or(|(at, _)| (now - at).abs() >= beat);
        !self.events.is_empty()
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
            || !self.events.is_empty()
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
        let events = std::mem::take(&mut self.events).into_iter();
        let drops =
            events.flat_map(|(socket, event)| self.take_event(state, socket, event)).collect();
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
        let setup_text = |state: &MatchState| state.setup_text(self.fixed.shapes.clone());
        let stored = self.stored.get_or_insert_with(|| {
            let (setup, drops) = (setup_text(&state), Default::default());
            watch::Sender::new(Snapshot { state: state.clone(), setup, drops })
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
            if stored.state.setup(None) != state.setup(None) {
                stored.setup = setup_text(&state);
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
        let waiting = self.events.drain(..).filter_map(|(_, event)| match event {
            SocketEvent::Connect(guest) => Some(guest),
            _ => None,
        });
        for guest in waiting.chain(self.guests.drain().map(|(_, guest)| guest)) {
            _ = guest.notices.send(Notice::Close(why));
        }
    }

    pub fn next_duty(&mut self, now: i64) -> Option<Duty> {
        let stored = self.stored.as_ref().filter(|_| !self.is_outdated)?.borrow();
        // Simulating is costly, so only the server of one player does it, for as long as it answers.
        if stored.state.phase() == Phase::Playing
            && let Some(socket) = stored.state.first_live_socket()
        {
            let Some(guest) = self.guests.get(&socket) else {
                self.settling.leave_judging();
                return None;
            };
            self.settling.charge_unknown_sides_to(guest.sender);
        }
        self.settling.next_duty(&stored, now)
    }

    fn phase(&self) -> Option<Phase> {
        self.stored.as_ref().map(|stored| stored.borrow().state.phase())
    }

    fn take_event(
        &mut self,
        state: &mut MatchState,
        socket: u64,
        event: SocketEvent,
    ) -> Vec<(usize, Drop)> {
        match (event, self.guests.get(&socket)) {
            (SocketEvent::Connect(guest), _) => {
                state.connect(&guest.client);
                self.guests.insert(socket, guest);
                self.newcomers.push(socket);
            }
            (SocketEvent::Say(command), Some(guest)) => {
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
            (SocketEvent::Disconnect, Some(_)) => {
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

#[cfg(test)]
mod tests {
    use melonforge_api::matches::Play;
    use melonforge_game::{Format, Mode, PlayerId, Ruleset};

    use super::*;

    /// Two servers with a player each, who take turns at one state.
    struct Servers {
        rooms: [Room; 2],
        state: MatchState,
    }

    impl Servers {
        fn with_players_connected() -> Self {
            let ruleset = Ruleset::present(Mode::Classic, Format::Duel);
            let rooms = [(); 2].map(|()| Room::new(Arc::default()));
            let mut servers = Self { rooms, state: MatchState::open(ruleset, i64::MAX) };
            for (side, name) in ["Ann", "Bo"].into_iter().enumerate() {
                let player = PlayerId::from_secret(name);
                let client = Client { socket: side as u64, player, name: name.into() };
                let (sender, notices) = ([192, 0, 2, 1].into(), mpsc::unbounded_channel().0);
                servers.hear(side, SocketEvent::Connect(Guest { client, sender, notices }));
            }
            servers
        }

        fn hear(&mut self, side: usize, event: SocketEvent) {
            self.rooms[side].queue(side as u64, event);
            self.write(side, 0);
        }

        fn write(&mut self, server: usize, now: i64) {
            self.rooms[server].apply(&mut self.state, now, false);
            for room in &mut self.rooms {
                room.publish(StoredState { id: 0, revision: 0, state: self.state.clone() }, &[]);
            }
        }

        fn after_bo_has_stopped() -> Self {
            let mut servers = Self::with_players_connected();
            (0..2).for_each(|side| servers.hear(side, SocketEvent::Say(Command::Ready(true))));
            let stop = Command::Play(Play { done: true, ..Play::default() });
            servers.hear(1, SocketEvent::Say(stop));
            servers
        }

        fn is_judging(&mut self, server: usize) -> bool {
            matches!(self.rooms[server].next_duty(0), Some(Duty::Judge(_)))
        }
    }

    #[test]
    fn one_of_two_servers_judges_and_is_charged_for_both_boards() {
        let mut servers = Servers::after_bo_has_stopped();
        assert_eq!([0, 1].map(|server| servers.is_judging(server)), [true, false]);
        assert!(servers.rooms[0].settling.senders.iter().all(Option::is_some));
    }

    #[test]
    fn the_other_server_judges_once_the_first_is_silent_or_its_player_has_left() {
        let mut servers = Servers::after_bo_has_stopped();
        servers.write(1, SILENCE_MS as i64);
        assert!(!servers.is_judging(1));
        servers.write(1, SILENCE_MS as i64 + 1);
        assert!(servers.is_judging(1));

        let mut servers = Servers::after_bo_has_stopped();
        servers.hear(0, SocketEvent::Disconnect);
        assert_eq!([0, 1].map(|server| servers.is_judging(server)), [false, true]);
    }

    #[test]
    fn the_setup_is_written_again_only_when_it_changes() {
        let mut servers = Servers::with_players_connected();
        let commands = [Command::Ready(true), Command::Ready(true), Command::Hidden(true)];
        let was_written = [0, 1, 0].into_iter().zip(commands).map(|(side, command)| {
            let snapshot = servers.rooms[0].stored.as_ref().unwrap().subscribe();
            let before = snapshot.borrow().setup.as_ptr();
            servers.hear(side, SocketEvent::Say(command));
            assert_eq!(snapshot.borrow().setup, servers.state.setup_text(None));
            snapshot.borrow().setup.as_ptr() != before
        });
        assert_eq!(Vec::from_iter(was_written), [true, true, false]);
    }
}

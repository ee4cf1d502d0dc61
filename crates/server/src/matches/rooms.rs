//! The one task that has this server's matches. All that has happened to them since its last round
//! is one transaction, so a busy server commits no more often than a quiet one.

use std::collections::{BTreeMap, HashMap};
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use melonforge_api::matches::{Closing, Drop};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until};

use super::room::{Room, SocketEvent};
use super::settling::Report;
use crate::service::Service;
use crate::store::{MatchTables, StoreError, StoredMatch, StoredState, with_timeout};

/// The least time from one round to the next…
const SHORTEST_ROUND: Duration = Duration::from_millis(8);
/// …and the most, while there is a match.
const LONGEST_ROUND: Duration = Duration::from_millis(50);
/// How long it rests after the database has failed.
const REST: Duration = Duration::from_millis(500);

enum Message {
    /// A match is to be followed, with what one of its sockets has done.
    Visit(Arc<StoredMatch>, Option<(u64, SocketEvent)>),
    /// These, or else any, may have been changed by another server.
    Changed(Option<Vec<i64>>),
}

/// A handle to the task.
pub(crate) struct Rooms {
    /// Sockets are limited in number and in rate, which bounds it.
    messages: mpsc::UnboundedSender<Message>,
    count: AtomicUsize,
}

pub(crate) struct Inbox(mpsc::UnboundedReceiver<Message>);

impl Rooms {
    pub fn new() -> (Self, Inbox) {
        let (messages, inbox) = mpsc::unbounded_channel();
        (Self { messages, count: AtomicUsize::new(0) }, Inbox(inbox))
    }

    pub fn count(&self) -> usize {
        self.count.load(Ordering::Relaxed)
    }

    pub(super) fn send(&self, to: &Arc<StoredMatch>, socket: u64, event: SocketEvent) {
        _ = self.messages.send(Message::Visit(to.clone(), Some((socket, event))));
    }

    /// Has a match that no server follows brought to its end.
    pub(super) fn adopt(&self, abandoned: StoredMatch) {
        _ = self.messages.send(Message::Visit(abandoned.into(), None));
    }

    pub(super) fn note_changes(&self, ids: Option<Vec<i64>>) {
        if self.count() > 0 {
            _ = self.messages.send(Message::Changed(ids));
        }
    }
}

pub(super) async fn run(service: &Arc<Service>, Inbox(mut inbox): Inbox) -> Infallible {
    let (mut task, mut duties) =
        (Task { service, rooms: BTreeMap::new() }, JoinSet::<Report>::new());
    let mut next_round = Instant::now();
    loop {
        tokio::select! {
            Some(message) = inbox.recv() => task.take(message),
            () = sleep(LONGEST_ROUND), if !task.rooms.is_empty() => {}
        }
        sleep_until(next_round).await;
        next_round = Instant::now() + SHORTEST_ROUND;
        std::iter::from_fn(|| inbox.try_recv().ok()).for_each(|message| task.take(message));
        std::iter::from_fn(|| duties.try_join_next())
            .flatten()
            .for_each(|it| task.hear_of_duty(it));
        if let Err(error) = task.round().await {
            tracing::error!(%error, "matches wait, since the database failed");
            next_round += REST;
        }
        task.start_duties(&mut duties);
        task.rooms.retain(|_, room| room.is_needed());
        service.rooms.count.store(task.rooms.len(), Ordering::Relaxed);
    }
}

struct Task<'a> {
    service: &'a Arc<Service>,
    rooms: BTreeMap<i64, Room>,
}

/// By match, each with its side.
type Drops = HashMap<i64, Vec<(usize, Drop)>>;

impl Task<'_> {
    fn take(&mut self, message: Message) {
        match message {
            Message::Visit(fixed, event) => {
                let room = self.rooms.entry(fixed.id).or_insert_with(|| Room::new(fixed));
                event.into_iter().for_each(|(socket, event)| room.queue(socket, event));
                // From now on the relay passes changes on.
                self.service.rooms.count.store(self.rooms.len(), Ordering::Relaxed);
            }
            Message::Changed(None) => {
                self.rooms.values_mut().for_each(|room| room.is_outdated = true)
            }
            Message::Changed(Some(ids)) => {
                for id in ids {
                    self.rooms.entry(id).and_modify(|room| room.is_outdated = true);
                }
            }
        }
    }

    fn hear_of_duty(&mut self, report: Report) {
        if let Some(room) = self.rooms.get_mut(&report.id) {
            room.is_outdated = true;
            room.settling.hear(report, self.service.now());
        }
    }

    fn start_duties(&mut self, duties: &mut JoinSet<Report>) {
        let now = self.service.now();
        for room in self.rooms.values_mut() {
            if let Some(duty) = room.next_duty(now) {
                duties.spawn(duty.carry_out(self.service.clone(), room.fixed.clone()));
            }
        }
    }

    async fn round(&mut self) -> Result<(), StoreError> {
        let now = self.service.now();
        let due = self.rooms.iter().filter(|(_, room)| room.needs_writing(now));
        let due: Vec<i64> = due.map(|(&id, _)| id).collect();
        if !due.is_empty() {
            with_timeout(self.write(&due))
                .await
                .inspect_err(|_| self.close(&due, Closing::TryAgain))?;
        }
        let outdated = self.rooms.iter().filter(|(_, room)| room.is_outdated);
        let known: Vec<_> = outdated.map(|(&id, room)| (id, room.revision)).collect();
        if known.is_empty() { Ok(()) } else { with_timeout(self.read(&known)).await }
    }

    async fn write(&mut self, ids: &[i64]) -> Result<(), StoreError> {
        let Service { store, relay, .. } = &**self.service;
        let mut transaction = store.change_matches().await?;
        let mut tables = transaction.matches();
        let mut states = tables.lock_states(ids).await?;
        let (mut drops, mut new) = (self.missing_drops(&mut tables, &states).await?, Vec::new());
        let now = self.service.now();
        for StoredState { id, state, .. } in &mut states {
            let Some(room) = self.rooms.get_mut(id) else { continue };
            for (side, drop) in room.apply(state, now, relay.is_alone()) {
                new.push((*id, side, drop));
                drops.entry(*id).or_default().push((side, drop));
            }
        }
        tables.write_states(&mut states, now).await?;
        tables.insert_drops(&new).await?;
        relay.publish(&mut tables, ids).await?;
        transaction.commit().await?;

        let is_gone = |id: &i64| states.binary_search_by_key(id, |stored| stored.id).is_err();
        for mut room in ids.iter().filter(|id| is_gone(id)).filter_map(|id| self.rooms.remove(id)) {
            room.close_sockets(Closing::UnknownMatch);
        }
        self.publish(ids.iter().copied(), states, &drops);
        Ok(())
    }

    async fn read(&mut self, known: &[(i64, i64)]) -> Result<(), StoreError> {
        let mut transaction = self.service.store.read_matches().await?;
        let states = transaction.matches().newer_states(known).await?;
        let drops = self.missing_drops(&mut transaction.matches(), &states).await?;
        self.publish(known.iter().map(|&(id, _)| id), states, &drops);
        Ok(())
    }

    async fn missing_drops(
        &self,
        tables: &mut MatchTables<'_>,
        states: &[StoredState],
    ) -> Result<Drops, StoreError> {
        let mut wanted = Vec::new();
        for StoredState { id, state, .. } in states {
            let missing = self.rooms.get(id).into_iter().flat_map(|room| room.missing_drops(state));
            wanted.extend(missing.map(|(side, tick)| (*id, side, tick)));
        }
        let mut drops = Drops::new();
        for (id, side, drop) in tables.drops_from(&wanted).await? {
            drops.entry(id).or_default().push((side, drop));
        }
        Ok(drops)
    }

    /// `states` are those of `asked` that have changed.
    fn publish(
        &mut self,
        asked: impl Iterator<Item = i64>,
        states: Vec<StoredState>,
        drops: &Drops,
    ) {
        for id in asked {
            self.rooms.entry(id).and_modify(|room| room.is_outdated = false);
        }
        for stored in states {
            let drops = drops.get(&stored.id).map_or(&[][..], Vec::as_slice);
            self.rooms.entry(stored.id).and_modify(|room| room.publish(stored, drops));
        }
    }

    fn close(&mut self, ids: &[i64], why: Closing) {
        for id in ids {
            self.rooms.entry(*id).and_modify(|room| room.close_sockets(why));
        }
    }
}

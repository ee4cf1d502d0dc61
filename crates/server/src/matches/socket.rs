//! One WebSocket: its hello, its commands on their way to a room, and what is stored on its way back.
//!
//! It is sent the latest state and no queue of earlier ones, so one that reads slowly holds no memory.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::WebSocket;
use melonforge_api::matches::{Client, Closing, Command, Phase, Status, Update};
use melonforge_api::{Code, is_secret};
use melonforge_game::PlayerId;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, MissedTickBehavior, interval};

use super::room::{Guest, Notice, Snapshot, SocketEvent};
use super::transport::{BEAT, Transport};
use super::{admit, find};
use crate::failure::Failure;
use crate::random;
use crate::rate_limits::RequestKind;
use crate::service::Service;
use crate::store::StoredMatch;

/// A match that is over keeps its sockets for this long after its last change.
const IDLE: Duration = Duration::from_secs(600);

pub(crate) async fn serve(service: &Service, socket: WebSocket, sender: IpAddr) {
    let mut transport = Transport::new(socket);
    let Err(why) = converse(service, &mut transport, sender).await;
    if matches!(
        why,
        Closing::BadMessage | Closing::IllegalPlay | Closing::TooFarAhead | Closing::TooMany
    ) {
        tracing::info!(client = %sender, ?why, "a match's socket was closed");
    }
    transport.close(why).await;
}

async fn converse(
    service: &Service,
    transport: &mut Transport,
    sender: IpAddr,
) -> Result<Infallible, Closing> {
    let hello = transport.hello().await?;
    let player = is_secret(&hello.secret).then(|| PlayerId::from_secret(&hello.secret));
    let player = player.ok_or(Closing::BadMessage)?;
    let fixed = Arc::new(find(service, &hello.code, sender).await.map_err(closing)?.0);
    let name = admit(service, player, sender, &hello.name).await.map_err(closing)?;
    let client = Client { socket: random::number().map_err(closing)?, player, name };

    let (notices, mut inbox) = mpsc::unbounded_channel();
    let visit =
        Visit { service, fixed, client: client.clone(), sender, status: None, drops_sent: [0; 2] };
    visit.tell_room(SocketEvent::Connect(Guest { client, sender, notices }));
    match inbox.recv().await {
        Some(Notice::Welcome(stored)) => visit.follow(transport, inbox, stored).await,
        notice => Err(reason_in(notice)),
    }
}

fn closing(failure: Failure) -> Closing {
    match failure.code() {
        Code::UnknownMatch => Closing::UnknownMatch,
        Code::RateLimited => Closing::TooMany,
        _ => Closing::TryAgain,
    }
}

/// With none, the server is stopping.
fn reason_in(notice: Option<Notice>) -> Closing {
    if let Some(Notice::Close(why)) = notice { why } else { Closing::TryAgain }
}

/// A socket's time in a room, which it leaves when this is dropped.
struct Visit<'a> {
    service: &'a Service,
    fixed: Arc<StoredMatch>,
    client: Client,
    sender: IpAddr,
    /// As it was last sent.
    status: Option<Status>,
    drops_sent: [usize; 2],
}

impl Visit<'_> {
    async fn follow(
        mut self,
        transport: &mut Transport,
        mut inbox: mpsc::UnboundedReceiver<Notice>,
        mut stored: watch::Receiver<Snapshot>,
    ) -> Result<Infallible, Closing> {
        let (mut beats, mut changed_at) = (interval(BEAT), Instant::now());
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        stored.mark_changed();
        loop {
            tokio::select! {
                biased;
                notice = inbox.recv() => return Err(reason_in(notice)),
                changed = stored.changed() => {
                    changed.map_err(|_| Closing::TryAgain)?;
                    changed_at = Instant::now();
                }
                command = transport.command() => {
                    self.pass_on(command?)?;
                    continue;
                }
                _ = beats.tick() => {
                    transport.check_pulse().await?;
                    if changed_at.elapsed() >= IDLE {
                        return Err(Closing::Idle);
                    }
                    continue;
                }
            }
            let updates = self.updates(&stored.borrow_and_update())?;
            for update in updates.iter().flatten() {
                transport.send(update).await?;
            }
        }
    }

    fn pass_on(&self, command: Command) -> Result<(), Closing> {
        if matches!(command, Command::Ready(true) | Command::Rematch(true)) {
            self.service.rates.allow_work(self.sender).map_err(closing)?;
        }
        if command == Command::Rematch(true) {
            let player = Some(self.client.player);
            self.service.rates.charge(RequestKind::Match, player, self.sender).map_err(closing)?;
        }
        self.tell_room(SocketEvent::Say(command));
        Ok(())
    }

    fn tell_room(&self, event: SocketEvent) {
        self.service.rooms.send(&self.fixed, self.client.socket, event);
    }

    fn updates(
        &mut self,
        Snapshot { state, setup, drops }: &Snapshot,
    ) -> Result<[Option<Update>; 2], Closing> {
        let StoredMatch { code, short_code, group_tag, .. } = &*self.fixed;
        let status = Status {
            short_code: short_code.clone().filter(|_| state.phase() == Phase::Waiting),
            group_tag: group_tag.clone(),
            ..state.status(code, setup, &self.client, self.service.now())?
        };
        let is_news = self.status.as_ref() != Some(&status);
        let status = is_news.then(|| Update::Status(self.status.insert(status).clone().into()));
        let new = [0, 1].map(|side| {
            let sent = std::mem::replace(&mut self.drops_sent[side], drops[side].len());
            drops[side][sent..].to_vec()
        });
        Ok([
            status,
            (state.phase() == Phase::Playing).then(|| Update::Progress(state.progress(new))),
        ])
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.tell_room(SocketEvent::Disconnect);
    }
}

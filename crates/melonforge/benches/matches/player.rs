//! One player's socket, used as the page uses it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use melonforge_api::matches::{
    COUNTDOWN_MS, Command, Hello, MatchResult, PROTOCOL, Phase, Progress, Status, Update,
};
use melonforge_game::DELAY;
use melonforge_game::board::TICKS_PER_SECOND;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::script::{LAST_TICK, Script};

/// What one player saw.
#[derive(Default)]
pub struct Record {
    pub side: usize,
    /// The tick of each of their drops, and when it was sent.
    pub sent: Vec<(u32, Instant)>,
    /// The same for each of the other's, with those from before the run.
    pub received: Vec<(u32, Instant)>,
    /// How often their board had to wait for the clock or the other player.
    pub stalls: usize,
    pub last_spoke_at: Option<Instant>,
    pub result: Option<(MatchResult, Instant)>,
    pub loot: Option<(String, Instant)>,
}

pub struct Player {
    socket: WebSocketStream<TcpStream>,
    script: Script,
    /// A tick, and the time at which their board was there. It is set at the start.
    pace: Option<(u32, Instant)>,
    reported: u32,
    /// The latest tick that the clock and the other player allow.
    limit: u32,
    record: Record,
}

impl Player {
    pub async fn join(address: &str, code: &str, script: Script) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        // The library clears its whole buffer, of 128 KB, before each read.
        let config = Some(WebSocketConfig::default().read_buffer_size(1024));
        let url = format!("ws://{address}/api/match-socket");
        let (socket, _) = client_async_with_config(url, stream, config).await.unwrap();
        let (pace, reported, limit, record) = Default::default();
        let mut player = Self { socket, script, pace, reported, limit, record };
        let melonforge_testbed::Player { name, secret } = script.player();
        player
            .say(Command::Hello(Hello { protocol: PROTOCOL, code: code.into(), secret, name }))
            .await;
        player.say(Command::Ready(true)).await;
        player
    }

    /// Plays until it has been paid, or else until `stop`.
    pub async fn play(mut self, stop: Instant) -> Record {
        let mut timer = Box::pin(sleep_until(stop));
        let mut due = None;
        while self.record.loot.is_none() {
            if due.is_none() {
                due = self.next_report();
                timer.as_mut().reset(due.map_or(stop, |(_, at)| at.min(stop)));
            }
            tokio::select! {
                message = self.socket.next() => self.hear(message.expect("it was closed").unwrap()),
                () = &mut timer => match due.take() {
                    Some((tick, at)) if at < stop => self.report(tick).await,
                    _ => break,
                },
            }
        }
        self.record
    }

    fn next_report(&self) -> Option<(u32, Instant)> {
        let is_playing = self.reported < LAST_TICK && self.record.result.is_none();
        let ((first, then), tick) = (self.pace?, self.script.next_report(self.reported));
        is_playing.then(|| (tick, then + duration_of(tick - first)))
    }

    async fn report(&mut self, tick: u32) {
        if tick > self.limit {
            self.record.stalls += 1;
            self.pace = Some((self.reported, Instant::now()));
            return;
        }
        let (play, now) = (self.script.play(self.reported..tick), Instant::now());
        self.record.sent.extend(play.drops.iter().map(|drop| (drop.0, now)));
        (self.reported, self.record.last_spoke_at) = (tick, Some(now));
        self.say(Command::Play(play)).await;
    }

    async fn say(&mut self, command: Command) {
        self.socket.send(Message::text(serde_json::to_string(&command).unwrap())).await.unwrap();
    }

    fn hear(&mut self, message: Message) {
        let Message::Text(text) = message else { return };
        match serde_json::from_str(&text).unwrap() {
            Update::Status(status) => self.hear_status(*status),
            Update::Progress(progress) => self.hear_progress(progress),
            Update::Pulse => {}
            Update::Closing(why) => panic!("a socket was closed as {why:?}"),
        }
    }

    fn hear_status(&mut self, mut status: Status) {
        let Some(side) = status.you else { return assert_eq!(status.phase, Phase::Waiting) };
        self.record.side = side;
        if let Some(result) = status.result {
            let (first, _) = self.record.result.get_or_insert((result.clone(), Instant::now()));
            assert_eq!(*first, result, "a result has changed");
        }
        self.record.loot = status.seats[side].take().unwrap().loot.zip(Some(Instant::now()));
    }

    fn hear_progress(&mut self, Progress { clock, sides }: Progress) {
        let (own, other) = (&sides[self.record.side], &sides[1 - self.record.side]);
        let now = Instant::now();
        self.record.received.extend(other.drops.iter().map(|drop| (drop.0, now)));
        self.limit = if other.done { clock } else { clock.min(other.tick) } + DELAY;
        if self.pace.is_none() {
            let countdown = if own.tick == 0 { COUNTDOWN_MS.unsigned_abs() } else { 0 };
            self.pace = Some((own.tick, now + Duration::from_millis(countdown)));
            self.reported = own.tick;
        }
    }
}

pub fn duration_of(ticks: u32) -> Duration {
    Duration::from_secs(ticks.into()) / TICKS_PER_SECOND
}

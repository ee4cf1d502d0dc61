//! A WebSocket as typed messages, at a limited rate, for as long as the other end answers.

use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use melonforge_api::matches::{Closing, Command, Hello, Update};
use tokio::time::{Instant, timeout};

use crate::allowance::Allowance;

/// How often the pulse is to be checked.
pub(super) const BEAT: Duration = Duration::from_millis(500);
/// A client is gone once it has neither spoken nor answered a ping, or has not read, for this long.
const SILENCE: Duration = Duration::from_secs(8);
/// One that has been silent for this long is pinged.
const PING_AFTER: Duration = Duration::from_secs(2);
/// A socket may send so many messages at once, and in each such time.
const RATE: (u32, Duration) = (120, Duration::from_secs(4));

pub(super) struct Transport {
    socket: WebSocket,
    allowance: Allowance<()>,
    heard_at: Instant,
    sent_at: Instant,
}

impl Transport {
    pub fn new(socket: WebSocket) -> Self {
        let (allowance, now) = (Allowance::new(Some(RATE.0), RATE.1), Instant::now());
        Self { socket, allowance, heard_at: now, sent_at: now }
    }

    pub async fn hello(&mut self) -> Result<Hello, Closing> {
        Hello::read(&timeout(SILENCE, self.text()).await.map_err(|_| Closing::BadMessage)??)
    }

    pub async fn command(&mut self) -> Result<Command, Closing> {
        serde_json::from_str(&self.text().await?).map_err(|_| Closing::BadMessage)
    }

    async fn text(&mut self) -> Result<String, Closing> {
        loop {
            let message = self.socket.recv().await.ok_or(Closing::TryAgain)?;
            self.heard_at = Instant::now();
            self.allowance.take((), 1, self.heard_at.into()).map_err(|_| Closing::TooMany)?;
            match message {
                Ok(Message::Text(text)) => return Ok(text.as_str().into()),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Ok(Message::Binary(_)) => return Err(Closing::BadMessage),
                Ok(Message::Close(_)) => return Err(Closing::TryAgain),
                Err(error) => return Err(cause_of(error)),
            }
        }
    }

    /// Shows that this end is alive, and asks the same of the other. A browser answers a ping even for
    /// a page whose timers it has stopped.
    pub async fn check_pulse(&mut self) -> Result<(), Closing> {
        if self.sent_at.elapsed() >= BEAT {
            self.send(&Update::Pulse).await?;
        }
        match self.heard_at.elapsed() {
            silence if silence >= SILENCE => Err(Closing::TryAgain),
            silence if silence >= PING_AFTER => {
                self.send_message(Message::Ping(Default::default())).await
            }
            _ => Ok(()),
        }
    }

    pub async fn send(&mut self, update: &Update) -> Result<(), Closing> {
        let text = serde_json::to_string(update).map_err(|_| Closing::TryAgain)?;
        self.sent_at = Instant::now();
        self.send_message(Message::text(text)).await
    }

    async fn send_message(&mut self, message: Message) -> Result<(), Closing> {
        timeout(SILENCE, self.socket.send(message))
            .await
            .ok()
            .and_then(Result::ok)
            .ok_or(Closing::TryAgain)
    }

    /// What is still coming is read, since closing on unread bytes could lose the last message.
    pub async fn close(mut self, why: Closing) {
        let closing = async {
            self.send(&Update::Closing(why)).await?;
            self.send_message(Message::Close(None)).await?;
            while let Some(Ok(_)) = self.socket.recv().await {
                tokio::task::yield_now().await;
            }
            Ok::<_, Closing>(())
        };
        _ = timeout(2 * BEAT, closing).await;
    }
}

fn cause_of(error: axum::Error) -> Closing {
    use tungstenite::Error::{Capacity, Utf8};
    match error.into_inner().downcast_ref() {
        Some(Capacity(_) | Utf8(_)) => Closing::BadMessage,
        _ => Closing::TryAgain,
    }
}

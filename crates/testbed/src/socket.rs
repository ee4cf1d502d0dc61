//! A match's WebSocket, from the client's end.

use std::net::{Shutdown, TcpStream};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use melonforge_api::matches::{
    Closing, Command, Hello, MatchResult, PROTOCOL, Play, SeatStatus, Status, Update,
};
use tungstenite::client::ClientRequestBuilder;
use tungstenite::protocol::Role;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use crate::client::{Client, Reply};
use crate::games::Player;

/// It only keeps a broken test from hanging.
const PATIENCE: Duration = Duration::from_secs(90);

/// A thread reads it and answers pings, as a browser does, so a slow test never loses it.
pub struct Socket {
    writer: WebSocket<TcpStream>,
    heard: Arc<(Mutex<Heard>, Condvar)>,
}

/// All that a socket has been told.
#[derive(Clone, Debug, Default)]
pub struct Heard {
    pub status: Option<Status>,
    pub clock: u32,
    /// Each with every drop so far.
    pub sides: [Play; 2],
    /// How many reports of progress have come.
    pub reports: usize,
    pub closing: Option<Closing>,
    pub is_closed: bool,
}

impl Client {
    /// Opens a socket and says nothing on it, or gives the reply that has refused it.
    pub fn open_socket(&self) -> Result<Socket, Box<Reply>> {
        let url = format!("{}/api/match-socket", self.url.replacen("http", "ws", 1));
        let request = ClientRequestBuilder::new(url.parse().unwrap());
        let request =
            self.headers.iter().fold(request, |it, (name, value)| it.with_header(*name, value));
        let stream = TcpStream::connect(self.address().split('/').next().unwrap()).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((reader, _)) => Ok(Socket::reading(reader)),
            Err(HandshakeError::Failure(Error::Http(reply))) => {
                let (head, body) = reply.into_parts();
                Err(Reply::of(head, body.unwrap_or_default()).into())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// Opens a socket and says hello, but waits for no answer.
    #[track_caller]
    pub fn knock(&self, code: &str, player: &Player) -> Socket {
        let mut socket = self.open_socket().unwrap();
        let Player { name, secret } = player.clone();
        socket.send(&Command::Hello(Hello { protocol: PROTOCOL, code: code.into(), secret, name }));
        socket
    }

    /// The same, once it has been let in.
    #[track_caller]
    pub fn visit(&self, code: &str, player: &Player) -> Socket {
        let socket = self.knock(code, player);
        socket.status_when(|_| true);
        socket
    }
}

impl Socket {
    fn reading(mut reader: WebSocket<TcpStream>) -> Self {
        let stream = reader.get_ref().try_clone().unwrap();
        let heard = Arc::new((Mutex::new(Heard::default()), Condvar::new()));
        let socket = Self {
            writer: WebSocket::from_raw_socket(stream, Role::Client, None),
            heard: heard.clone(),
        };
        std::thread::spawn(move || {
            while let Ok(message) = reader.read() {
                if let Message::Text(text) = message {
                    heard.0.lock().unwrap().add(serde_json::from_str(&text).unwrap());
                    heard.1.notify_all();
                }
            }
            heard.0.lock().unwrap().is_closed = true;
            heard.1.notify_all();
        });
        socket
    }

    pub fn send(&mut self, command: &Command) {
        self.send_text(&serde_json::to_string(command).unwrap());
    }

    /// A failure to send shows as the socket's closing.
    pub fn send_text(&mut self, text: &str) {
        _ = self.writer.send(Message::text(text));
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        _ = self.writer.send(Message::binary(bytes.to_vec()));
    }

    pub fn heard(&self) -> Heard {
        self.heard.0.lock().unwrap().clone()
    }

    /// Waits for `is_so`, which must come before the socket closes.
    #[track_caller]
    pub fn when(&self, is_so: impl Fn(&Heard) -> bool) -> Heard {
        let (heard, news) = &*self.heard;
        let is_pending = |heard: &mut Heard| !is_so(heard) && !heard.is_closed;
        let heard =
            news.wait_timeout_while(heard.lock().unwrap(), PATIENCE, is_pending).unwrap().0.clone();
        assert!(is_so(&heard), "it never happened: {heard:?}");
        heard
    }

    #[track_caller]
    pub fn status_when(&self, is_so: impl Fn(&Status) -> bool) -> Status {
        self.when(|heard| heard.status.as_ref().is_some_and(&is_so)).status.unwrap()
    }

    #[track_caller]
    pub fn seat_when(&self, side: usize, is_so: impl Fn(&SeatStatus) -> bool) -> SeatStatus {
        let status = self.status_when(|status| status.seats[side].as_ref().is_some_and(&is_so));
        status.seats[side].clone().unwrap()
    }

    /// Waits for the match to be over.
    #[track_caller]
    pub fn result(&self) -> MatchResult {
        self.status_when(|status| status.result.is_some()).result.unwrap()
    }

    /// Waits for the server to say why it closes the socket.
    #[track_caller]
    pub fn closing(&self) -> Closing {
        self.when(|heard| heard.closing.is_some()).closing.unwrap()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.writer.get_ref().shutdown(Shutdown::Both);
    }
}

impl Heard {
    pub fn is_over(&self) -> bool {
        self.status.as_ref().is_some_and(|status| status.result.is_some())
    }

    fn add(&mut self, update: Update) {
        match update {
            Update::Status(status) => self.status = Some(*status),
            Update::Progress(progress) => {
                for (all, new) in self.sides.iter_mut().zip(progress.sides) {
                    all.drops.extend(new.drops);
                    (all.tick, all.done) = (new.tick, new.done);
                }
                (self.clock, self.reports) = (progress.clock, self.reports + 1);
            }
            Update::Closing(why) => self.closing = Some(why),
            Update::Pulse => {}
        }
    }
}

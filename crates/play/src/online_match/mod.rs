//! A match against someone elsewhere, or one that is only watched, with no socket of its own: it is
//! given what arrives, and says what to send and when to reconnect.

mod boards;
mod connection;
mod known_match;

use melonforge_api::matches::{
    Closing, Command, Emote, Hello, Hold, PROTOCOL, Phase, Status, Update,
};

pub use connection::Connection;
pub use known_match::{KnownMatch, Stage};

/// A server sends progress several times a second. After this many ms with none, it or the network is at fault.
const QUIET: f64 = 1300.0;

/// Why play stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This device hears nothing from the server, or that has lost its database.
    Offline,
    /// The player of this side is waited for.
    For(usize, Hold),
}

/// What the player has asked for. It is asked again on each new socket, since a message may be lost with one.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Wishes {
    pub seat: bool,
    pub is_hidden: bool,
    pub resigns: bool,
    pub rematch: bool,
}

pub struct OnlineMatch {
    code: String,
    pub connection: Connection,
    /// Once the server has told of it.
    pub known: Option<KnownMatch>,
    pub wishes: Wishes,
    /// What this socket has been told of those.
    told: Wishes,
    /// Set when the server has refused a wish for a limit, until that has been told.
    pub is_refused: bool,
    /// When progress was last heard.
    progress_at: f64,
    /// Sent once, or not at all.
    emote: Option<Emote>,
    /// Those that have arrived, each with its side.
    emotes: Vec<(usize, Emote)>,
}

impl OnlineMatch {
    pub fn new(code: String) -> Self {
        let (connection, known, wishes, told, progress_at, emote, emotes) = Default::default();
        Self {
            code,
            is_refused: false,
            connection,
            known,
            wishes,
            told,
            progress_at,
            emote,
            emotes,
        }
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The first message of a new socket.
    pub fn hello(&mut self, secret: &str, name: &str) -> String {
        self.told = Wishes::default();
        self.known.iter_mut().for_each(KnownMatch::lose_socket);
        let (code, secret, name) = (self.code.clone(), secret.into(), name.into());
        text_of(&Command::Hello(Hello { protocol: PROTOCOL, code, secret, name }))
    }

    /// Takes a message from the server, at `now` in ms.
    pub fn hear(&mut self, message: &str, now: f64) {
        let followed = serde_json::from_str(message).ok().and_then(|it| self.follow(it, now));
        if followed.is_none() {
            self.connection.end(Closing::OtherRelease);
        }
    }

    /// Notes that the socket has closed or failed.
    pub fn lose_socket(&mut self, now: f64) {
        self.connection.lose(now);
    }

    /// Has a new socket opened at once, which takes the seat back if it has gone to another.
    pub fn reconnect(&mut self) {
        self.connection = Connection::default();
    }

    pub fn show_emote(&mut self, emote: Emote) {
        self.emote = Some(emote);
    }

    pub fn take_emotes(&mut self) -> Vec<(usize, Emote)> {
        std::mem::take(&mut self.emotes)
    }

    /// What is to be sent now.
    pub fn take_messages(&mut self) -> Vec<String> {
        let emote = self.emote.take().map(Command::Emote);
        let Some(known) = self.known.as_mut().filter(|_| self.connection.is_open()) else {
            return Vec::new();
        };
        // The boards show the result before the server has it, and until then it takes no such wish.
        let rematch = self.wishes.rematch && known.status().phase == Phase::Over;
        let wishes = Wishes { rematch, ..self.wishes };
        let told = std::mem::replace(&mut self.told, wishes);
        let commands = [
            known.report(),
            (wishes.seat && !told.seat).then_some(Command::Ready(true)),
            (wishes.is_hidden != told.is_hidden).then_some(Command::Hidden(wishes.is_hidden)),
            (wishes.resigns && !told.resigns).then_some(Command::Resign),
            (wishes.rematch != told.rematch).then_some(Command::Rematch(wishes.rematch)),
            emote,
        ];
        commands.iter().flatten().map(text_of).collect()
    }

    /// The last message of a player who leaves, if they have a seat to give up.
    pub fn farewell(&self) -> Option<String> {
        let is_waiting = self.known.as_ref().is_some_and(|known| known.stage() == Stage::Lobby);
        (is_waiting && self.connection.is_open()).then(|| text_of(&Command::Ready(false)))
    }

    /// `None` while play goes on. Where the server blames nobody yet, a player is not kept guessing.
    pub fn stop(&self, now: f64) -> Option<Stop> {
        let known = self.known.as_ref().filter(|known| known.is_stopped())?;
        let is_other = |&(side, _): &(usize, Hold)| side == 1 || known.status().you.is_none();
        match known.holder().filter(is_other) {
            _ if now - self.progress_at > QUIET || !self.connection.is_open() => {
                Some(Stop::Offline)
            }
            Some((side, hold)) => Some(Stop::For(side, hold)),
            None if known.holder().is_some() => None,
            None => known.is_in_play().then_some(Stop::For(1, Hold::Behind)),
        }
    }

    fn follow(&mut self, update: Update, now: f64) -> Option<()> {
        match update {
            Update::Status(status) => self.hear_status(*status)?,
            Update::Progress(progress) => {
                self.known.as_mut()?.hear_progress(progress);
                self.progress_at = now;
            }
            Update::Pulse => {}
            Update::Closing(why) => {
                self.hear_closing(why, now);
                return Some(());
            }
        }
        self.connection.hear(now);
        Some(())
    }

    fn hear_status(&mut self, status: Status) -> Option<()> {
        // From now on the long code is used, since a short one ends at the start.
        self.code.clone_from(&status.code);
        self.wishes.seat &= status.phase == Phase::Waiting;
        let Some(known) = &mut self.known else {
            self.known = Some(KnownMatch::new(status)?);
            return Some(());
        };
        let emotes =
            |known: &KnownMatch| [0, 1].map(|side| known.seat(side).and_then(|seat| seat.emote));
        let before = emotes(known);
        known.hear_status(status)?;
        for (side, latest) in emotes(known).into_iter().enumerate() {
            self.emotes.extend(latest.filter(|_| latest != before[side]).map(|(_, it)| (side, it)));
        }
        Some(())
    }

    fn hear_closing(&mut self, why: Closing, now: f64) {
        match why {
            Closing::TryAgain | Closing::BadMessage => self.connection.lose(now),
            // Asking again on the next socket would only have that one closed too.
            Closing::TooMany => {
                self.is_refused |= self.told.rematch || self.told.seat;
                self.wishes.rematch &= !self.told.rematch;
                self.wishes.seat &= !self.told.seat;
                self.connection.lose(now);
            }
            // The boards here are at odds with the server's, so they are made anew from its.
            Closing::IllegalPlay | Closing::TooFarAhead => {
                self.known = None;
                self.connection.lose(now);
            }
            Closing::OtherRelease | Closing::UnknownMatch | Closing::Replaced | Closing::Idle => {
                self.connection.end(why);
            }
        }
    }
}

fn text_of(command: &Command) -> String {
    serde_json::to_string(command).expect("commands are plain data")
}

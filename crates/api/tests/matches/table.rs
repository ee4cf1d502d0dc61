//! A match's state with Ann and Bo at it, and time that passes as a server passes it.

use melonforge_api::matches::{
    Client, Closing, Command, Drop, Hold, MatchState, Play, Progress, SeatStatus, Status,
};
use melonforge_game::{Format, Mode, PlayerId, Ruleset};

pub const ANN: usize = 0;
pub const BO: usize = 1;
pub const CODE: &str = "0123456789abcdef01234567";
pub const EXPIRY: i64 = 600_000;
pub const SEED: u64 = 7;
/// The middle of the box, in 1/64 px.
pub const MIDDLE: u16 = 210 * 64;

pub fn client(name: &str, socket: u64) -> Client {
    Client { socket, player: PlayerId::from_secret(name), name: name.into() }
}

pub fn play(tick: u32, drops: &[u32]) -> Command {
    let drops = drops.iter().map(|&tick| Drop(tick, MIDDLE)).collect();
    Command::Play(Play { tick, drops, done: false })
}

#[derive(Clone)]
pub struct Table {
    pub state: MatchState,
    pub clients: [Client; 2],
    /// Whether each one's server answers.
    pub is_up: [bool; 2],
}

impl Table {
    pub fn open(mode: Mode, format: Format) -> Self {
        let state = MatchState::open(Ruleset::present(mode, format), EXPIRY);
        Self { state, clients: [client("Ann", 1), client("Bo", 2)], is_up: [true; 2] }
    }

    pub fn waiting() -> Self {
        Self::open(Mode::Classic, Format::Sprint)
    }

    /// At the start of its countdown.
    pub fn started(mut self) -> Self {
        [ANN, BO].into_iter().for_each(|side| self.say(side, Command::Ready(true)));
        self.start();
        self
    }

    /// At its first tick.
    pub fn playing() -> Self {
        let mut table = Self::waiting().started();
        table.pass(2100, &[]);
        table
    }

    /// Ann has resigned.
    pub fn over() -> Self {
        let mut table = Self::playing();
        table.say(ANN, Command::Resign);
        table.judge();
        table
    }

    pub fn start(&mut self) {
        self.state.start_if_ready(0, || Some(SEED));
    }

    /// For a match that has been forfeited.
    pub fn judge(&mut self) {
        let mut played = self.state.setup(None).start().unwrap();
        played.forfeit(self.state.forfeited);
        self.state.finish(&played);
    }

    #[track_caller]
    pub fn say(&mut self, side: usize, command: Command) {
        self.state.obey(&self.clients[side], &command).unwrap();
    }

    pub fn leave(&mut self, side: usize) {
        self.state.disconnect(self.clients[side].socket);
    }

    pub fn come_back(&mut self, side: usize) {
        self.clients[side].socket += 10;
        self.state.connect(&self.clients[side]);
    }

    /// In tenths of a second, after each of which those `playing` catch up with the clock.
    pub fn pass(&mut self, milliseconds: u64, playing: &[usize]) {
        for _ in 0..milliseconds / 100 {
            self.step(100);
            playing.iter().for_each(|&side| self.say(side, play(self.progress().clock, &[])));
        }
    }

    pub fn step(&mut self, milliseconds: u64) {
        self.state.advance_to(self.state.time + milliseconds);
        for side in [ANN, BO].into_iter().filter(|&side| self.is_up[side]) {
            self.state.confirm_presence(self.clients[side].socket);
        }
    }

    pub fn progress(&self) -> Progress {
        self.state.progress(Default::default())
    }

    pub fn seen_by(&self, client: &Client) -> Result<Status, Closing> {
        self.state.status(CODE, &self.state.setup_text(None), client, 0)
    }

    /// As a watcher sees them.
    pub fn seats(&self) -> [Option<SeatStatus>; 2] {
        self.seen_by(&client("Watcher", 0)).unwrap().seats
    }

    pub fn holds(&self) -> [Option<Hold>; 2] {
        self.seats().map(|seat| seat.unwrap().hold)
    }

    pub fn seconds_left(&self) -> [u32; 2] {
        self.seats().map(|seat| seat.unwrap().seconds_left)
    }
}

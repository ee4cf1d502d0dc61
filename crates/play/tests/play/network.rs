//! Pages of an online match and a server's own rules, over a network whose delay and faults a test sets.

use std::collections::VecDeque;

use melonforge_api::matches::{
    Client, Closing, Command, Drop, Hello, MatchState, Phase, Plays, Update, play_on,
};
use melonforge_game::{Dice, Format, Mode, PlayerId, Ruleset};
use melonforge_play::online_match::{KnownMatch, OnlineMatch, Stop};

const CODE: &str = "0123456789abcdef01234567";
const FRAME_MS: f64 = 1000.0 / 60.0;

/// Messages in one direction, in order, each with the time at which it arrives.
type Pipe = VecDeque<(f64, String)>;

#[derive(Default)]
struct Socket {
    up: Pipe,
    down: Pipe,
    client: Option<Client>,
    drops_sent: [usize; 2],
    has_closed: bool,
}

pub struct Page {
    pub name: &'static str,
    pub online: OnlineMatch,
    /// Nothing passes to or from it, and nothing says so.
    pub is_cut_off: bool,
    /// It shows one frame in so many, each of which counts for one tick.
    pub slowness: u32,
    /// It drops whenever it may, this many px further each time.
    pub stride: Option<u32>,
    socket: Option<Socket>,
    frames: u32,
}

pub struct Network {
    pub pages: Vec<Page>,
    pub state: MatchState,
    pub drops: [Vec<Drop>; 2],
    /// The least ms that a message takes, and the most that is added to that.
    pub delay: (u32, u32),
    pub is_server_down: bool,
    /// Why the server has closed sockets.
    pub closings: Vec<Closing>,
    frames: u32,
    sockets: u64,
    dice: Dice,
}

impl Page {
    pub fn known(&self) -> &KnownMatch {
        self.online.known.as_ref().unwrap()
    }

    pub fn tick(&self, side: usize) -> u32 {
        self.known().games().game(side).tick()
    }

    pub fn reload(&mut self) {
        (self.online, self.socket) = (OnlineMatch::new(CODE.into()), None);
    }

    fn frame(&mut self, now: f64) {
        if self.online.connection.is_due(now, self.online.wishes.is_hidden) {
            let hello = self.online.hello(&self.name.repeat(16), self.name);
            self.socket = Some(Socket { up: [(now, hello)].into(), ..Socket::default() });
        }
        while let Some(message) = self
            .socket
            .as_mut()
            .filter(|_| !self.is_cut_off)
            .and_then(|it| arrived(&mut it.down, now))
        {
            self.online.hear(&message, now);
        }
        self.socket.take_if(|_| !self.online.connection.wants_socket());
        let Some(known) = self.online.known.as_mut().filter(|_| !self.online.wishes.is_hidden)
        else {
            return;
        };
        known.catch_up(&|| 0.0);
        self.frames += 1;
        known.run_until(
            f64::from(self.frames / self.slowness) * FRAME_MS + 0.001 * f64::from(self.frames),
        );
        if let Some(stride) = self.stride {
            known.drop_at(Some((known.games().game(0).drops() * stride % 420) as f32));
        }
    }
}

impl Network {
    pub fn new(format: Format, seed: u64) -> Self {
        let state = MatchState::open(Ruleset::present(Mode::Classic, format), i64::MAX / 2);
        let (pages, drops, delay, is_server_down, closings, frames, sockets) = Default::default();
        Self {
            pages,
            state,
            drops,
            delay,
            is_server_down,
            closings,
            frames,
            sockets,
            dice: Dice::new(seed, 0),
        }
    }

    /// With Ann in the first seat and Bo in the second, once both boards run.
    pub fn playing(format: Format, seed: u64, delay: (u32, u32)) -> Self {
        let mut network = Self { delay, ..Self::new(format, seed) };
        for (name, stride) in [("Ann", 97), ("Bo", 151)] {
            let page = network.open(name);
            (page.online.wishes.seat, page.stride) = (true, Some(stride));
            network.run(2.5);
        }
        network.run_until(|it| it.pages.iter().all(|page| page.tick(1) > 0));
        network
    }

    pub fn open(&mut self, name: &'static str) -> &mut Page {
        let online = OnlineMatch::new(CODE.into());
        self.pages.push(Page {
            name,
            online,
            is_cut_off: false,
            slowness: 1,
            stride: None,
            socket: None,
            frames: 0,
        });
        self.pages.last_mut().unwrap()
    }

    pub fn now(&self) -> f64 {
        f64::from(self.frames) * FRAME_MS
    }

    pub fn stop(&self, page: usize) -> Option<Stop> {
        self.pages[page].online.stop(self.now())
    }

    pub fn run(&mut self, seconds: f64) {
        (0..(seconds * 60.0) as u32).for_each(|_| self.frame());
    }

    pub fn run_until(&mut self, mut is_done: impl FnMut(&Self) -> bool) {
        let started = self.now();
        while !is_done(self) {
            assert!(self.now() < started + 400_000.0, "it never happened");
            self.frame();
        }
    }

    /// Its sockets go, with all that was on its way.
    pub fn kill_server(&mut self) {
        let now = self.now();
        self.is_server_down = true;
        for page in &mut self.pages {
            page.socket = None;
            page.online.lose_socket(now);
        }
    }

    pub fn frame(&mut self) {
        self.frames += 1;
        let now = self.now();
        for place in 0..self.pages.len() {
            self.pages[place].frame(now);
            for message in self.pages[place].online.take_messages() {
                let due = self.arrival();
                self.pages[place]
                    .socket
                    .iter_mut()
                    .for_each(|it| it.up.push_back((due, message.clone())));
            }
        }
        if self.is_server_down {
            self.kill_server();
        } else {
            self.serve();
        }
    }

    fn arrival(&mut self) -> f64 {
        self.now() + f64::from(self.delay.0 + self.dice.roll(self.delay.1 + 1))
    }

    fn serve(&mut self) {
        self.state.advance_to(self.state.time + 16 + u64::from(!self.frames.is_multiple_of(3)));
        self.disconnect_those_gone();
        let mut has_news = self.frames.is_multiple_of(24);
        for place in 0..self.pages.len() {
            has_news |= self.read_from(place);
        }
        let seed = self.dice.roll(1000).into();
        self.state.start_if_ready(0, || Some(seed));
        self.judge();
        for place in (0..self.pages.len()).filter(|_| has_news) {
            self.write_to(place);
        }
    }

    fn disconnect_those_gone(&mut self) {
        for socket in self.state.seats.clone().into_iter().flatten().filter_map(|seat| seat.socket)
        {
            let mut open =
                self.pages.iter().filter_map(|page| page.socket.as_ref()?.client.as_ref());
            match open.any(|client| client.socket == socket) {
                true => self.state.confirm_presence(socket),
                false => self.state.disconnect(socket),
            }
        }
    }

    fn read_from(&mut self, place: usize) -> bool {
        let (now, page, mut has_read) = (self.now(), &mut self.pages[place], false);
        let Some(socket) = page.socket.as_mut().filter(|it| !page.is_cut_off && !it.has_closed)
        else {
            return false;
        };
        while let Some(message) = arrived(&mut socket.up, now) {
            has_read = true;
            let Some(client) = &socket.client else {
                let Hello { secret, name, .. } = Hello::read(&message).unwrap();
                self.sockets += 1;
                let player = PlayerId::from_secret(&secret);
                self.state.connect(socket.client.insert(Client {
                    socket: self.sockets,
                    player,
                    name,
                }));
                continue;
            };
            let command = serde_json::from_str(&message).unwrap();
            let side = self.state.obey(client, &command).expect("a page breaks no rule");
            if let (Some(side), Command::Play(play)) = (side, command) {
                self.drops[side].extend(play.drops);
            }
        }
        has_read
    }

    fn judge(&mut self) {
        let has_stopped = (0..2).any(|side| !self.state.is_playing(side));
        if self.state.phase() == Phase::Playing && has_stopped && self.frames.is_multiple_of(120) {
            let (mut played, mut plays) =
                (self.state.setup(None).start().unwrap(), Plays::default());
            let sides = self.state.progress(self.drops.clone()).sides;
            (0..2).for_each(|side| plays.add(side, &sides[side]));
            play_on(&mut played, &plays, u64::MAX);
            played.forfeit(self.state.forfeited);
            self.state.finish(&played);
        }
    }

    fn write_to(&mut self, place: usize) {
        let due = self.arrival();
        let Some(socket) = self.pages[place].socket.as_mut().filter(|it| !it.has_closed) else {
            return;
        };
        let Some(client) = &socket.client else { return };
        let status = self.state.status(CODE, &self.state.setup_text(None), client, 0);
        self.closings.extend(status.as_ref().err());
        socket.has_closed = status.is_err();
        let mut updates = vec![status.map_or_else(Update::Closing, |it| Update::Status(it.into()))];
        if self.state.phase() == Phase::Playing && !socket.has_closed {
            let new = [0, 1].map(|side| self.drops[side][socket.drops_sent[side]..].to_vec());
            socket.drops_sent = self.drops.each_ref().map(Vec::len);
            updates.push(Update::Progress(self.state.progress(new)));
        }
        socket.down.extend(updates.iter().map(|it| (due, serde_json::to_string(it).unwrap())));
    }
}

fn arrived(pipe: &mut Pipe, now: f64) -> Option<String> {
    pipe.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message)
}

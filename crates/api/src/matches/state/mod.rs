//! All that a server knows of a match but its drops, and how commands change that.
//!
//! It simulates nothing, so it costs the same whatever is on the boards. Servers change it in turn,
//! under a lock in their database.

mod clock;
mod seat;
mod status;

use melonforge_game::board::{INSIDE, TICKS_PER_SECOND};
use melonforge_game::{DELAY, Match, PlayerId, Recording, Ruleset};
use serde::{Deserialize, Serialize};

use super::{Closing, Command, Drop, Emote, MatchResult, Phase, Play};
pub use clock::{COUNTDOWN_MS, HOLD_MS, SERVER_WAIT_MS, SILENCE_MS};
pub use seat::Seat;

/// A seat's emotes are at least this many ms apart. Any between are ignored.
const EMOTE_INTERVAL: u64 = 1000;

/// One socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Client {
    /// It is random, so no two servers give the same.
    pub socket: u64,
    /// Whose it is.
    pub player: PlayerId,
    /// Their nickname, tidied.
    pub name: String,
}

/// It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchState {
    /// What is played.
    pub ruleset: Ruleset,
    /// `None` for a free one.
    pub seats: [Option<Seat>; 2],
    /// Whether its players were chosen before it was made, as those of a quick match or a rematch are.
    is_reserved: bool,
    /// When it is called off if it has not started, in ms since 1970.
    pub expires_at: i64,
    /// Issued at the start.
    pub seed: Option<u64>,
    /// The ms for which servers have kept it. Only differences mean anything.
    pub time: u64,
    /// The ms that have been played, which are below 0 in the countdown.
    clock: i64,
    /// Who has run out of time or resigned. Nothing is played after that.
    pub forfeited: [bool; 2],
    /// Each side's wins in this series, with this match's once it is over.
    pub tally: [u32; 2],
    /// Set once, from a simulation of the stored drops.
    pub result: Option<MatchResult>,
    /// Whether its [rematch](super::rematch_code) has been made.
    pub has_rematch: bool,
}

impl MatchState {
    /// One that anyone may sit down to.
    pub fn open(ruleset: Ruleset, expires_at: i64) -> Self {
        let (seats, seed, time, forfeited, tally, result) = Default::default();
        let (is_reserved, has_rematch, clock) = (false, false, -COUNTDOWN_MS);
        Self {
            ruleset,
            seats,
            is_reserved,
            expires_at,
            seed,
            time,
            clock,
            forfeited,
            tally,
            result,
            has_rematch,
        }
    }

    /// One that starts as soon as these two, with their nicknames, are there.
    pub fn reserved(ruleset: Ruleset, expires_at: i64, players: [(PlayerId, String); 2]) -> Self {
        let seats = players.map(|(player, name)| Some(Seat::new(player, name)));
        Self { seats, is_reserved: true, ..Self::open(ruleset, expires_at) }
    }

    /// The next of its series, if both players want one.
    pub fn rematch(&self, expires_at: i64) -> Option<Self> {
        let [first, second] = [0, 1].map(|side| {
            let seat = self.seats[side].as_ref().filter(|seat| seat.wants_rematch)?;
            Some((seat.player, seat.name.clone()))
        });
        let ruleset = Ruleset::present(self.ruleset.mode, self.ruleset.format);
        Some(Self { tally: self.tally, ..Self::reserved(ruleset, expires_at, [first?, second?]) })
    }

    /// How far it has got.
    pub fn phase(&self) -> Phase {
        match self {
            Self { result: Some(_), .. } => Phase::Over,
            Self { seed: Some(_), .. } => Phase::Playing,
            _ => Phase::Waiting,
        }
    }

    /// Whether it has not started, and never will.
    pub fn has_expired(&self, now: i64) -> bool {
        self.phase() == Phase::Waiting && now >= self.expires_at
    }

    /// The side of a player's seat.
    pub fn side_of(&self, player: PlayerId) -> Option<usize> {
        self.side_where(|seat| seat.player == player)
    }

    /// Whether `side` may still send play.
    pub fn is_playing(&self, side: usize) -> bool {
        self.phase() == Phase::Playing
            && self.forfeited == [false; 2]
            && self.seats[side].as_ref().is_some_and(|seat| !seat.is_done)
    }

    /// Moves the client's player's seat, if they have one, to its socket.
    pub fn connect(&mut self, client: &Client) {
        let (time, is_waiting) = (self.time, self.phase() == Phase::Waiting);
        if let Some(seat) = self.side_of(client.player).and_then(|side| self.seats[side].as_mut()) {
            seat.confirm_presence(time);
            (seat.socket, seat.is_hidden) = (Some(client.socket), false);
            if is_waiting {
                seat.name.clone_from(&client.name);
            }
        }
    }

    /// Notes that a socket has closed.
    pub fn disconnect(&mut self, socket: u64) {
        self.confirm_presence(socket);
        if let Some(seat) = self.seat_at(socket) {
            (seat.socket, seat.wants_rematch) = (None, false);
        }
    }

    /// Carries a command out, and gives the side whose drops it has accepted, if any. One that is
    /// refused changes nothing, but costs the socket its seat. One that comes too late is ignored.
    pub fn obey(&mut self, client: &Client, command: &Command) -> Result<Option<usize>, Closing> {
        let (phase, socket) = (self.phase(), client.socket);
        let side = self.side_where(|seat| seat.socket == Some(socket));
        let playing = side.filter(|&side| self.is_playing(side));
        match (command, playing) {
            (Command::Hello(_), _) => return Err(self.refuse(socket, Closing::BadMessage)),
            (Command::Play(_), _) if phase == Phase::Waiting => {
                return Err(self.refuse(socket, Closing::IllegalPlay));
            }
            (Command::Play(play), Some(side)) => {
                return self
                    .take_play(side, play)
                    .map(|()| playing)
                    .map_err(|why| self.refuse(socket, why));
            }
            (Command::Ready(true), _) if phase == Phase::Waiting => self.sit_down(client),
            (Command::Ready(false), _) if phase == Phase::Waiting => {
                side.into_iter().for_each(|side| self.stand_up(side))
            }
            (Command::Resign, Some(side)) => self.forfeited[side] = true,
            (&Command::Emote(emote), _) => self.show_emote(socket, emote),
            (&Command::Hidden(is_hidden), _) => {
                self.seat_at(socket).into_iter().for_each(|seat| seat.is_hidden = is_hidden);
            }
            (&Command::Rematch(is_wanted), _) if phase == Phase::Over => {
                self.seat_at(socket).into_iter().for_each(|seat| seat.wants_rematch = is_wanted);
            }
            _ => {}
        }
        Ok(None)
    }

    /// Starts the countdown if both players are there and looking. `seed` is asked only then.
    pub fn start_if_ready(&mut self, now: i64, seed: impl FnOnce() -> Option<u64>) {
        let is_ready = |side: usize| self.seats[side].is_some() && self.hold(side).is_none();
        if self.phase() == Phase::Waiting && !self.has_expired(now) && (0..2).all(is_ready) {
            self.seed = seed();
        }
    }

    /// Takes the result of `played`, which is decided, unless it has one.
    pub fn finish(&mut self, played: &Match) {
        let (summary, replay) = (played.summary(), played.replay(self.contestants()));
        let Some(replay) = replay.filter(|_| summary.over && self.result.is_none()) else { return };
        for (side, seat) in self.seats.iter_mut().enumerate() {
            seat.iter_mut().for_each(|seat| seat.earn(played.game(side)));
        }
        summary.winner.into_iter().for_each(|winner| self.tally[winner] += 1);
        let replay = Recording::Match(replay.into()).to_string();
        self.result = Some(MatchResult { winner: summary.winner, scores: summary.scores, replay });
    }

    fn side_where(&self, is_it: impl Fn(&Seat) -> bool) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(&is_it))
    }

    fn seat_at(&mut self, socket: u64) -> Option<&mut Seat> {
        self.seats.iter_mut().flatten().find(|seat| seat.socket == Some(socket))
    }

    /// What the socket has sent after this is then ignored too.
    fn refuse(&mut self, socket: u64, why: Closing) -> Closing {
        self.disconnect(socket);
        why
    }

    fn sit_down(&mut self, client: &Client) {
        if self.side_of(client.player).is_none()
            && let Some(free) = self.seats.iter_mut().find(|seat| seat.is_none())
        {
            *free = Some(Seat::new(client.player, client.name.clone()));
        }
        self.connect(client);
    }

    fn stand_up(&mut self, side: usize) {
        match self.is_reserved {
            true => self.expires_at = 0,
            false => self.seats[side] = None,
        }
    }

    fn show_emote(&mut self, socket: u64, emote: Emote) {
        let time = self.time;
        let Some(seat) = self.seat_at(socket) else { return };
        if seat.emote.is_none() || time >= seat.emoted_at + EMOTE_INTERVAL {
            let number = seat.emote.map_or(0, |(number, _)| number) + 1;
            (seat.emote, seat.emoted_at) = (Some((number, emote)), time);
        }
    }

    fn take_play(&mut self, side: usize, play: &Play) -> Result<(), Closing> {
        let rules = self.ruleset.rules().ok_or(Closing::OtherRelease)?;
        let other = self.seats[1 - side].as_ref().filter(|other| !other.is_done);
        if play.tick > other.map_or(u32::MAX, |other| other.tick).min(self.clock_ticks()) + DELAY {
            return Err(Closing::TooFarAhead);
        }
        let seat = self.seats[side].as_mut().ok_or(Closing::BadMessage)?;
        let mut last_drop = seat.last_drop;
        let mut is_legal = |drop: &Drop| {
            let is_inside = |x| (INSIDE.left..=INSIDE.right).contains(&x);
            (seat.tick..=play.tick).contains(&drop.0)
                && drop.input().action.x().is_some_and(is_inside)
                && rules.allows_drop_at(drop.0, last_drop.replace(drop.0))
        };
        if !(seat.tick..=rules.max_ticks).contains(&play.tick)
            || !play.drops.iter().all(&mut is_legal)
        {
            return Err(Closing::IllegalPlay);
        }
        (seat.tick, seat.last_drop) = (play.tick, last_drop);
        seat.drops += play.drops.len() as u32;
        seat.is_done = play.done || play.tick == rules.max_ticks;
        Ok(())
    }

    fn clock_ticks(&self) -> u32 {
        (self.clock.max(0) * i64::from(TICKS_PER_SECOND) / 1000) as u32
    }
}

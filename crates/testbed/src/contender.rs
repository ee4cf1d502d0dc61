//! A scripted player of an online match. It simulates both boards, as the page does.

use std::time::{Duration, Instant};

use melonforge_api::matches::{Command, Drop, Phase, Play, Plays, play_on};
use melonforge_game::{Action, DELAY, Format, Input, Match, MatchReplay, Recording};
use serde_json::{Value, json};

use crate::client::Client;
use crate::games::Player;
use crate::socket::{Heard, Socket};

/// It sends so many turns at once and then one in each such time, which a server allows.
const RATE: (u32, Duration) = (100, Duration::from_millis(40));

pub struct Contender {
    pub socket: Socket,
    pub side: usize,
    /// Both boards, as far as it has played them.
    pub played: Match,
    joined_at: Instant,
    turns: u32,
}

impl Client {
    /// Makes an invitation to `classic`, and gives its code.
    #[track_caller]
    pub fn invite(&self, format: Format) -> String {
        let made = self.post("matches", json!({ "format": format, "mode": "classic" }));
        made.expect(201)["code"].as_str().unwrap().into()
    }

    /// Takes a free seat.
    #[track_caller]
    pub fn sit_down(&self, code: &str, player: &Player) -> Socket {
        let mut socket = self.visit(code, player);
        socket.send(&Command::Ready(true));
        socket.status_when(|status| status.you.is_some());
        socket
    }
}

impl Contender {
    /// Seats Ann through the first server, and Bo through the second.
    #[track_caller]
    pub fn pair([first, second]: [&Client; 2], code: &str) -> [Self; 2] {
        let ann = first.sit_down(code, &Player::named("Ann"));
        [ann, second.sit_down(code, &Player::named("Bo"))].map(Self::at)
    }

    /// Waits for the start, and goes on from whatever the server has stored.
    #[track_caller]
    pub fn at(socket: Socket) -> Self {
        let status = socket.when(|heard| heard.reports > 0).status.unwrap();
        assert_eq!(status.phase, Phase::Playing);
        let played = match_replay(&status.setup).start().unwrap();
        Self { socket, side: status.you.unwrap(), played, joined_at: Instant::now(), turns: 0 }
    }

    /// Its game, as far as the server has acknowledged it.
    pub fn stored(&self) -> Play {
        self.socket.heard().sides[self.side].clone()
    }

    /// Waits until it may play, plays as far as it may, and waits until that is stored.
    #[track_caller]
    pub fn take_turn(&mut self) {
        let side = self.side;
        let heard =
            self.socket.when(|it| it.is_over() || it.sides[side].tick < furthest_tick(it, side));
        if !heard.is_over() {
            let play = self.play_from(&heard);
            self.send_play(play);
        }
    }

    /// Says that it will drop no more, which leaves its fruit to drop by themselves.
    #[track_caller]
    pub fn let_go(&mut self) {
        self.send_play(Play { tick: self.stored().tick, drops: Vec::new(), done: true });
    }

    /// Waits until it has been paid. Null if that was nothing.
    #[track_caller]
    pub fn loot(&self) -> Value {
        let seat = self.socket.seat_when(self.side, |seat| seat.loot.is_some());
        serde_json::from_str(&seat.loot.unwrap()).unwrap()
    }

    #[track_caller]
    fn send_play(&mut self, play: Play) {
        self.turns += 1;
        let due = RATE.1 * self.turns.saturating_sub(RATE.0);
        std::thread::sleep(due.saturating_sub(self.joined_at.elapsed()));
        let (side, tick, done) = (self.side, play.tick, play.done);
        self.socket.send(&Command::Play(play));
        self.socket
            .when(|it| it.is_over() || it.sides[side].tick == tick && it.sides[side].done >= done);
    }

    fn play_from(&mut self, heard: &Heard) -> Play {
        let (side, mut plays) = (self.side, Plays::default());
        heard.sides.iter().enumerate().for_each(|(side, play)| plays.add(side, play));
        let mut play = Play { tick: heard.sides[side].tick, ..Play::default() };
        play_on(&mut self.played, &plays, u64::MAX);
        while play.tick < furthest_tick(heard, side) && self.played.can_step(side) {
            play.drops.extend(self.drop_if_ready());
            self.played.step_side(side, &mut |_| {});
            play.tick += 1;
            play_on(&mut self.played, &plays, u64::MAX);
        }
        play.done = self.played.outcome().is_some() || self.played.game(side).ending().is_some();
        play
    }

    /// Blindly and as fast as the rules allow, so that the box is soon full.
    fn drop_if_ready(&mut self) -> Option<Drop> {
        let game = self.played.game(self.side);
        let tick = game.tick();
        let x = game.aim(((tick + 1) * [37, 53][self.side] % 419) as f32);
        self.played.drop_at(self.side, x).ok()?;
        Drop::of(Input { tick, action: Action::drop_at(x) })
    }
}

/// Whichever is behind takes a turn, and both hear of it. False if neither has any more to play.
#[track_caller]
pub fn next_turn(pair: &mut [Contender; 2]) -> bool {
    let playing = pair.iter_mut().filter(|it| !it.stored().done && !it.socket.heard().is_over());
    let Some(behind) = playing.min_by_key(|it| it.stored().tick) else { return false };
    behind.take_turn();
    let (side, stored) = (behind.side, behind.stored());
    for contender in pair {
        contender.socket.when(|heard| heard.is_over() || heard.sides[side] == stored);
    }
    true
}

#[track_caller]
pub fn match_replay(text: &str) -> MatchReplay {
    let Ok(Recording::Match(replay)) = text.parse() else { panic!("not a match: {text}") };
    *replay
}

fn furthest_tick(heard: &Heard, side: usize) -> u32 {
    let other = &heard.sides[1 - side];
    DELAY + if other.done { heard.clock } else { heard.clock.min(other.tick) }
}

//! The two boards of an online match, and how fast each runs. Here the player's own is always the first.
//!
//! Their own runs at once, for as long as it is under two seconds ahead of the other player and of the
//! server's clock. The other is played from the inputs that have arrived, a little behind them, so that
//! an uneven network does not show.

use melonforge_api::matches::{Drop, Play, Plays};
use melonforge_game::{Action, DELAY, Event, Game, Games, Input, Match, MatchReplay};

use crate::controller::{Controller, recorded_aim};

/// Once the own board has had to stop, it waits for this many ticks of room, so that it does not stutter.
const ROOM_TO_RESUME: u32 = 45;
/// It runs a fifth faster while it is this many ticks behind the clock, as after a reload…
const LAGGING: u32 = 24;
/// …and an eighth slower while it is this many ahead, as after the server was down.
const LEADING: u32 = 66;
/// The other board runs at half speed with fewer ticks than this in hand…
const FEW_IN_HAND: u32 = 12;
/// …and at twice its speed with more than this.
const MANY_IN_HAND: u32 = 54;

pub(super) struct Boards {
    pub games: Games,
    /// Of the own side, all the drops that have been made here, stored or not.
    pub plays: Plays,
    /// The tick that each side is known to have reached. It stays when a result puts the boards back.
    pub reached: [u32; 2],
    /// The server's, as it was last heard.
    pub clock: u32,
    /// Whether the first side is still played at this device.
    pub has_own: bool,
    /// Set while either player's page is hidden.
    pub is_held: bool,
    is_waiting: bool,
    /// Counts ticks, to skip or double some.
    beat: u32,
}

impl Boards {
    /// `None` if this release does not have the rules.
    pub fn new(setup: &MatchReplay, has_own: bool) -> Option<Self> {
        let (plays, reached, clock, is_held, is_waiting, beat) = Default::default();
        let games = Games::Match(setup.start().ok()?.into());
        Some(Self { games, plays, reached, clock, has_own, is_held, is_waiting, beat })
    }

    pub fn played(&mut self) -> &mut Match {
        let Games::Match(played) = &mut self.games else { unreachable!("it is made as a match") };
        played
    }

    pub fn add(&mut self, side: usize, play: &Play) {
        self.plays.add(side, play);
        self.reached[side] = self.reached[side].max(play.tick);
    }

    /// Whether the own board has all of `stored`, and nothing else before its tick.
    pub fn follows_on_from(&self, stored: &Play) -> bool {
        let made = &self.plays.drops[0];
        let (known, later) = made.split_at(stored.drops.len().min(made.len()));
        stored.tick <= self.reached[0]
            && known.iter().copied().eq(stored.drops.iter().map(|drop| drop.input()))
            && later.iter().all(|drop| drop.tick >= stored.tick && !stored.done)
    }

    /// Whether playing on would come to the end of a match with these inputs, with no more from here.
    pub fn leads_to(&self, inputs: [&Vec<Input>; 2], last_tick: u32) -> bool {
        let agrees = |side: usize| {
            let is_past = |drop: &&Input| drop.tick < self.game(side).tick().min(last_tick);
            self.plays.drops[side].iter().filter(is_past).eq(inputs[side].iter().filter(is_past))
        };
        let is_own_past = !self.is_own_in_play() || self.game(0).tick() >= last_tick;
        let is_decided_otherwise = self.games.outcome().is_some() && self.games.tick() != last_tick;
        (0..2).all(agrees) && is_own_past && !is_decided_otherwise
    }

    /// What has been played here since the first `sent` drops.
    pub fn own_play(&self, sent: usize) -> Play {
        let drops = self.plays.drops[0][sent..].iter().copied().filter_map(Drop::of).collect();
        Play { tick: self.reached[0], drops, done: !self.is_own_in_play() }
    }

    pub fn is_own_in_play(&self) -> bool {
        self.has_own && self.game(0).ending().is_none() && self.games.outcome().is_none()
    }

    /// Whether the board that matters stands still: the own, or else any that has run out of inputs.
    pub fn is_stopped(&self) -> bool {
        let is_starved = |side| self.game(side).ending().is_none() && self.in_hand(side) == 0;
        self.is_held || if self.is_own_in_play() { self.is_waiting } else { (0..2).any(is_starved) }
    }

    pub fn drop_at(&mut self, x: f32) -> Option<&[Event]> {
        let input =
            Input { tick: self.game(0).tick(), action: Action::drop_at(self.game(0).aim(x)) };
        // After a reload, a stored drop of this very tick is still to be made.
        let is_taken = self.plays.drops[0].last().is_some_and(|last| last.tick >= input.tick);
        let (Games::Match(played), false) = (&mut self.games, is_taken) else { return None };
        let events = played.drop_at(0, x).ok()?;
        self.plays.drops[0].push(input);
        Some(events)
    }

    /// How many ticks the board that is furthest from its player has to go.
    pub fn arrears(&self) -> u32 {
        let owed = |side: usize| self.reached[side].saturating_sub(self.game(side).tick());
        let running = (0..2).filter(|&side| self.game(side).ending().is_none());
        running.map(owed).max().filter(|_| self.games.outcome().is_none()).unwrap_or(0)
    }

    /// Runs a tick of each side that is short of where its player is. False if neither is.
    pub fn catch_up(&mut self) -> bool {
        let furthest = self.reached[0].max(self.reached[1]);
        let has_run = [0, 1].map(|side| {
            let target = self.plays.known_to[side].max(self.reached[side]).min(furthest);
            self.game(side).tick() < target && self.step(side, &mut |_, _| {})
        });
        has_run.contains(&true)
    }

    fn step(&mut self, side: usize, report: &mut dyn FnMut(usize, Event)) -> bool {
        let Games::Match(played) = &mut self.games else { return false };
        played.step_side_with(side, &self.plays.drops[side], &mut |event| report(side, event))
    }

    fn in_hand(&self, side: usize) -> u32 {
        self.plays.known_to[side].saturating_sub(self.game(side).tick())
    }

    fn own_ticks_due(&mut self) -> u32 {
        let tick = self.game(0).tick();
        let room = (self.plays.known_to[1].min(self.clock) + DELAY).saturating_sub(tick);
        self.is_waiting = room < if self.is_waiting { ROOM_TO_RESUME } else { 1 };
        match self.beat {
            _ if self.is_waiting || self.is_held => 0,
            beat if tick + LAGGING < self.clock && beat.is_multiple_of(5) => room.min(2),
            beat if tick > self.clock + LEADING && beat.is_multiple_of(8) => 0,
            _ => 1,
        }
    }

    fn remote_ticks_due(&self, side: usize) -> u32 {
        let is_done = self.plays.known_to[side] == u32::MAX;
        let to_go = self.reached[side].saturating_sub(self.game(side).tick());
        match to_go {
            _ if to_go > MANY_IN_HAND => 2,
            _ if is_done || to_go >= FEW_IN_HAND => 1,
            _ => (self.beat % 2).min(to_go),
        }
    }

    fn run_own(&mut self, report: &mut dyn FnMut(usize, Event)) {
        // The other board gives up what it has in hand before the own one has to wait for it.
        if !self.played().can_step(0) && self.in_hand(1) > 0 {
            self.step(1, report);
        }
        let tick = self.game(0).tick();
        if self.step(0, report) {
            self.reached[0] = self.reached[0].max(tick + 1);
        }
    }
}

impl Controller for Boards {
    fn sides(&self) -> usize {
        2
    }

    fn game(&self, side: usize) -> &Game {
        self.games.game(side)
    }

    fn tick(&mut self, report: &mut dyn FnMut(usize, Event)) {
        self.beat = self.beat.wrapping_add(1);
        if self.is_own_in_play() {
            (0..self.own_ticks_due()).for_each(|_| self.run_own(report));
        }
        for side in usize::from(self.has_own)..2 {
            (0..self.remote_ticks_due(side)).for_each(|_| _ = self.step(side, report));
        }
    }

    fn is_idle(&self) -> bool {
        self.games.outcome().is_some()
    }

    fn aim(&self, side: usize) -> Option<f32> {
        (side == 1 || !self.has_own)
            .then(|| recorded_aim(&self.plays.drops[side], self.game(side).tick()))
    }
}

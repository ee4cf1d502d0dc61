//! One side of a match: its game, and as much of that game's past as the other side may still need.

use melonforge_physics::Vec2;

use super::DELAY;
use crate::event::Event;
use crate::game::Game;

/// The stones that one merge sent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volley {
    /// The tick at which they reach the other board.
    pub arrives: u32,
    /// How many they are.
    pub count: u32,
    /// Where the merge was.
    pub from: Vec2,
}

/// What decides a match, of one side at one tick.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub score: u32,
    pub is_out: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Side {
    pub game: Game,
    /// Each tick at which the score rose, with the new score.
    scores: Vec<(u32, u32)>,
    sent: Vec<Volley>,
    /// Earlier states of the game, oldest first. The first is from before any tick that may yet
    /// decide the match. They are taken before the inputs of their tick.
    bookmarks: Vec<Game>,
}

impl Side {
    pub fn new(game: Game) -> Self {
        Self { bookmarks: vec![game.clone()], game, scores: Vec::new(), sent: Vec::new() }
    }

    /// Runs one tick. `other` must have played the tick from which stones arrive in it.
    pub fn step(&mut self, other: &Self) -> &[Event] {
        let (tick, score) = (self.game.tick() + 1, self.game.score());
        for event in self.game.step_receiving(other.stones_arriving_at(tick)) {
            if let Event::StonesSent { count, position } = *event {
                self.sent.push(Volley { arrives: tick + DELAY, count, from: position });
            }
        }
        if self.game.score() != score {
            self.scores.push((tick, self.game.score()));
        }
        if tick.is_multiple_of(DELAY) {
            self.bookmarks.push(self.game.clone());
        }
        self.game.last_events()
    }

    /// Whether its part in the tick after `tick` is known.
    pub fn is_past(&self, tick: u32) -> bool {
        self.game.tick() > tick || self.game.ending().is_some()
    }

    pub fn standing_at(&self, tick: u32) -> Standing {
        let rises = &self.scores[..self.scores.partition_point(|&(at, _)| at <= tick)];
        Standing {
            score: rises.last().map_or(0, |&(_, score)| score),
            is_out: self.game.ending().is_some() && self.game.tick() <= tick,
        }
    }

    pub fn sent_arriving_after(&self, tick: u32) -> &[Volley] {
        &self.sent[self.sent.partition_point(|volley| volley.arrives <= tick)..]
    }

    fn stones_arriving_at(&self, tick: u32) -> u32 {
        let volleys = self.sent_arriving_after(tick - 1).iter();
        volleys.take_while(|volley| volley.arrives == tick).map(|volley| volley.count).sum()
    }

    /// Forgets the bookmarks that only a result before `tick` would have needed.
    pub fn forget_before(&mut self, tick: u32) {
        while self.bookmarks.get(1).is_some_and(|second| second.tick() <= tick) {
            self.bookmarks.remove(0);
        }
    }

    /// Puts the board back to the deciding `tick`, if it ran ahead before the result was known.
    pub fn discard_play_after(&mut self, tick: u32, other: &Self) {
        let inputs = self.game.inputs();
        if self.game.tick() <= tick && inputs.last().is_none_or(|last| last.tick < tick) {
            return;
        }
        let mut game = self.bookmarks.swap_remove(0);
        while game.tick() < tick {
            let due = inputs.get(game.inputs().len()).filter(|input| input.tick == game.tick());
            _ = due.and_then(|input| game.drop_at(input.action.x()?).ok());
            game.step_receiving(other.stones_arriving_at(game.tick() + 1));
        }
        self.game = game;
        self.sent.retain(|volley| volley.arrives <= tick + DELAY);
    }
}

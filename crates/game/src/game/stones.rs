//! Stones on one board: sending them, cancelling them, their fall, and their crumbling.

use std::collections::VecDeque;

use melonforge_physics::{Shape, Vec2};

use super::Game;
use crate::board::INSIDE;
use crate::dice::Dice;
use crate::event::Event;
use crate::format::StoneRules;
use crate::fruit::{Fruit, FruitId};
use crate::tier::Tier;

/// Stones fall from this y, above the fruit that is held.
const FALL_Y: f32 = 0.0;
/// Stream 0 picks the fruit, and stream 1 is an automatic player's.
const DICE_STREAM: u64 = 2;

/// What has become of the stones of one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StoneCount {
    /// Those that its merges have sent to the other board.
    pub sent: u32,
    /// Those that have arrived, and that its merges have cancelled.
    pub cancelled: u32,
    /// Those that wait above its box.
    pub waiting: u32,
    /// Those that have fallen into it, whether they have crumbled since or not.
    pub fallen: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Stones {
    count: StoneCount,
    /// The tick at which each waiting one falls, soonest first.
    due: VecDeque<u32>,
    /// Both boards of a match have the same, so neither is luckier.
    dice: Dice,
}

impl Stones {
    pub fn new(seed: u64) -> Self {
        Self {
            count: StoneCount::default(),
            due: VecDeque::new(),
            dice: Dice::new(seed, DICE_STREAM),
        }
    }
}

impl Game {
    /// All zero, outside the format `attack`.
    pub fn stones(&self) -> StoneCount {
        StoneCount { waiting: self.stones.due.len() as u32, ..self.stones.count }
    }

    /// In how many ticks the first waiting stone falls.
    pub fn next_stone_in(&self) -> Option<u32> {
        self.stones.due.front().map(|due| due - self.tick)
    }

    /// Puts `arriving` stones above the box, and lets one fall if its time is up.
    pub(super) fn run_stones(&mut self, rules: &StoneRules, arriving: u32) {
        for _ in 0..arriving {
            let after_last = self.stones.due.back().map_or(0, |last| last + rules.interval);
            self.stones.due.push_back(after_last.max(self.tick + rules.wait));
        }
        if arriving > 0 {
            self.events.push(Event::StonesArrived { count: arriving });
        }
        if self.stones.due.pop_front_if(|due| *due == self.tick).is_some() {
            self.drop_stone(rules.size);
        }
    }

    fn drop_stone(&mut self, size: Tier) {
        let Ok(shape) = Shape::disc(size.radius()) else { return };
        let (left, right) = (INSIDE.left + size.radius(), INSIDE.right - size.radius());
        let x = left + self.stones.dice.roll((right - left) as u32 + 1) as f32;
        self.world.add(&shape, Vec2::new(x, FALL_Y), Vec2::ZERO);
        let stone = Fruit::new(FruitId(self.fruits_made), size);
        self.fruits.push(Fruit { is_stone: true, dropped_at: Some(self.tick), ..stone });
        self.fruits_made += 1;
        self.stones.count.fallen += 1;
        self.active_at = self.tick;
        self.events.push(Event::StoneFell);
    }

    /// Removes the stones beside a pair that is about to merge.
    pub(super) fn crumble_stones(&mut self, rules: &StoneRules, pair: [FruitId; 2]) {
        for index in (0..self.fruits.len()).rev() {
            let bodies = self.world.bodies();
            let is_beside = |id| {
                let parent = self.index_of(id);
                parent.is_some_and(|at| bodies[at].gap_to(&bodies[index]) <= rules.crumble_gap)
            };
            if self.fruits[index].is_stone && pair.into_iter().any(is_beside) {
                self.events.push(Event::StoneCrumbled { position: bodies[index].position() });
                self.remove_fruit(index);
            }
        }
    }

    /// Cancels waiting stones with a merge, which is always good for one, and sends what it has left.
    /// `link` is its place in a chain, from 1.
    pub(super) fn answer_with_stones(
        &mut self,
        rules: &StoneRules,
        pair: Tier,
        link: u32,
        position: Vec2,
    ) {
        let strength = u32::from(rules.for_pair[pair.index()]) + link - 1;
        let cancelled = strength.max(1).min(self.stones.due.len() as u32);
        let sent = strength.saturating_sub(cancelled) * rules.factor_at(self.tick);
        self.stones.due.drain(..cancelled as usize);
        self.stones.count.cancelled += cancelled;
        self.stones.count.sent += sent;
        if cancelled > 0 {
            self.events.push(Event::StonesCancelled { count: cancelled });
        }
        if sent > 0 {
            self.events.push(Event::StonesSent { count: sent, position });
        }
    }
}

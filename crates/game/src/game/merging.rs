//! Merging, scoring and earning coins.

use melonforge_physics::{Other, Vec2};

use super::Game;
use crate::event::Event;
use crate::fruit::FruitId;
use crate::tier::Tier;

/// A merged fruit keeps its parents' mean velocity up to this many px/s, a hop of 8 px.
const MAX_BIRTH_SPEED: f32 = 200.0;

impl Game {
    /// Merges each pair of like fruit that touched in this tick, in the order in which they met.
    pub(super) fn merge_touching_fruit(&mut self) {
        for touch in self.world.touches() {
            let Other::Body(other) = touch.other else { continue };
            let (a, b) = (self.fruits[touch.body], self.fruits[other]);
            if !a.is_stone && a.kind() == b.kind() {
                self.touching.push([a.id, b.id]);
            }
        }
        // Pairs that these merges add stay for the next tick, since a fruit merges once per tick.
        let due = self.touching.len();
        for pair in 0..due {
            let ids = self.touching[pair];
            let are_there = ids.iter().all(|&id| self.index_of(id).is_some());
            if let Some(rules) = self.rules.stones.filter(|_| are_there) {
                self.crumble_stones(rules, ids);
            }
            if let [Some(older), Some(newer)] = ids.map(|id| self.index_of(id)) {
                self.merge(older, newer);
            }
        }
        self.touching.drain(..due);
    }

    /// Notes the like fruit that a new one touches at its full size. The physics would miss some,
    /// since a body in a tight spot starts small and may be pushed away as it grows.
    pub(super) fn note_likes_touching(&mut self, id: FruitId, tier: Tier, position: Vec2) {
        for index in 0..self.fruits.len() {
            let (fruit, body) = (self.fruits[index], &self.world.bodies()[index]);
            let touches = |own| {
                body.circles().any(|theirs| theirs.gap_to(own) <= self.rules.physics.touch_gap)
            };
            if fruit.kind() == Some(tier) && self.circles_at(tier, position).any(touches) {
                self.touching.push([fruit.id, id]);
            }
        }
    }

    fn merge(&mut self, older: usize, newer: usize) {
        let parents = self.fruits[older].tier;
        let (a, b) = (&self.world.bodies()[older], &self.world.bodies()[newer]);
        let position = (a.position() + b.position()) * 0.5;
        let velocity = ((a.velocity() + b.velocity()) * 0.5).at_most(MAX_BIRTH_SPEED);
        let link = self.chain_link([older, newer]);
        self.remove_fruit(newer);
        self.remove_fruit(older);
        self.active_at = self.tick;

        let points = self.rules.pair_points[parents.index()];
        if let Some(tier) = parents.next() {
            let chain = (self.tick, link);
            let fruit = self.add_fruit(tier, position, velocity);
            (fruit.landed, fruit.chain) = (true, chain);
            let fruit = fruit.id;
            self.merged[tier.index()] += 1;
            self.events.push(Event::Merged { fruit, tier, position, points });
        } else {
            self.events.push(Event::Cleared { position, points });
            if self.rules.coin_for_largest_pair {
                self.earn_coin();
            }
        }
        self.add_points(points);
        if let Some(rules) = self.rules.stones {
            self.answer_with_stones(rules, parents, link, position);
        }
    }

    /// The place in its chain, from 1, of the merge of the fruit at these indices.
    fn chain_link(&self, pair: [usize; 2]) -> u32 {
        let within = self.rules.stones.map_or(0, |rules| rules.chain_within);
        let chains = pair.map(|index| self.fruits[index].chain).into_iter();
        let running = chains.filter(|&(made_at, _)| self.tick - made_at <= within);
        1 + running.map(|(_, link)| link).max().unwrap_or(0)
    }

    fn add_points(&mut self, points: u32) {
        let gained = self.score + 1..=self.score + points;
        self.score += points;
        for _ in self.rules.coin_scores.iter().filter(|score| gained.contains(score)) {
            self.earn_coin();
        }
    }

    fn earn_coin(&mut self) {
        self.coins += 1;
        self.events.push(Event::CoinEarned);
    }
}

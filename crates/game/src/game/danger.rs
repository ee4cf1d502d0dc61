//! The danger timers, losing, and what a revive undoes.

use melonforge_physics::Body;

use super::Game;
use crate::board::DANGER_Y;
use crate::event::Event;
use crate::fruit::Fruit;
use crate::rules::Losing;

impl Game {
    /// How near the game is to being lost: the fullest danger timer, from 0 to 1.
    pub fn danger(&self) -> f32 {
        let fullest = self.fruits.iter().map(|fruit| fruit.danger).max().unwrap_or(0);
        fullest as f32 / self.rules.danger_limit as f32
    }

    /// Runs every timer for one tick. True if the game is lost.
    pub(super) fn run_danger_timers(&mut self) -> bool {
        let mut lost = false;
        for (fruit, body) in self.fruits.iter_mut().zip(self.world.bodies()) {
            fruit.danger = next_timer(self.rules.losing, self.tick, fruit, body);
            lost |= fruit.danger >= self.rules.danger_limit
                || loses_at_once(self.rules.losing, fruit, body);
        }
        lost
    }

    /// Takes away the topmost fruit and all that reach above the line, and resets the timers.
    pub(super) fn clear_danger(&mut self) {
        let tops = self.fruits().map(|(fruit, body)| (top(fruit, body), fruit.id));
        let topmost = tops.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, id)| id);
        for index in (0..self.fruits.len()).rev() {
            let (fruit, body) = (&mut self.fruits[index], &self.world.bodies()[index]);
            fruit.danger = 0;
            if Some(fruit.id) == topmost || top(fruit, body) < DANGER_Y {
                self.events.push(Event::Removed { tier: fruit.tier, position: body.position() });
                self.remove_fruit(index);
            }
        }
    }
}

fn top(fruit: &Fruit, body: &Body) -> f32 {
    body.position().y - fruit.tier.radius()
}

fn next_timer(losing: Losing, tick: u32, fruit: &Fruit, body: &Body) -> u32 {
    match losing {
        Losing::CentreAboveLine { exemption } => {
            let exempt = fruit.dropped_at.is_some_and(|dropped| tick - dropped <= exemption);
            if !exempt && body.position().y < DANGER_Y { fruit.danger + 1 } else { 0 }
        }
        Losing::SettledAboveLine { speed } => {
            let rising =
                fruit.landed && top(fruit, body) < DANGER_Y && body.velocity().length() < speed;
            if rising { fruit.danger + 1 } else { fruit.danger.saturating_sub(2) }
        }
    }
}

fn loses_at_once(losing: Losing, fruit: &Fruit, body: &Body) -> bool {
    matches!(losing, Losing::CentreAboveLine { .. })
        && body.position().y + fruit.tier.radius() < 0.0
}

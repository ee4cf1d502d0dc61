//! What the game's events leave on the screen for a moment. Each effect is only a kind and an age;
//! the board works out its look from those, so it is the same at any frame rate.

use melonforge_game::{Event, FruitId, Game, Tier, Vec2};

/// Slower hits, in px/s, leave no mark.
const SOFTEST_SQUASH: f32 = 140.0;
/// The speed of a fall from the top to the floor, which squashes all the way.
const FULL_SQUASH: f32 = 1700.0;
const CONFETTI_BURSTS: u32 = 12;
/// In seconds.
const CONFETTI_INTERVAL: f32 = 0.13;

#[derive(Clone, Copy)]
pub enum EffectKind {
    /// `force` is from 0 to 1. `normal` points at what was hit.
    Squash {
        fruit: FruitId,
        normal: Vec2,
        force: f32,
    },
    Birth {
        fruit: FruitId,
    },
    Splash {
        tier: Tier,
        position: Vec2,
    },
    /// A stone's end.
    Rubble {
        position: Vec2,
    },
    Points {
        points: u32,
        position: Vec2,
    },
    /// `number` counts the bursts of one celebration.
    Confetti {
        number: u32,
    },
}

impl EffectKind {
    fn seconds(self) -> f32 {
        match self {
            Self::Squash { .. } => 0.4,
            Self::Birth { .. } => 0.9,
            Self::Splash { .. } | Self::Rubble { .. } => 0.6,
            Self::Points { .. } => 1.0,
            Self::Confetti { .. } => 1.4,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Effect {
    pub kind: EffectKind,
    /// From 0 to 1, and below 0 while it waits to start.
    pub progress: f32,
    /// Differs from one effect to the next.
    pub seed: u32,
}

#[derive(Default)]
pub struct Effects {
    /// Seconds of motion so far.
    time: f32,
    effects: Vec<Effect>,
    made: u32,
}

impl Effects {
    pub fn time(&self) -> f32 {
        self.time
    }

    pub fn are_running(&self) -> bool {
        !self.effects.is_empty()
    }

    /// Those that have started, oldest first.
    pub fn showing(&self) -> impl Iterator<Item = &Effect> {
        self.effects.iter().filter(|effect| effect.progress >= 0.0)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.time += seconds;
        self.effects.retain_mut(|effect| {
            effect.progress += seconds / effect.kind.seconds();
            effect.progress < 1.0
        });
    }

    pub fn react(&mut self, event: Event, game: &Game) {
        match event {
            Event::Impact { fruit, other, normal, speed } if speed >= SOFTEST_SQUASH => {
                self.hit(game, fruit, other, normal, speed);
                other.inspect(|&other| self.hit(game, other, Some(fruit), normal * -1.0, speed));
            }
            Event::Merged { fruit, tier, position, points } => {
                self.add(EffectKind::Birth { fruit }, 0.0);
                self.score(tier, position, points);
            }
            Event::Cleared { position, points } => self.score(Tier::LARGEST, position, points),
            Event::Removed { tier, position } => {
                self.add(EffectKind::Splash { tier, position }, 0.0)
            }
            Event::StoneCrumbled { position } => self.add(EffectKind::Rubble { position }, 0.0),
            _ => {}
        }
    }

    fn score(&mut self, tier: Tier, position: Vec2, points: u32) {
        self.add(EffectKind::Splash { tier, position }, 0.0);
        self.add(EffectKind::Points { points, position }, 0.0);
        if tier == Tier::LARGEST {
            for number in 0..CONFETTI_BURSTS {
                self.add(EffectKind::Confetti { number }, number as f32 * CONFETTI_INTERVAL);
            }
        }
    }

    fn hit(&mut self, game: &Game, fruit: FruitId, by: Option<FruitId>, normal: Vec2, speed: f32) {
        let radius = |id| {
            game.fruits().find(|(fruit, _)| fruit.id == id).map(|(fruit, _)| fruit.tier.radius())
        };
        let Some(own) = radius(fruit) else { return };
        // A cherry hardly dents a melon.
        let share = by.and_then(radius).map_or(1.0, |other| (other / own).min(1.0));
        let force = (speed / FULL_SQUASH).min(1.0) * share;
        let earlier =
            self.effects.iter().enumerate().find_map(|(index, effect)| match effect.kind {
                EffectKind::Squash { fruit: id, force, .. } if id == fruit => {
                    Some((index, force * (1.0 - effect.progress)))
                }
                _ => None,
            });
        match earlier {
            // A small second bump must not cut a big wobble short.
            Some((_, left)) if left > force => return,
            Some((index, _)) => _ = self.effects.remove(index),
            None => {}
        }
        self.add(EffectKind::Squash { fruit, normal, force }, 0.0);
    }

    fn add(&mut self, kind: EffectKind, delay: f32) {
        self.made = self.made.wrapping_add(1);
        self.effects.push(Effect { kind, progress: -delay / kind.seconds(), seed: self.made });
    }
}

//! How one fruit acts: its face, its squash and its pop.

use melonforge_game::board::DANGER_Y;
use melonforge_game::{Fruit, Vec2};
use melonforge_play::{Board, EffectKind, Pose};

use super::curves::{noise, pop, wave};
use crate::ui::art::Mood;

/// A hit at full force takes this share off a fruit's depth.
const DEEPEST_SQUASH: f32 = 0.26;
/// The force from which a hit hurts.
const WINCE_FORCE: f32 = 0.33;
/// Fruit worries with its top within this many px of the line.
const WORRY_MARGIN: f32 = 50.0;
const BLINK_SECONDS: f32 = 0.14;
/// The share of a birth that the pop takes. The smile lasts for all of it.
const POP_SHARE: f32 = 0.42;

pub struct Expression {
    pub mood: Mood,
    pub pose: Pose,
}

pub fn expression(board: &Board, fruit: &Fruit, pose: Pose, lively: bool) -> Expression {
    let mut expression = Expression { mood: resting_mood(board, fruit, pose), pose };
    for effect in board.effects.showing() {
        match effect.kind {
            EffectKind::Birth { fruit: id } if id == fruit.id => {
                let size = pop(effect.progress / POP_SHARE, 0.55);
                expression = Expression {
                    mood: Mood::Joy,
                    pose: expression.pose.reshaped(|axis| axis * size),
                };
            }
            EffectKind::Squash { fruit: id, normal, force } if id == fruit.id => {
                let left = 1.0 - effect.progress;
                let depth = DEEPEST_SQUASH * force * left * left * wave(effect.progress * 1.6);
                expression.pose = squashed(expression.pose, normal, depth);
                if force >= WINCE_FORCE && expression.mood != Mood::Joy {
                    expression.mood = Mood::Wince;
                }
            }
            _ => {}
        }
    }
    if lively { expression } else { Expression { pose, ..expression } }
}

fn resting_mood(Board { game, effects, .. }: &Board, fruit: &Fruit, pose: Pose) -> Mood {
    let near_the_line = pose.position.y - fruit.tier.radius() < DANGER_Y + WORRY_MARGIN;
    match game.ending() {
        Some(_) if fruit.danger > 0 => Mood::Wince,
        Some(_) => Mood::Worry,
        None if fruit.landed && near_the_line => Mood::Worry,
        // A board that is left alone is not redrawn, so it naps instead of staring.
        None if game.is_waiting() || blinks(effects.time(), fruit.id.number()) => Mood::Shut,
        None => Mood::Calm,
    }
}

/// Each `seed` has its own rhythm, of a blink every three to six seconds.
pub fn blinks(seconds: f32, seed: u32) -> bool {
    let period = 3.0 + 3.0 * noise(seed, 0);
    (seconds / period + noise(seed, 1)).fract() * period < BLINK_SECONDS
}

/// Flatter along `normal` and wider across it, with the side that was hit staying where it is.
fn squashed(pose: Pose, normal: Vec2, depth: f32) -> Pose {
    let across = normal.perpendicular();
    let position = pose.position + normal * (pose.axes[0].length() * depth);
    let press =
        |axis: Vec2| axis + (across * (0.7 * across.dot(axis)) - normal * normal.dot(axis)) * depth;
    Pose { position, ..pose.reshaped(press) }
}

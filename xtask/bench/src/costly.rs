//! Games made to cost a verifier as much as the limits allow.
//!
//! Cost is ticks times bodies times contacts. So each outline has sixteen circles and the least
//! area that a replay may carry, which lets hundreds of bodies into the box. Drops are careless until
//! the box is nearly full and careful from then on, so that it stays full for as long as it can.

use std::f32::consts::TAU;

use anyhow::{Context, Result};
use melonforge_game::board::WIDTH;
use melonforge_game::{
    Autoplayer, Body, Fruit, Game, MAX_CIRCLES, Mode, Origin, Part, Policy, Shapes, Tier,
};

/// A pile that reaches above this y is nearly full.
const NEARLY_FULL: f32 = 360.0;

/// One of sixteen circles as `[x, y, radius]` in radii, given its number.
type Outline = fn(f32) -> [f32; 3];

/// The dearest of the outlines tried, which also included rings, hooks and crosses.
pub const OUTLINES: [(&str, Outline); 3] = [
    ("hairs", |n| [(n - 7.5) * 0.125, 0.0, 0.07]),
    ("pips", |n| [0.02 * (n / 16.0 * TAU).cos(), 0.02 * (n / 16.0 * TAU).sin(), 0.245]),
    ("dust", |n| [n % 4.0 * 0.66 - 0.99, (n / 4.0).floor() * 0.66 - 0.99, 0.068]),
];

/// Plays to the end or just past `most_work`, and says how many fruit there were at most.
pub fn play(name: &str, most_work: u64) -> Result<(Game, usize)> {
    let (_, outline) = OUTLINES.iter().find(|(n, _)| *n == name).context("no such outline")?;
    let parts: Vec<_> = (0..MAX_CIRCLES).map(|n| Part::rounded(outline(n as f32))).collect();
    let (rules, shapes) = (Mode::Tumble.rules(), Shapes::new(Tier::ALL.map(|_| parts.clone()))?);
    let (mut game, mut most) = (Game::with_shapes(rules, Origin::Free { seed: 1 }, shapes), 0);
    let interval = rules.max_ticks.div_ceil(rules.max_drops);
    let mut careful = Autoplayer::new(Policy::Greedy, 1);
    while game.work() <= most_work && (game.ending().is_none() || game.revive().is_ok()) {
        let top = |(fruit, body): (&Fruit, &Body)| body.position().y - fruit.tier.radius();
        if game.fruits().any(|fruit| fruit.0.landed && top(fruit) < NEARLY_FULL) {
            careful.advance(&mut game, |_| {});
        } else {
            if game.tick().is_multiple_of(interval) {
                _ = game.drop_at((game.drops() * 157) as f32 % WIDTH);
            }
            game.step();
        }
        most = most.max(game.fruits().len());
    }
    Ok((game, most))
}

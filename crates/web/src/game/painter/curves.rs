//! The shapes of motion.

use melonforge_game::{Vec2, clamp};

/// The cosine of an angle in turns, to three places. Confetti needs a thousand a frame, which is
/// too many calls out to the browser's, and Rust's own would be kilobytes to download.
pub fn wave(turns: f32) -> f32 {
    let zigzag = 1.0 - 4.0 * (turns - (turns + 0.5).floor()).abs();
    let square = zigzag * zigzag;
    zigzag * (1.5703 - square * (0.6421 - 0.0718 * square))
}

/// The unit vector at an angle in turns.
pub fn heading(turns: f32) -> Vec2 {
    Vec2::new(wave(turns), wave(turns - 0.25))
}

/// From 0 to 1, fast at first.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - clamp(progress, 0.0, 1.0);
    1.0 - left * left * left
}

/// 1 until the last quarter, then down to 0.
pub fn vanish(progress: f32) -> f32 {
    clamp((1.0 - progress) * 4.0, 0.0, 1.0)
}

/// From `from` to 1, overshooting once on the way like a spring.
pub fn pop(progress: f32, from: f32) -> f32 {
    let left = 1.0 - clamp(progress, 0.0, 1.0);
    1.0 - (1.0 - from) * left * left * wave(progress * 0.95)
}

/// A number from 0 to 1 that looks random and is always the same for the same pair.
pub fn noise(seed: u32, index: u32) -> f32 {
    let mixed = (seed.wrapping_mul(0x9e37_79b1) ^ index).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0xc2b2_ae35);
    (mixed >> 16) as f32 / 65536.0
}

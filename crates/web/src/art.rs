//! What the fruit looks like.

use melonforge_game::{Mode, Tier, Vec2};

use crate::browser::canvas::Pen;

/// The outline of everything.
pub const INK: &str = "#4a2c1a";
/// The outline's width in board px.
pub const LINE: f32 = 3.0;

#[rustfmt::skip]
const CLASSIC: [&str; Tier::COUNT] = [
    "#e2384d", "#ff8496", "#a877e0", "#ffb52e", "#ff8140", "#ee5347",
    "#e4e67a", "#ffbfb5", "#ffd83d", "#b3e388", "#4fb65f",
];
#[rustfmt::skip]
const TUMBLE: [&str; Tier::COUNT] = [
    "#a877e0", "#e2384d", "#ffa12e", "#ffe85c", "#8fc74a", "#f2604a",
    "#ffbfb5", "#f7c637", "#b98a62", "#c9e8b0", "#63c9a5",
];

/// Draws a fruit around the origin, in units of its radius.
pub fn fruit(pen: &Pen, mode: Mode, tier: Tier, line: f32) {
    let colour = match mode {
        Mode::Classic => CLASSIC[tier.index()],
        Mode::Tumble => TUMBLE[tier.index()],
    };
    // The outline lies inside the radius, so fruit that touches is seen to touch and no more.
    pen.circle(Vec2::ZERO, 1.0 - line / 2.0).fill(colour).stroke(INK, line);
    pen.arc(Vec2::ZERO, 0.78 - line, 0.58, 0.68).stroke("#ffffff99", 0.12);
    for side in [-1.0, 1.0] {
        pen.circle(Vec2::new(side * 0.5, 0.22), 0.13).fill("#ff5a6e55");
        pen.circle(Vec2::new(side * 0.3, 0.0), 0.06 + line / 3.0).fill(INK);
    }
    pen.arc(Vec2::new(0.0, 0.12), 0.15, 0.08, 0.42).stroke(INK, 0.03 + line / 2.5);
}

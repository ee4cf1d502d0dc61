//! Fruit with no picture, in units of its radius.

use melonforge_game::{Part, Vec2};

use crate::browser::canvas::Pen;
use crate::ui::art::INK;

/// `parts` in one colour, with an outline `line` wide and a face on the largest.
pub fn draw(pen: &Pen, parts: &[Part], colour: &str, line: f32) {
    let circle = |part: &Part| {
        let [x, y, radius] = part.in_radii();
        (Vec2::new(x, y), radius)
    };
    for (colour, inset) in [(INK, 0.0), (colour, line)] {
        pen.begin_path();
        for (centre, radius) in parts.iter().map(circle).filter(|&(_, radius)| radius > inset) {
            pen.circle(centre, radius - inset);
        }
        pen.fill(colour);
    }
    if let Some((centre, size)) = parts.iter().max_by_key(|part| part.radius).map(circle) {
        let at = |x, y| centre + Vec2::new(x, y) * size;
        pen.begin_path()
            .circle(at(-0.3, 0.0), 0.1 * size)
            .circle(at(0.3, 0.0), 0.1 * size)
            .fill(INK);
        pen.begin_path()
            .arc(at(0.0, 0.12), 0.15 * size, 0.08, 0.42)
            .stroke(INK, (0.02 + line / 2.0) * size);
    }
}

//! What a loop encloses, however it was drawn: crossing itself, left open, or along the picture's edge.

use crate::error::Unusable;
use crate::grid::Mask;
use crate::hints::{Area, Point, Stroke};
use crate::recipe::Recipe;

/// A finger this near to the picture's edge means the edge.
const SNAP: f32 = 0.012;
/// A loop must enclose this share of its window. Less is a line.
const LEAST_SHARE: f32 = 0.02;
/// With less than this share outside the loop, the picture's edge shows the background.
const LEAST_OUTSIDE: f32 = 0.005;
/// A keep stroke outside the loop widens it by this share of its size.
const WIDENING: f32 = 0.12;

/// The rectangle around a recipe's loop and what it keeps, if it has a loop.
pub(crate) fn bounds(recipe: &Recipe) -> Option<Area> {
    let kept = recipe.strokes.iter().filter(|stroke| stroke.keeps && recipe.is_looped());
    let points = closed(&recipe.around).into_iter();
    Area::around(points.chain(kept.flat_map(|stroke| stroke.points.iter().copied())))
}

/// A line from one edge of the picture to another is closed along those edges.
pub(crate) fn closed(line: &[Point]) -> Vec<Point> {
    let snap = |at: f32| {
        if at < SNAP {
            0.0
        } else if at > 1.0 - SNAP {
            1.0
        } else {
            at
        }
    };
    let mut points: Vec<Point> = line.iter().map(|point| point.map(snap)).collect();
    let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return points };
    let on_edge = |point: Point, axis: usize| point[axis] == 0.0 || point[axis] == 1.0;
    let opposite = |&axis: &usize| on_edge(first, axis) && last[axis] == 1.0 - first[axis];
    if let Some(axis) = (0..2).find(opposite) {
        // An arch goes over its subject, which lies on the side that the arch bends away from.
        let along = 1 - axis;
        let mean = points.iter().map(|point| point[along]).sum::<f32>() / points.len() as f32;
        let side = f32::from(u8::from(2.0 * mean <= first[along] + last[along]));
        points.extend([last, first].map(|mut corner| {
            corner[along] = side;
            corner
        }));
    } else if on_edge(last, 0) && on_edge(first, 1) {
        points.push([last[0], first[1]]);
    } else if on_edge(last, 1) && on_edge(first, 0) {
        points.push([first[0], last[1]]);
    }
    points
}

/// The cells of a grid that cannot be reached from its edge without crossing the loop.
pub(super) fn inside(
    width: usize,
    height: usize,
    around: &[Point],
    strokes: &[Stroke],
) -> Result<Mask, Unusable> {
    let mut line = Mask::from_fn(width, height, |_, _| false);
    line.draw_line(around.iter().chain(around.first()).copied());
    let mut inside = line.without_holes(usize::MAX);
    let share = |cells: usize| cells as f32 / (width * height) as f32;
    // A scribble may be all line, and a straight line has next to nothing within it.
    if share(inside.count() - inside.border().count()) < LEAST_SHARE {
        return Err(Unusable::EmptyLoop);
    }
    let kept = line.under(strokes.iter().filter(|stroke| stroke.keeps));
    let beyond = kept.zip(&inside, |is_kept, is_inside| is_kept && !is_inside);
    if beyond.count() > 0 {
        let reach = WIDENING * (inside.count() as f32).sqrt();
        inside =
            inside.zip(&beyond.distances(), |is_inside, distance| is_inside || distance < reach);
    }
    if 1.0 - share(inside.count()) < LEAST_OUTSIDE {
        inside = Mask::from_fn(width, height, |x, y| x > 1 && y > 1 && x + 2 < width);
    }
    Ok(inside)
}

/// The share of what a loop encloses that lies in the ellipse of the same area, centre and spread.
pub(super) fn ovalness(inside: &Mask) -> f32 {
    let cells = inside.places().filter(|&place| inside[place]);
    let cells: Vec<_> = cells.map(|(x, y)| [x as f64, y as f64]).collect();
    let count = cells.len() as f64;
    let mean =
        |of: &dyn Fn([f64; 2]) -> f64| cells.iter().map(|&cell| of(cell)).sum::<f64>() / count;
    let centre = [0, 1].map(|axis| mean(&|cell| cell[axis]));
    let product =
        |cell: [f64; 2], [a, b]: [usize; 2]| (cell[a] - centre[a]) * (cell[b] - centre[b]);
    let pairs = [[0, 0], [0, 1], [1, 1]];
    let [xx, xy, yy] = pairs.map(|pair| mean(&|cell| product(cell, pair)));
    let limit = count * (xx * yy - xy * xy).sqrt() / std::f64::consts::PI;
    let is_within = |cell| {
        let [across, both, down] = pairs.map(|pair| product(cell, pair));
        yy * across - 2.0 * xy * both + xx * down <= limit
    };
    mean(&|cell| f64::from(u8::from(is_within(cell)))) as f32
}

//! How far a stroke reaches. What is under the brush is settled. Beyond it, the stroke pulls at all
//! that can be reached without crossing an edge, so one dab takes a whole ear or a patch of floor.

use crate::grid::{Grid, Mask, Place};
use crate::hints::Stroke;
use crate::pixels::{Tone, squared_distance};

/// The brush's radius, and the furthest that a stroke pulls, as shares of the loop's size.
const BRUSH: f32 = 0.025;
const REACH: f32 = 0.3;
/// What a cell gains next to a stroke, and under it.
const PULL: f32 = 6.5;
const CERTAINTY: f32 = 100.0;
/// The share of the reach that it costs to cross a step of the picture's usual contrast.
const STEP_COST: f32 = 0.2;
/// The share that it costs to cross the subject's outline, which is right for the most part.
const OUTLINE_COST: f32 = 0.5;

/// Whether each cell is under a stroke that keeps or one that erases, and what it gains from them all.
pub(super) fn influence(
    strokes: &[Stroke],
    tones: &Grid<Tone>,
    subject: &Mask,
    contrast: f32,
    size: f32,
) -> (Grid<Option<bool>>, Grid<f32>) {
    let marks = marks(strokes, subject, BRUSH * size);
    let usual = contrast.sqrt();
    let cost = |a: Place, b: Place| {
        let length = if a.0 != b.0 && a.1 != b.1 { std::f32::consts::SQRT_2 } else { 1.0 };
        // Half of the usual contrast is noise and texture.
        let step = (squared_distance(tones[a], tones[b]).sqrt() / usual - 0.5).max(0.0);
        let crossing = if subject[a] == subject[b] { 0.0 } else { OUTLINE_COST };
        length / (REACH * size) + STEP_COST * step + crossing
    };
    let [kept, erased] = [true, false].map(|keeps| {
        let mut lines = subject.map(|_| false);
        let drawn = strokes.iter().filter(|stroke| stroke.keeps == keeps);
        drawn.for_each(|stroke| lines.draw_line(stroke.points.iter().copied()));
        let starts = lines.distances().zip(&marks, |distance, mark| {
            distance <= BRUSH * size / 2.0 && mark == Some(keeps)
        });
        nearness(&starts, cost)
    });
    let pull = kept.zip(&erased, |kept, erased| PULL * (kept - erased));
    let gain = pull.zip(&marks, |pull, mark| match mark {
        Some(true) => CERTAINTY,
        Some(false) => -CERTAINTY,
        None => pull,
    });
    (marks, gain)
}

/// Each stroke paints over the ones before.
fn marks(strokes: &[Stroke], like: &Mask, radius: f32) -> Grid<Option<bool>> {
    let mut marks = like.map(|_| None);
    for run in strokes.chunk_by(|a, b| a.keeps == b.keeps) {
        let mut lines = like.map(|_| false);
        run.iter().for_each(|stroke| lines.draw_line(stroke.points.iter().copied()));
        let paint = |mark, distance| if distance < radius { Some(run[0].keeps) } else { mark };
        marks = marks.zip(&lines.distances(), paint);
    }
    marks
}

/// 1 on the `starts`, less the cost of the cheapest path from one, and at least 0.
fn nearness(starts: &Mask, cost: impl Fn(Place, Place) -> f32) -> Grid<f32> {
    let mut nearness = starts.map(|is_start| f32::from(u8::from(is_start)));
    let mut waiting: std::collections::VecDeque<_> = starts.border().collect();
    while let Some(place) = waiting.pop_front() {
        for next in starts.around(place, 1) {
            if nearness[next] < nearness[place] {
                let through = nearness[place] - cost(place, next);
                // Smaller gains are not worth passing on.
                if through > nearness[next] + 0.01 {
                    nearness[next] = through;
                    waiting.push_back(next);
                }
            }
        }
    }
    nearness
}

//! How far a stroke reaches. What is under the brush is settled. Beyond it, the stroke pulls at all
//! that can be reached without crossing an edge, so one dab takes a whole ear or a patch of floor.

use super::palette::Palette;
use crate::grid::{Grid, Mask, Place};
use crate::hints::Stroke;
use crate::pixels::{Tone, squared_distance};

/// The brush's radius, and the furthest that a stroke pulls, as shares of the loop's size.
const BRUSH: f32 = 0.025;
const REACH: f32 = 0.22;
/// What a cell gains next to a stroke, and under it.
const PULL: f32 = 6.5;
const CERTAINTY: f32 = 100.0;
/// The share of the reach that it costs to cross a step of the picture's usual contrast.
const STEP_COST: f32 = 0.12;
/// The share that it costs to cross the subject's outline, which is right for the most part.
const OUTLINE_COST: f32 = 0.5;
/// A colour is a stroke's own if it is this many times as common around the stroke as far from it.
const OWN_RATIO: f32 = 20.0;
/// The share of a step's cost that is left where the colour is the stroke's own.
const OWN_COST: f32 = 0.3;

/// What strokes need to know of a picture.
pub(super) struct Scene<'a> {
    pub tones: &'a Grid<Tone>,
    pub palette: &'a Palette,
    /// The subject as it was found without them.
    pub subject: &'a Mask,
    pub contrast: f32,
    /// The loop's size, in cells.
    pub size: f32,
}

/// Whether each cell is under a stroke that keeps or one that erases, and what it gains from them all.
pub(super) fn influence(strokes: &[Stroke], scene: &Scene) -> (Grid<Option<bool>>, Grid<f32>) {
    let marks = marks(strokes, scene.subject, BRUSH * scene.size);
    let [kept, erased] = [true, false].map(|keeps| {
        let lines = scene.subject.under(strokes.iter().filter(|stroke| stroke.keeps == keeps));
        if lines.count() == 0 {
            return marks.map(|_| 0.0);
        }
        let distances = lines.distances().map(|cells| cells / scene.size);
        let starts =
            distances.zip(&marks, |distance, mark| distance <= BRUSH / 2.0 && mark == Some(keeps));
        let own = scene.own_colours(&distances, keeps);
        nearness(&starts, |from, to| scene.cost(from, to, own[to]))
    });
    let pull = kept.zip(&erased, |kept, erased| PULL * (kept - erased));
    let gain = pull.zip(&marks, |pull, mark| match mark {
        Some(true) => CERTAINTY,
        Some(false) => -CERTAINTY,
        None => pull,
    });
    (marks, gain)
}

impl Scene<'_> {
    /// The cells, on the side that strokes take from, whose colours are rare on the rest of that side.
    /// A patterned toy in a dog's mouth is full of edges, and is still one thing.
    fn own_colours(&self, distances: &Grid<f32>, keeps: bool) -> Mask {
        let shares_at = |range: std::ops::Range<f32>| {
            let counts = |distance, is_subject| is_subject != keeps && range.contains(&distance);
            self.palette
                .shares(&distances.zip(self.subject, |a, b| f32::from(u8::from(counts(a, b)))))
        };
        let (near, far) = (shares_at(0.0..3.0 * BRUSH), shares_at(REACH..f32::MAX));
        self.palette.clusters.zip(self.subject, |cluster, is_subject| {
            is_subject != keeps
                && near[usize::from(cluster)] > OWN_RATIO * far[usize::from(cluster)]
        })
    }

    /// The share of the reach that a step uses up.
    fn cost(&self, from: Place, to: Place, is_own_colour: bool) -> f32 {
        let cells = if from.0 != to.0 && from.1 != to.1 { std::f32::consts::SQRT_2 } else { 1.0 };
        let length = cells / (REACH * self.size);
        if is_own_colour {
            return OWN_COST * length;
        }
        // Half of the usual contrast is noise and texture.
        let step =
            (squared_distance(self.tones[from], self.tones[to]) / self.contrast).sqrt() - 0.5;
        let crossing = if self.subject[from] == self.subject[to] { 0.0 } else { OUTLINE_COST };
        length + STEP_COST * step.max(0.0) + crossing
    }
}

/// Each stroke paints over the ones before.
fn marks(strokes: &[Stroke], like: &Mask, radius: f32) -> Grid<Option<bool>> {
    let mut marks = like.map(|_| None);
    for run in strokes.chunk_by(|a, b| a.keeps == b.keeps) {
        let lines = like.under(run);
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

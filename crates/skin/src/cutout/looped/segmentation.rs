//! Finds the subject inside a loop. Each round learns the colours of the last round's subject and
//! background, and how far outside the subject the loop was drawn, then cuts again.

use super::min_cut::Graph;
use super::palette::Palette;
use super::{colour_model, enclosure, strokes};
use crate::grid::{Grid, Mask, Place};
use crate::hints::Stroke;
use crate::pixels::{Tone, squared_distance};

/// What a way of drawing a loop says about its subject.
struct Drawing {
    /// How far outside the subject the loop usually is, as a share of its size.
    margin: f32,
    /// What a cell gains for being e times as deep as the margin.
    depth_gain: f32,
    rounds: usize,
}

const TRACED: Drawing = Drawing { margin: 0.08, depth_gain: 1.4, rounds: 3 };
/// An oval was drawn with no regard to the subject's shape, so colours have more of the say.
const OVAL: Drawing = Drawing { margin: 0.12, depth_gain: 1.0, rounds: 5 };
const LEAST_OVALNESS: f32 = 0.935;
/// How far a round's own margin replaces the usual one.
const ADAPTATION: f32 = 0.75;
/// The most that a cell gains by its depth.
const MOST_DEPTH_GAIN: f32 = 2.0;
/// The most that a cell's colour counts for, either way.
const MOST_EVIDENCE: f32 = 4.0;
/// How far what a round has left out inside the loop counts as background in the next.
const LEFT_OUT_WEIGHT: f32 = 0.25;
/// The cost of a cell's length of edge where the picture is flat.
const EDGE_COST: f32 = 8.0;
/// A piece with less than this share of the largest one's area is dropped, unless a stroke keeps it.
const SCRAP_SHARE: f32 = 0.15;
/// A hole with less than this share of the subject's area is filled, unless a stroke made it.
const HOLE_SHARE: f32 = 0.01;
/// A subject with less than this share of the loop is not what the loop was drawn around.
const LEAST_SHARE: f32 = 0.08;

pub(crate) struct Segmentation {
    pub inside: Mask,
    /// The mean squared difference between neighbouring tones.
    pub contrast: f32,
    tones: Grid<Tone>,
    palette: Palette,
    graph: Graph,
    /// What each cell gained in the last round, and what that round found.
    gain: Grid<f32>,
    found: Mask,
}

impl Segmentation {
    pub(super) fn new(tones: Grid<Tone>, inside: Mask) -> Self {
        let (palette, contrast) = (Palette::of(&tones), contrast(&tones));
        let cost =
            |a, b| EDGE_COST * flatness(a, b, squared_distance(tones[a], tones[b]) / contrast);
        let mut graph = Graph::new(&inside.map(|is_inside| (!is_inside).then_some(false)), cost);
        let drawing = if enclosure::ovalness(&inside) < LEAST_OVALNESS { TRACED } else { OVAL };
        let usual = drawing.margin * (inside.count() as f32).sqrt();
        let depth = depth(&inside, usual);
        let by_depth = |margin: f32| {
            depth.map(|depth| {
                (drawing.depth_gain * ((depth + 0.5) / margin).ln()).min(MOST_DEPTH_GAIN)
            })
        };
        let mut prior = by_depth(usual);
        let mut subject = prior.map(|gain| 1.0 / (1.0 + (-2.0 * gain).exp()));
        let (mut gain, mut found) = (prior.clone(), inside.clone());
        for _ in 0..drawing.rounds {
            let background = inside.zip(&subject, |is_inside, subject| match is_inside {
                true => LEFT_OUT_WEIGHT * (1.0 - subject),
                false => 1.0,
            });
            let evidence = colour_model::evidence(&palette, &subject, &background);
            let next = evidence.zip(&prior, |by_colour, by_depth| {
                by_colour.clamp(-MOST_EVIDENCE, MOST_EVIDENCE) + by_depth
            });
            let cut = graph.cut(|place| next[place]);
            if (cut.count() as f32) < LEAST_SHARE * inside.count() as f32 {
                break;
            }
            (gain, found) = (next, cut);
            let margin = median_depth(&found, &depth).unwrap_or(usual);
            prior = by_depth(margin.powf(ADAPTATION) * usual.powf(1.0 - ADAPTATION));
            subject = found.map(|is_found| f32::from(u8::from(is_found)));
        }
        Self { inside, contrast, tones, palette, graph, gain, found }
    }

    /// The subject, as corrected by `strokes`.
    pub(super) fn subject(&mut self, strokes: &[Stroke]) -> Mask {
        let base = tidy(&self.found, &self.found.map(|_| None));
        if strokes.is_empty() {
            return base;
        }
        let size = (self.inside.count() as f32).sqrt();
        let (tones, palette, contrast) = (&self.tones, &self.palette, self.contrast);
        let scene = strokes::Scene { tones, palette, subject: &base, contrast, size };
        let (marks, pull) = strokes::influence(strokes, &scene);
        tidy(&self.graph.cut(|place| self.gain[place] + pull[place]), &marks)
    }
}

/// From 1 between like neighbours to nearly 0 between unlike ones, for each cell's length of edge.
/// `unlikeness` is their squared difference over the picture's mean.
pub(super) fn flatness(a: Place, b: Place, unlikeness: f32) -> f32 {
    let nearness = if a.0 != b.0 && a.1 != b.1 { std::f32::consts::FRAC_1_SQRT_2 } else { 1.0 };
    let steepness = 1.0 + unlikeness * nearness * nearness / 2.0;
    nearness * (0.02 + 1.0 / (steepness * steepness))
}

fn contrast(tones: &Grid<Tone>) -> f32 {
    let steps = Grid::from_fn(tones.width - 1, tones.height - 1, |x, y| {
        let to = |next| squared_distance(tones[(x, y)], tones[next]);
        (to((x + 1, y)) + to((x, y + 1))) / 2.0
    });
    steps.mean() + 0.1
}

/// How far inside the loop each cell is. Along the picture's edge the subject may or may not run
/// off it, so a cell there is only as deep as the margin.
fn depth(inside: &Mask, margin: f32) -> Grid<f32> {
    let (distances, width, height) = (inside.inverse().distances(), inside.width, inside.height);
    Grid::from_fn(width, height, |x, y| {
        distances[(x, y)].min(margin + x.min(y).min(width - 1 - x).min(height - 1 - y) as f32)
    })
}

fn median_depth(subject: &Mask, depth: &Grid<f32>) -> Option<f32> {
    let mut depths: Vec<_> = subject.border().map(|place| depth[place]).collect();
    depths.sort_by(f32::total_cmp);
    depths.get(depths.len() / 2).copied()
}

/// One subject, without the scraps and small holes that no stroke has asked for.
fn tidy(subject: &Mask, marks: &Grid<Option<bool>>) -> Mask {
    let marked = |mask: &Mask, keeps: bool| {
        let regions = mask.regions();
        let mut is_marked = vec![false; regions.list.len()];
        for place in mask.places().filter(|&place| mask[place] && marks[place] == Some(keeps)) {
            is_marked[regions.labels[place] as usize] = true;
        }
        regions.select(|index, _| is_marked[index])
    };
    let kept = subject.without_specks(SCRAP_SHARE).zip(&marked(subject, true), |a, b| a || b);
    let filled = kept.without_holes((HOLE_SHARE * kept.count() as f32) as usize);
    filled.zip(&marked(&kept.inverse(), false), |is_filled, is_erased| is_filled && !is_erased)
}

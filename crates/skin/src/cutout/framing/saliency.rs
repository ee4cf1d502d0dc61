//! How likely each part of a photo is to be its subject. The background is taken to be what the
//! top and the sides show. The bottom has no say, since subjects often run off it.

use image::RgbaImage;

use crate::grid::{Grid, Place};
use crate::pixels::{self, Tone, per_pixel, squared_distance, tone};

/// The map has about this many cells a side, and at most twice that.
const SIDE: f32 = 64.0;
/// A colour is background if it is near this share of the border's.
const BORDER_SHARE: f32 = 0.03;
/// Tones this far apart count as the same.
const ALIKE: f32 = 6.0;
/// A first guess marks the subject where it is this many times its mean.
const LIKELY: f32 = 1.3;
/// Beside a small subject that stands out well, it must also be this share of its peak.
const LEAST_LIKELY: f32 = 0.4;

/// Weights that are positive all over.
pub(super) fn map(picture: &RgbaImage) -> Grid<f32> {
    let size = [picture.width(), picture.height()].map(|side| side as f32);
    let scale = SIDE / (size[0] * size[1]).sqrt();
    let [width, height] = size.map(|side| (side * scale).clamp(8.0, 2.0 * SIDE) as u32);
    let tones = per_pixel(&pixels::resize(picture.clone(), width, height), tone);
    let (enclosed, unusual) = (normalised(barriers(&tones)), normalised(contrast(&tones)));
    let guess = normalised(enclosed.zip(&unusual, |a, b| a + b).blurred(1.5));
    let map = shared_by_colour(&tones, &guess).blurred(1.5);
    let floor = map.mean() / 2.0;
    map.map(|value| (value - floor).max(1e-6))
}

fn normalised(map: Grid<f32>) -> Grid<f32> {
    let most = map.cells.iter().copied().fold(1e-6, f32::max);
    map.map(|value| value / most)
}

fn is_border<T>(grid: &Grid<T>, (x, y): Place, depth: usize) -> bool {
    x < depth || y < depth || x + depth >= grid.width
}

/// How unlike the border's colours each cell is.
fn contrast(tones: &Grid<Tone>) -> Grid<f32> {
    let border = tones.places().filter(|&place| is_border(tones, place, 2)).step_by(3);
    let border: Vec<_> = border.map(|place| tones[place]).collect();
    let rank = (border.len() as f32 * BORDER_SHARE) as usize;
    tones.map(|tone| {
        let mut apart: Vec<_> = border.iter().map(|&other| squared_distance(tone, other)).collect();
        apart.select_nth_unstable_by(rank, f32::total_cmp).1.sqrt()
    })
}

/// The least range of levels on any path from each cell to the border, summed over the channels:
/// the minimum barrier distance (Zhang and others), by sweeping to and fro.
fn barriers(tones: &Grid<Tone>) -> Grid<f32> {
    let (tones, places) = (tones.blurred(0.7), tones.places().collect::<Vec<_>>());
    let channel = |channel: usize| {
        let mut ranges = Grid::from_fn(tones.width, tones.height, |x, y| {
            let level = tones[(x, y)][channel];
            if is_border(&tones, (x, y), 1) { [level; 2] } else { [-1e6, 1e6] }
        });
        for &place in places.iter().chain(places.iter().rev()).cycle().take(4 * places.len()) {
            for next in tones.beside(place) {
                let level = tones[place][channel];
                let [low, high] = [ranges[next][0].min(level), ranges[next][1].max(level)];
                if high - low < ranges[place][1] - ranges[place][0] {
                    ranges[place] = [low, high];
                }
            }
        }
        ranges.map(|[low, high]| high - low)
    };
    channel(0).zip(&channel(1), |a, b| a + b).zip(&channel(2), |a, b| a + b)
}

/// For each cell, the share of the cells of its colour that the guess takes for subject. That
/// fills in a body of which only the middle stood out, and drops a bright patch of a wall.
fn shared_by_colour(tones: &Grid<Tone>, guess: &Grid<f32>) -> Grid<f32> {
    let threshold = (LIKELY * guess.mean()).max(LEAST_LIKELY);
    let vote = |value: f32| 1.0 / (1.0 + (10.0 * (threshold - value)).exp());
    let samples = tones.cells.iter().zip(&guess.cells).step_by(7);
    let samples: Vec<_> = samples.map(|(&tone, &value)| (tone, vote(value))).collect();
    tones.map(|tone| {
        let (mut votes, mut voters) = (0.0, 1e-3);
        for &(other, vote) in &samples {
            let nearness = (1.0 - squared_distance(tone, other) / (7.0 * ALIKE * ALIKE)).max(0.0);
            let weight = nearness * nearness * nearness;
            (votes, voters) = (votes + weight * vote, voters + weight);
        }
        votes / voters
    })
}

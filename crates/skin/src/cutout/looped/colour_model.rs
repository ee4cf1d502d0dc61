//! How much more a cell's colour is like the subject's than like the background's. The subject has
//! one set of colours. The background has its own for each neighbourhood, since a brown floor
//! beneath a dog says nothing about the brown of its ears.

use super::palette::{CLUSTERS, Palette};
use crate::grid::Grid;

/// A neighbourhood's side in cells, and how many of them away the background still counts.
const BLOCK: usize = 12;
const REACH: f32 = 2.0;
/// The weight of the whole background, beside a neighbourhood that is all background.
const FAR_WEIGHT: f32 = 0.03;

/// The log of the likelihood ratio, given how far each cell counts as subject and as background.
pub(super) fn evidence(
    palette: &Palette,
    subject: &Grid<f32>,
    background: &Grid<f32>,
) -> Grid<f32> {
    let clusters = &palette.clusters;
    let (overall, far) = (palette.shares(subject), palette.shares(background));
    let mut counts =
        Grid::from_fn(clusters.width / BLOCK + 2, clusters.height / BLOCK + 2, |_, _| {
            [0.0; CLUSTERS]
        });
    for place @ (x, y) in clusters.places() {
        let nearest = ((x + BLOCK / 2) / BLOCK, (y + BLOCK / 2) / BLOCK);
        counts[nearest][usize::from(clusters[place])] += background[place] / (BLOCK * BLOCK) as f32;
    }
    let ratios = counts.map(|counts| palette.smoothed(&counts)).blurred(REACH).map(|near| {
        let total = near.iter().sum::<f32>() + FAR_WEIGHT;
        let ratio = |at: usize| overall[at] * total / (near[at] + FAR_WEIGHT * far[at]);
        std::array::from_fn::<_, CLUSTERS, _>(|at| ratio(at).ln())
    });
    Grid::from_fn(clusters.width, clusters.height, |x, y| {
        let cluster = usize::from(clusters[(x, y)]);
        let corner = |across, down| ratios[(x / BLOCK + across, y / BLOCK + down)][cluster];
        let mix = |a: f32, b: f32, at: usize| a + (b - a) * (at % BLOCK) as f32 / BLOCK as f32;
        mix(mix(corner(0, 0), corner(1, 0), x), mix(corner(0, 1), corner(1, 1), x), y)
    })
}

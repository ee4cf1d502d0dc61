//! A picture's tones, sorted into a few clusters by k-means.

use crate::grid::Grid;
use crate::pixels::{Tone, squared_distance};

pub(super) const CLUSTERS: usize = 64;
const SAMPLES: usize = 3000;
const ROUNDS: usize = 6;
/// A prime, so that taking every such cell visits all parts of a picture.
const STRIDE: usize = 102_953;
/// The share of any part of a picture that is taken to be colours not seen there.
const UNSEEN: f32 = 0.02;

/// An amount for each cluster.
pub(super) type Histogram = [f32; CLUSTERS];

pub(super) struct Palette {
    /// Each cell's cluster.
    pub clusters: Grid<u8>,
    /// How a count in each cluster is shared out among those of similar tones.
    sharing: Vec<Histogram>,
}

impl Palette {
    pub fn of(tones: &Grid<Tone>) -> Self {
        let sample = |number: usize| tones.cells[number * STRIDE % tones.cells.len()];
        let samples: Vec<_> = (0..SAMPLES).map(sample).collect();
        let mut centres: [Tone; CLUSTERS] = std::array::from_fn(sample);
        (0..ROUNDS).for_each(|_| recentre(&mut centres, &samples));
        let errors = samples.iter().map(|&tone| nearest(&centres, tone).1);
        let variance = 0.7 * errors.sum::<f32>() / SAMPLES as f32 + 0.3;
        let share = |from: Tone| {
            let weights = centres.map(|to| (-squared_distance(from, to) / (2.0 * variance)).exp());
            let total: f32 = weights.iter().sum();
            weights.map(|weight| weight / total)
        };
        let clusters = tones.map(|tone| nearest(&centres, tone).0 as u8);
        Self { clusters, sharing: centres.into_iter().map(share).collect() }
    }

    /// Each cluster's share of some weights, one for each cell.
    pub fn shares(&self, weights: &Grid<f32>) -> Histogram {
        let mut counts = [0.0; CLUSTERS];
        for (&cluster, weight) in self.clusters.cells.iter().zip(&weights.cells) {
            counts[usize::from(cluster)] += weight;
        }
        let total = counts.iter().sum::<f32>() + 1.0;
        self.smoothed(&counts).map(|count| count / total + UNSEEN / CLUSTERS as f32)
    }

    /// Counts that do not depend on just where one cluster ends and the next begins.
    pub fn smoothed(&self, counts: &Histogram) -> Histogram {
        let mut smooth = [0.0; CLUSTERS];
        for (count, shares) in counts.iter().zip(&self.sharing).filter(|(count, _)| **count > 0.0) {
            smooth.iter_mut().zip(shares).for_each(|(sum, share)| *sum += count * share);
        }
        smooth
    }
}

/// The nearest centre's number, and its squared distance.
fn nearest(centres: &[Tone; CLUSTERS], tone: Tone) -> (usize, f32) {
    let distances = centres.iter().map(|&centre| squared_distance(centre, tone)).enumerate();
    distances.fold((0, f32::MAX), |best, next| if next.1 < best.1 { next } else { best })
}

fn recentre(centres: &mut [Tone; CLUSTERS], samples: &[Tone]) {
    let mut members = [([0.0; 3], 0.0); CLUSTERS];
    for &tone in samples {
        let (sums, count) = &mut members[nearest(centres, tone).0];
        sums.iter_mut().zip(tone).for_each(|(sum, level)| *sum += level);
        *count += 1.0;
    }
    for (centre, (sums, count)) in centres.iter_mut().zip(members).filter(|(_, one)| one.1 > 0.0) {
        *centre = sums.map(|sum| sum / count);
    }
}

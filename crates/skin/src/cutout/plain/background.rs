//! The background's colour and tolerance, estimated from a picture's border.

use crate::pixels::Colours;
use crate::recipe::Recipe;

/// The background must hold this share of the border. A portrait's shoulders take about a third.
const BORDER_SHARE: f32 = 0.6;
/// A border that strays further than this from one smooth colour, in levels, is a busy scene.
const MOST_NOISE: f32 = 14.0;
/// The tolerance on a perfectly even background. It leaves a subject of 241 on a white of 253.
const LEAST_TOLERANCE: f32 = 5.0;

type Levels = [f32; 3];

/// A colour that may change evenly across the picture, as a wall does under a lamp.
pub(super) struct Background {
    corner: Levels,
    per_column: Levels,
    per_row: Levels,
    pub tolerance: u8,
}

#[derive(Clone, Copy)]
struct Sample {
    place: (usize, usize),
    colour: [u8; 3],
}

impl Background {
    /// `None` if no one colour holds the border, unless the recipe insists with a tolerance.
    pub fn estimate(colours: &Colours, recipe: &Recipe) -> Option<Self> {
        let border = border(colours);
        let needed = (border.len() as f32 * BORDER_SHARE) as usize;
        let mut samples: Vec<_> =
            border.into_iter().filter(|s| !recipe.protects(s.colour)).collect();
        let needed = needed.min(samples.len().checked_sub(1)?);
        let mut background = Self::flat(median(&samples));
        // Each round fits the samples that the last explained best, which leaves out the subject and stars.
        for _ in 0..6 {
            background.rank(&mut samples);
            background = Self::through(&samples[..=needed]);
        }
        background.rank(&mut samples);
        let noise = background.distance(samples[needed].place, samples[needed].colour);
        let estimate = (noise <= MOST_NOISE).then_some((LEAST_TOLERANCE + 2.5 * noise) as u8);
        Some(Self { tolerance: recipe.tolerance.or(estimate)?, ..background })
    }

    fn flat(colour: Levels) -> Self {
        Self { corner: colour, per_column: [0.0; 3], per_row: [0.0; 3], tolerance: 0 }
    }

    /// The plane of least squares.
    fn through(samples: &[Sample]) -> Self {
        let mean = |value: &dyn Fn(&Sample) -> f32| {
            (samples.iter().map(|s| f64::from(value(s))).sum::<f64>() / samples.len() as f64) as f32
        };
        let (centre_x, centre_y) = (mean(&|s| s.place.0 as f32), mean(&|s| s.place.1 as f32));
        let x = |sample: &Sample| sample.place.0 as f32 - centre_x;
        let y = |sample: &Sample| sample.place.1 as f32 - centre_y;
        // The added 1 keeps samples along a single edge from giving a wild slope across it.
        let [xx, yy] = [mean(&|s| x(s) * x(s)) + 1.0, mean(&|s| y(s) * y(s)) + 1.0];
        let xy = mean(&|s| x(s) * y(s));
        let mut plane = Self::flat([0.0; 3]);
        for channel in 0..3 {
            let level = |sample: &Sample| f32::from(sample.colour[channel]);
            let middle = mean(&level);
            let [xl, yl] =
                [mean(&|s| x(s) * (level(s) - middle)), mean(&|s| y(s) * (level(s) - middle))];
            let [across, down] =
                [xl * yy - yl * xy, yl * xx - xl * xy].map(|n| n / (xx * yy - xy * xy));
            (plane.per_column[channel], plane.per_row[channel]) = (across, down);
            plane.corner[channel] = middle - across * centre_x - down * centre_y;
        }
        plane
    }

    fn rank(&self, samples: &mut [Sample]) {
        samples.sort_by_cached_key(|sample| {
            (self.distance(sample.place, sample.colour) * 16.0) as u32
        });
    }

    pub fn at(&self, (x, y): (usize, usize)) -> Levels {
        [0, 1, 2]
            .map(|c| self.corner[c] + self.per_column[c] * x as f32 + self.per_row[c] * y as f32)
    }

    /// How a colour differs from the background at its place.
    pub fn offset(&self, place: (usize, usize), colour: [u8; 3]) -> Levels {
        let expected = self.at(place);
        [0, 1, 2].map(|channel| f32::from(colour[channel]) - expected[channel])
    }

    /// The largest of those differences.
    pub fn distance(&self, place: (usize, usize), colour: [u8; 3]) -> f32 {
        self.offset(place, colour).into_iter().fold(0.0, |most, offset| most.max(offset.abs()))
    }
}

/// The outermost pixels, and a ring a little further in.
fn border(colours: &Colours) -> Vec<Sample> {
    let ring = |inset: usize| {
        let (right, bottom) = (colours.width - 1 - inset, colours.height - 1 - inset);
        let rows = (inset..=right).flat_map(move |x| [(x, inset), (x, bottom)]);
        rows.chain((inset + 1..bottom).flat_map(move |y| [(inset, y), (right, y)]))
    };
    let insets = [0, 1 + colours.width.min(colours.height) / 200];
    insets
        .into_iter()
        .flat_map(ring)
        .map(|place| Sample { place, colour: colours[place] })
        .collect()
}

fn median(samples: &[Sample]) -> Levels {
    [0, 1, 2].map(|channel| {
        let mut levels: Vec<_> = samples.iter().map(|sample| sample.colour[channel]).collect();
        f32::from(*levels.select_nth_unstable(samples.len() / 2).1)
    })
}

//! Moves and resizes circles together, uphill.
//!
//! The score is the integral, over the circles' union, of a weight that is 1 inside the outline
//! and minus the price of spill outside it. Moving a rim outward by `d` adds `d` times the weight
//! along it, and only where no other circle hides it. So the gradient is a sum along the bare arcs.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use super::target::{SIDE, SMALLEST};
use crate::disc::Disc;
use crate::grid::Mask;

/// Rims are sampled in batches of this many directions, which the compiler works on several at a time.
const BATCH: usize = 16;
/// Each batch is turned a little from the last, by one of this many amounts.
const TURNS: usize = 32;
/// For each amount, how far across each direction goes, and how far down.
static BATCHES: LazyLock<[[[f32; BATCH]; 2]; TURNS]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        // Reversing the bits of a counter makes any run of batches spread evenly round the rim.
        let turn = f32::from((index as u8).reverse_bits()) / 256.0;
        let angles: [_; BATCH] =
            std::array::from_fn(|way| (way as f32 + turn) * TAU / BATCH as f32);
        [angles.map(f32::cos), angles.map(f32::sin)]
    })
});

/// How long to climb, and the stride in cells at the first step and the last.
#[derive(Clone, Copy)]
pub(super) struct Climb {
    pub steps: usize,
    pub strides: [f32; 2],
}

/// Spill falls about as its price rises, so how far it is from `aim` tells the price that meets it.
/// Under 1, spill would cost less than it takes from the IoU.
pub(super) fn next_price(price: f32, spill: f32, aim: f32) -> f32 {
    (price * (spill / aim).clamp(0.5, 2.0).powf(0.6)).clamp(1.0, 30.0)
}

/// Running means of one number's gradient and of its square, which scale its steps as in Adam.
#[derive(Clone, Copy, Default)]
struct Momentum {
    mean: f32,
    square: f32,
}

impl Momentum {
    /// A step of about 1 where the gradient keeps its sign, and less where it wavers.
    fn step(&mut self, gradient: f32) -> f32 {
        self.mean += 0.35 * (gradient - self.mean);
        self.square += 0.12 * (gradient * gradient - self.square);
        self.mean / (self.square.sqrt() + 0.02)
    }
}

/// `discs` are on the search's grid, and `outline` may be a finer one.
pub(super) fn polish(outline: &Mask, discs: &mut [Disc], price: f32, climb: Climb) {
    let mut momenta = vec![[Momentum::default(); 3]; discs.len()];
    let [mut stride, last] = climb.strides;
    let slowing = (last / stride).powf(1.0 / climb.steps as f32);
    let mut neighbours = Vec::with_capacity(discs.len());
    for step in 0..climb.steps {
        for (index, momenta) in momenta.iter_mut().enumerate() {
            let disc = discs[index];
            let others = discs[..index].iter().chain(&discs[index + 1..]);
            neighbours.clear();
            neighbours.extend(others.filter(|other| other.overlaps(disc)));
            let gradient = gradient(outline, disc, &neighbours, price, step);
            let [x, y, radius] = [0, 1, 2].map(|axis| stride * momenta[axis].step(gradient[axis]));
            discs[index] =
                on_the_grid(Disc { x: disc.x + x, y: disc.y + y, radius: disc.radius + radius });
        }
        stride *= slowing;
    }
}

/// With respect to x, y and the radius, per unit of the rim's length.
fn gradient(outline: &Mask, disc: Disc, neighbours: &[Disc], price: f32, step: usize) -> [f32; 3] {
    let batches = ((disc.radius / 10.0) as usize + 1).next_power_of_two().min(8);
    let (scale, last) = (outline.width as f32 / SIDE as f32, outline.width as i32 - 1);
    let cell = |at: f32| ((at * scale) as i32).clamp(0, last) as usize;
    let mut sums = [0.0; 3];
    for [across, down] in &BATCHES[step * batches % TURNS..][..batches] {
        let xs: [_; BATCH] = std::array::from_fn(|way| disc.x + across[way] * disc.radius);
        let ys: [_; BATCH] = std::array::from_fn(|way| disc.y + down[way] * disc.radius);
        let mut hidden = [0u32; BATCH];
        for other in neighbours {
            for way in 0..BATCH {
                hidden[way] |= u32::from(
                    other.distance_squared(xs[way], ys[way]) < other.radius * other.radius,
                );
            }
        }
        for way in (0..BATCH).filter(|&way| hidden[way] == 0) {
            let inside = f32::from(outline[(cell(xs[way]), cell(ys[way]))]);
            let weight = inside * (1.0 + price) - price;
            sums = [sums[0] + weight * across[way], sums[1] + weight * down[way], sums[2] + weight];
        }
    }
    sums.map(|sum| sum / (batches * BATCH) as f32)
}

/// The grid is the sprite, and no circle may reach far past that.
fn on_the_grid(Disc { x, y, radius }: Disc) -> Disc {
    let radius = radius.clamp(SMALLEST, SIDE as f32 / 2.0);
    let [x, y] = [x, y].map(|at| at.clamp(radius, SIDE as f32 - radius));
    Disc { x, y, radius }
}

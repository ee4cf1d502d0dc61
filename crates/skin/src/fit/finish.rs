//! Holds circles to the limit on spill. The search only aims at it, and on a grid of its own; this
//! judges the rounded circles against the sprite that ships.

use melonforge_game::Part;

use super::polish::{Climb, next_price, polish};
use super::search::Layout;
use super::target::{SMALLEST, Target, rounded};
use crate::accuracy::{Accuracy, MAX_SPILL};
use crate::grid::Mask;

/// Just under the limit, so that the count holds however a pixel on a rim is rounded.
const ALLOWED_SPILL: f32 = MAX_SPILL * 0.985;
const ATTEMPTS: usize = 14;
const FINE: Climb = Climb { steps: 64, strides: [0.25, 0.02] };

pub(super) fn within_spill(layout: Layout, target: &Target, shipped: &Mask) -> Vec<Part> {
    // A small sprite has so few pixels that circles could hide spill between their centres.
    let finest = if shipped.width > target.mask.width { shipped } else { &target.mask };
    let judge = |parts: &[Part]| {
        let [own, fine] = [shipped, finest].map(|outline| Accuracy::on(outline, parts));
        Accuracy { iou: own.iou + fine.iou, spill: own.spill.max(fine.spill) }
    };
    let Layout { mut discs, mut price } = layout;
    let mut best: Option<(f32, Vec<Part>)> = None;
    for attempt in 0.. {
        if attempt < ATTEMPTS {
            polish(finest, &mut discs, price, FINE);
        } else if best.is_none() {
            discs.iter_mut().for_each(|disc| disc.radius -= 0.02);
            discs.retain(|disc| disc.radius >= SMALLEST * 0.75);
        } else {
            break;
        }
        let parts = rounded(&discs);
        let Accuracy { iou, spill } = judge(&parts);
        if spill <= ALLOWED_SPILL && best.as_ref().is_none_or(|best| iou > best.0) {
            best = Some((iou, parts));
        }
        price = next_price(price, spill, ALLOWED_SPILL * 0.99);
    }
    best.map(|(_, parts)| parts).unwrap_or_default()
}

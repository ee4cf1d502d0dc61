//! Covers an outline with inscribed circles, the most useful first.

use super::target::{SMALLEST, Target};
use crate::disc::Disc;

const ENOUGH_COVER: f32 = 0.97;

pub(super) fn cover(target: &Target, most: usize) -> Vec<Disc> {
    let mut discs = Vec::new();
    while discs.len() < most && target.coverage(&discs).inside < ENOUGH_COVER {
        let Some(best) = most_useful(target, &discs, target.inscribed.iter().copied()) else {
            break;
        };
        discs.push(best);
    }
    discs
}

/// The candidate that covers most of what `discs` leave bare, if any covers something.
pub(super) fn most_useful(
    target: &Target,
    discs: &[Disc],
    candidates: impl Iterator<Item = Disc>,
) -> Option<Disc> {
    let bare = target.uncovered(discs);
    let gains = candidates.map(|disc| (bare.count_under(disc), disc));
    let (_, best) = gains.filter(|&(gain, _)| gain > 0).max_by_key(|&(gain, _)| gain)?;
    Some(Disc { radius: best.radius.max(SMALLEST), ..best })
}

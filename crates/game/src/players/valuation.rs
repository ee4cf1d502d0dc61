//! How good a board is for the player who has to go on with it.

use melonforge_physics::{Vec2, max, min};

use super::View;
use crate::board::{DANGER_Y, INSIDE};
use crate::tier::Tier;

/// Fruit with less than this many px between them are neighbours.
const NEIGHBOUR_GAP: f32 = 8.0;
/// A pile is a worry from this many px under the line.
const WORRY_DEPTH: f32 = 160.0;
/// Worse than any board that is still in play.
const LOST: f32 = -1e6;

/// What one unit of each of [`faults`] costs.
const WEIGHTS: [f32; 10] = [8.9, 14.5, 3.0, 4.4, 3.8, 3.2, 6.9, 28.3, 7.7, 1.5];

/// A fruit or a stone, as a disc.
#[derive(Clone, Copy)]
struct Piece {
    /// `None` for a stone.
    tier: Option<Tier>,
    at: Vec2,
    radius: f32,
}

pub(super) fn value(view: View) -> f32 {
    let cost: f32 = faults(view).iter().zip(WEIGHTS).map(|(fault, weight)| fault * weight).sum();
    if view.is_over() { LOST - cost } else { -cost }
}

fn faults(view: View) -> [f32; 10] {
    let piece = |(fruit, body): (&crate::Fruit, &crate::Body)| Piece {
        tier: fruit.kind(),
        at: body.position(),
        radius: fruit.tier.radius(),
    };
    let pieces: Vec<_> = view.fruits().map(piece).collect();
    let sum = |fault: &dyn Fn(&Piece) -> f32| pieces.iter().map(fault).sum();
    [
        pieces.len() as f32,
        sum(&|piece| piece.area()),
        sum(&|piece| piece.area() * (INSIDE.floor - piece.at.y) / 100.0),
        sum(&|piece| piece.area() * (piece.at.x - INSIDE.left) / 100.0),
        sum(&|piece| burial(piece, &pieces)),
        sum(&|piece| distance_to_like(piece, &pieces)),
        sum(&|piece| mismatch(piece, &pieces)),
        sum(&height_worry) + 10.0 * view.danger(),
        sum(&|piece| distance_to_next_size(piece, &pieces)),
        sum(&|piece| if is_covered(piece, &pieces) { 1.0 } else { 0.0 }),
    ]
}

impl Piece {
    /// In units of a fruit of 50 px.
    fn area(&self) -> f32 {
        self.radius * self.radius / 2500.0
    }

    fn gap_to(&self, other: &Self) -> f32 {
        (other.at - self.at).length() - self.radius - other.radius
    }

    fn sizes_from(&self, other: &Self) -> f32 {
        let sizes =
            self.tier.zip(other.tier).map(|(own, other)| own.number().abs_diff(other.number()));
        sizes.map_or(0.0, f32::from)
    }

    /// How much of its width `other` lies over, from 0 to 1.
    fn share_under(&self, other: &Self) -> f32 {
        let overlap = self.radius + other.radius - (other.at.x - self.at.x).abs();
        if other.at.y < self.at.y { min(max(overlap / (2.0 * self.radius), 0.0), 1.0) } else { 0.0 }
    }
}

/// A small fruit under larger ones will not meet its like.
fn burial(piece: &Piece, pieces: &[Piece]) -> f32 {
    let larger = pieces.iter().filter(|other| other.radius > piece.radius);
    larger.map(|other| piece.share_under(other) * piece.sizes_from(other).sqrt()).sum::<f32>()
        * piece.radius
        / 50.0
}

fn is_covered(piece: &Piece, pieces: &[Piece]) -> bool {
    piece.radius < 50.0 && pieces.iter().any(|other| piece.share_under(other) > 0.6)
}

/// Two of a size that lie far apart take room for a long time.
fn distance_to_like(piece: &Piece, pieces: &[Piece]) -> f32 {
    nearest(piece, piece.tier, pieces).map_or(0.0, |gap| gap.sqrt() / 10.0 * piece.radius / 50.0)
}

/// A fruit beside the next size up will start a chain when it merges.
fn distance_to_next_size(piece: &Piece, pieces: &[Piece]) -> f32 {
    let gap = nearest(piece, piece.tier.and_then(Tier::next), pieces);
    gap.map_or(0.0, |gap| gap.sqrt() / 10.0 * piece.radius / 50.0)
}

/// The gap to the nearest other fruit of a tier.
fn nearest(piece: &Piece, tier: Option<Tier>, pieces: &[Piece]) -> Option<f32> {
    let others =
        pieces.iter().filter(|other| tier.is_some() && other.tier == tier && other.at != piece.at);
    others.map(|other| max(piece.gap_to(other), 0.0)).min_by(f32::total_cmp)
}

/// Neighbours of very different sizes keep each other from their likes.
fn mismatch(piece: &Piece, pieces: &[Piece]) -> f32 {
    let neighbours = pieces.iter().filter(|other| piece.gap_to(other) < NEIGHBOUR_GAP);
    neighbours.map(|other| max(piece.sizes_from(other) - 1.0, 0.0)).sum::<f32>() / 2.0
}

fn height_worry(piece: &Piece) -> f32 {
    let rise = max(DANGER_Y + WORRY_DEPTH - (piece.at.y - piece.radius), 0.0) / WORRY_DEPTH;
    rise * rise
}

//! The narrow phase: picks the few pairs of circles that stand for all those between two bodies.
//!
//! Outlines are made of circles that overlap heavily, so a dozen pairs may be nearly touching where
//! one or two carry the load. Each pair has a *slack*: how far the bodies can move before it could
//! matter. At first that is the distance until it touches. But once a pair is solved, one with a
//! like normal and like levers cannot close much faster, and its slack grows. The pair with the
//! least slack is taken until the rest have enough.

use crate::body::Body;
use crate::circles::Circles;
use crate::container::{Container, Side};
use crate::lanes::{self, LANES, Lanes, Vectors, least, set_bits, splat};
use crate::math::min;
use crate::shape::MAX_GROUPS;

/// How much deeper than a solved pair an unsolved one may sink, in px.
const SINK_TOLERANCE: f32 = 0.05;
const ENDLESS: f32 = 1e9;

/// A circle of each body, by its number in the shape. The second is zero against a side.
pub(super) type Parts = [u8; 2];

/// One or four circles of the first body against four of the second, or a side.
#[derive(Clone, Copy, Debug)]
struct Block {
    /// The circles in the first lane, and what each further lane adds to their numbers.
    first: Parts,
    stride: Parts,
    gap: Lanes,
    slack: Lanes,
    /// What one px of travel does to the gap: by sliding, and by each body's turning.
    normal: Vectors,
    lever_a: Lanes,
    lever_b: Lanes,
}

#[derive(Clone, Debug, Default)]
pub(super) struct NarrowPhase {
    blocks: Vec<Block>,
    /// The least slack among the pairs that were too far apart to go into a block.
    far_slack: f32,
    touch_gap: f32,
    /// How many blocks have ever been measured or gone over again.
    pub work: u64,
}

impl NarrowPhase {
    /// Measures the pairs of circles that have less slack than `wanted`.
    pub fn of_bodies(&mut self, a: &Body, b: &Body, wanted: f32, touch_gap: f32) {
        let limit = self.start(wanted, touch_gap);
        let mut room = [Circles::NONE; MAX_GROUPS];
        let (theirs, their_bounds) = (b.groups_in(&mut room), Circles::splat(b.bounds()));
        let (centre_a, centre_b) = (Vectors::splat(a.pose.centre), Vectors::splat(b.pose.centre));
        let (per_swing_a, per_swing_b) = (per_swing(a), per_swing(b));
        let mut far = splat(ENDLESS);
        for (group, own) in a.groups().enumerate() {
            let to_bounds = own.gap_to(their_bounds);
            let near = to_bounds.simd_lt(limit);
            far = lanes::min(near.select(far, to_bounds), far);
            for lane in set_bits(near.to_bitmask()) {
                let own = Circles::splat(own.lane(lane));
                self.work += theirs.len() as u64;
                for (their_group, theirs) in theirs.iter().enumerate() {
                    let between = theirs.centre - own.centre;
                    let distance = between.length();
                    let gap = distance - own.radius - theirs.radius;
                    if gap.simd_lt(limit).none() {
                        far = lanes::min(gap, far);
                        continue;
                    }
                    let normal = between.direction(distance);
                    self.blocks.push(Block {
                        first: [(group * LANES + lane) as u8, (their_group * LANES) as u8],
                        stride: [0, 1],
                        gap,
                        slack: gap - splat(touch_gap),
                        normal,
                        lever_a: (own.centre - centre_a).cross(normal) * per_swing_a,
                        lever_b: (theirs.centre - centre_b).cross(normal) * per_swing_b,
                    });
                }
            }
        }
        self.far_slack = least(far) - touch_gap;
    }

    /// Measures each circle of a body against a side.
    pub fn of_side(&mut self, a: &Body, side: Side, container: &Container, touch_gap: f32) {
        self.start(ENDLESS, touch_gap);
        let (centre, normal) = (Vectors::splat(a.pose.centre), Vectors::splat(side.normal()));
        let per_swing = per_swing(a);
        self.blocks.extend(a.groups().enumerate().map(|(group, own)| {
            let gap = container.gaps(side, own);
            Block {
                first: [(group * LANES) as u8, 0],
                stride: [1, 0],
                gap,
                slack: gap - splat(touch_gap),
                normal,
                lever_a: (own.centre - centre).cross(normal) * per_swing,
                lever_b: lanes::ZERO,
            }
        }));
    }

    /// The least slack among the pairs not yet taken, and which has it unless it is a far one.
    #[inline]
    pub fn tightest(&self) -> (f32, Option<Parts>) {
        let slack = least(self.blocks.iter().fold(splat(ENDLESS), |s, b| lanes::min(b.slack, s)));
        let parts = self.blocks.iter().find_map(|block| {
            let lane = set_bits(block.slack.simd_eq(splat(slack)).to_bitmask()).next()?;
            Some([0, 1].map(|end| block.first[end] + block.stride[end] * lane as u8))
        });
        (min(slack, self.far_slack), parts.filter(|_| slack <= self.far_slack))
    }

    /// Notes that a pair will be solved. False if it is too far apart to have been measured.
    pub fn take(&mut self, parts: Parts) -> bool {
        let found = self.blocks.iter_mut().find_map(|block| {
            let lane = (parts[0] * block.stride[0] + parts[1] * block.stride[1]) % LANES as u8;
            let is_here = [0, 1].map(|end| block.first[end] + block.stride[end] * lane) == parts;
            is_here.then_some((block, usize::from(lane)))
        });
        let Some((block, lane)) = found else { return false };
        block.slack.as_mut_array()[lane] = ENDLESS;
        let of = |values: &Lanes| splat(values.as_array()[lane]);
        let (normal, lever_a, lever_b) =
            (Vectors::splat(block.normal.lane(lane)), of(&block.lever_a), of(&block.lever_b));
        // Until the bodies touch, nothing may pass unseen: the moment of touching decides merges.
        let gap = block.gap.as_array()[lane];
        let touching = gap <= self.touch_gap;
        let floor = splat(if touching { gap - SINK_TOLERANCE } else { gap });
        let sinking = splat(if touching { SINK_TOLERANCE } else { -self.touch_gap });
        self.work += self.blocks.len() as u64;
        for block in &mut self.blocks {
            let sliding = block.normal - normal;
            let unlikeness = lanes::max(
                lanes::max(sliding.x.abs(), sliding.y.abs()),
                lanes::max((block.lever_a - lever_a).abs(), (block.lever_b - lever_b).abs()),
            );
            let slack = (block.gap - floor) / lanes::max(unlikeness, splat(0.02));
            block.slack = lanes::max(lanes::max(slack, block.gap + sinking), block.slack);
        }
        true
    }

    /// Gives the gap under which a pair is worth measuring.
    fn start(&mut self, wanted: f32, touch_gap: f32) -> Lanes {
        self.blocks.clear();
        (self.far_slack, self.touch_gap) = (ENDLESS, touch_gap);
        splat(wanted + touch_gap)
    }
}

/// Turning counts as travel at the circle farthest out, so levers are taken relative to that.
#[inline]
fn per_swing(body: &Body) -> Lanes {
    splat(if body.shape.swing > 0.01 { 1.0 / body.shape.swing } else { 0.0 })
}

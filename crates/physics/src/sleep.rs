//! Notices when everything has stopped.

use crate::body::{Body, Pose};

/// Bodies sleep once none has strayed this many px…
const STILL_DISTANCE: f32 = 0.1;
/// …in this many steps. Anything unsupported falls farther in a single step, so nothing can fall
/// asleep in the air.
const STILL_STEPS: u32 = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Stillness {
    anchors: Vec<Pose>,
    steps: u32,
}

impl Stillness {
    /// Starts the count again.
    pub fn disturb(&mut self) {
        self.anchors.clear();
        self.steps = 0;
    }

    /// Counts one step, and says whether the bodies have been still for long enough to sleep.
    pub fn observe(&mut self, bodies: &[Body]) -> bool {
        let still = self.anchors.len() == bodies.len()
            && bodies.iter().zip(&self.anchors).all(|(body, anchor)| {
                // `travel_since` ignores a disc's turning, which moves no rim but can be seen.
                let turn = (body.pose.rotation.axis() - anchor.rotation.axis()).length_bound();
                body.travel_since(anchor) + turn * body.shape.reach <= STILL_DISTANCE
            });
        if still {
            self.steps += 1;
        } else {
            self.disturb();
            self.anchors.extend(bodies.iter().map(|body| body.pose));
        }
        self.steps >= STILL_STEPS
    }
}

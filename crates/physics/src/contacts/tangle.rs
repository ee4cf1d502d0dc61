//! Whether the two bodies of a pair are locked inside each other.

/// An overlap that lasts this many steps is taken for a tangle.
const STUCK_STEPS: u8 = 30;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tangle {
    /// For how many steps in a row the pair has overlapped more than a resting pair may.
    stuck_steps: u8,
    parting: bool,
    pub caged: bool,
    /// Whether it has moved since it was last checked for a cage.
    pub moved: bool,
}

impl Tangle {
    /// Whether the pair is being slid apart.
    #[inline]
    pub fn is_parting(self) -> bool {
        self.parting
    }

    /// Starts or stops the parting, after a step in which the pair was `stuck` or was not.
    pub fn count_step(&mut self, stuck: bool) {
        self.stuck_steps = if stuck { self.stuck_steps.saturating_add(1) } else { 0 };
        self.parting = self.caged || self.stuck_steps >= STUCK_STEPS || (self.parting && stuck);
    }
}

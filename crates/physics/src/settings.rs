//! The solver's tunables.

/// One [`World::step`](crate::World::step) advances time by this fraction of a second.
pub const STEPS_PER_SECOND: u32 = 60;

/// How a world behaves. Each field gives its unit, its default and what changing it trades.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// Downward acceleration in px/s². Default 2600.
    pub gravity: f32,
    /// Solves per step. Default 3. More make deep piles stiffer, at a proportional cost.
    pub substeps: u32,
    /// The usual number of passes over the contacts per substep. Default 5. More carry a blow
    /// through a pile sooner; bounce heights do not depend on it.
    pub iterations: u32,
    /// The share of the approach speed that two bodies part with. Default 0.15.
    pub body_bounce: f32,
    /// The same for the walls and the floor. Default 0.15.
    pub container_bounce: f32,
    /// Slower impacts, in px/s, do not bounce. Default 55. Keep it well above what gravity adds
    /// in a substep, or resting bodies hop.
    pub min_bounce_speed: f32,
    /// Coulomb friction on bodies and the floor. Default 0.35. More grips outlines better and
    /// packs piles more loosely.
    pub friction: f32,
    /// Coulomb friction on the side walls. Default 0.1: low, so that nothing wedges overhead.
    pub wall_friction: f32,
    /// The torque that resists rolling, as a share of contact force times radius. Default 0.04.
    /// Less lets circles roll farther and piles creep for longer.
    pub rolling_resistance: f32,
    /// Circles this close, in px, are reported as touching. Default 0.8.
    pub touch_gap: f32,
    /// The speed limit in px/s. Default 2400. It only bites when a body is squeezed out of a wedge.
    pub max_speed: f32,
    /// The limit on upward speed in px/s. Default 900, just over the fastest honest rebound. A long
    /// body that pivots on a small one could otherwise flick it out of the box.
    pub max_rising_speed: f32,
    /// Whether a settled pile stops being simulated. Default true.
    pub sleeping: bool,
}

impl Settings {
    /// The defaults named on each field.
    pub const DEFAULT: Self = Self {
        gravity: 2600.0,
        substeps: 3,
        iterations: 5,
        body_bounce: 0.15,
        container_bounce: 0.15,
        min_bounce_speed: 55.0,
        friction: 0.35,
        wall_friction: 0.1,
        rolling_resistance: 0.04,
        touch_gap: 0.8,
        max_speed: 2400.0,
        max_rising_speed: 900.0,
        sleeping: true,
    };

    /// The length of a substep in seconds.
    #[inline]
    pub(crate) fn substep_time(&self) -> f32 {
        1.0 / (STEPS_PER_SECOND * self.substeps) as f32
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::DEFAULT
    }
}

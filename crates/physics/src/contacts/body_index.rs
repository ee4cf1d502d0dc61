//! One numbering for bodies and sides, so that the solver treats both alike.

use crate::container::Side;
use crate::reports::Other;

/// A body's index in the solver's tables. The first [`BodyIndex::FIXED`] stand for the container's
/// sides, which are static bodies, and the world's bodies follow in order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BodyIndex(u32);

impl BodyIndex {
    /// Each side has eight indices, as has "nothing". If all contacts with the floor shared one, the
    /// CPU would see each as depending on the last, and could not overlap their work.
    pub const FIXED: usize = 32;

    /// An index for a lane of `bundle` that holds no contact.
    pub fn nothing(bundle: usize) -> Self {
        Self(3).spread(bundle)
    }

    #[inline]
    pub fn body(world_index: usize) -> Self {
        Self((Self::FIXED + world_index) as u32)
    }

    pub fn side(side: Side) -> Self {
        Self(side as u32)
    }

    /// Picks the one of a side's eight indices that `bundle` uses. A body has only one.
    pub fn spread(self, bundle: usize) -> Self {
        if self.is_body() { self } else { Self(self.0 % 4 + bundle as u32 % 8 * 4) }
    }

    #[inline]
    pub fn solver_index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn is_body(self) -> bool {
        self.solver_index() >= Self::FIXED
    }

    /// The place among the world's bodies. It must not be asked of a side.
    #[inline]
    pub fn world_index(self) -> usize {
        self.solver_index() - Self::FIXED
    }

    #[inline]
    pub fn body_or_side(self) -> Other {
        if self.is_body() {
            Other::Body(self.world_index())
        } else {
            Other::Side(Side::ALL[self.solver_index() % 4])
        }
    }

    /// Moves down by one if `removed` was an earlier body.
    pub fn renumber_after_removing(&mut self, removed: Self) {
        self.0 -= u32::from(self.0 > removed.0);
    }
}
